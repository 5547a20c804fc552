import { schemaFault, UnusableSchema, valueFault } from './index.ts';

test('names where a value is wrong', () => {
  const schema = { properties: { size: { enum: ['S', 'M'] } }, additionalProperties: false };
  expect(valueFault(schema, { size: 'M' })).toBeUndefined();
  expect(valueFault(schema, { size: 'XL', colour: 1 })).toMatch(/"colour".*\/size .*\["S","M"\]/);
});

test.each([
  { $schema: 'http://json-schema.org/draft-07/schema#', items: [{ type: 'string' }] },
  { $schema: 'https://json-schema.org/draft/2019-09/schema', items: { type: 'string' } },
  { prefixItems: [{ type: 'string' }], 'x-vendor': true },
  { $async: true, items: { $ref: '#/$defs/word' }, $defs: { word: { type: 'string' } } },
])('understands %j', (schema) => {
  expect([valueFault(schema, ['a']), valueFault(schema, [1])]).toEqual([undefined, '/0 must be string']);
});

test.each([{ type: 'text' }, { pattern: '(' }, { $ref: 'https://example.com/other.json' }])(
  'refuses %j',
  (schema) => {
    expect(schemaFault(schema)).toEqual(expect.any(String));
  },
);

test("one schema's $id means nothing in another", () => {
  expect(schemaFault({ $id: 'urn:example:shared', type: 'string' })).toBeUndefined();
  expect(valueFault({ $id: 'urn:example:shared', type: 'number' }, 1)).toBeUndefined();
  expect(schemaFault({ $ref: 'urn:example:shared' })).toContain('urn:example:shared');
});

test('stops a pattern that would run for ever', () => {
  expect(() => valueFault({ pattern: '^(a+)+$' }, `${'a'.repeat(60)}!`)).toThrow(UnusableSchema);
});

test.each([
  [
    'a pattern for names',
    { patternProperties: { '^(a+)+$': {} }, additionalProperties: false },
    { [`${'a'.repeat(60)}!`]: 1 },
  ],
  [
    'a nest of references',
    { items: { allOf: [{ $ref: '#' }, { $ref: '#' }] } },
    JSON.parse('['.repeat(60) + ']'.repeat(60)),
  ],
])('%s is stopped, though schema and value are short', (_, schema, value) => {
  expect(() => valueFault(schema, value)).toThrow('it takes too long to evaluate');
});
