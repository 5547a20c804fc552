import { checkedJson } from './checked-json.ts';

test.each([
  '9007199254740993',
  '9007199254740993.0',
  '-9.007199254740993e15',
  '90071992547409930E-1',
  '1e999',
])('%s is refused, not rounded', (number) =>
  expect(checkedJson(`[${number}]`, {}, 'It')).toEqual({ fault: expect.stringContaining('too large') }),
);

test.each(['9007199254740991', '6.02e23', '1.50E+30', '0.12345678901234567890', '"9007199254740993"'])(
  '%s is kept',
  (text) => expect(checkedJson(text, {}, 'It')).toEqual({ value: JSON.parse(text) }),
);

test('64 levels are the most', () => {
  const nested = (levels) => checkedJson('['.repeat(levels) + ']'.repeat(levels), {}, 'It');
  expect(nested(64)).toHaveProperty('value');
  expect(nested(65)).toHaveProperty('fault');
});
