import * as fc from 'fast-check';
import { describeError } from './error-description.ts';

test('keeps the name, the code, the frames and the causes', () => {
  const cause = Object.assign(new Error('private'), { code: 'ECONNREFUSED' });
  const description = describeError(new TypeError('private', { cause: new AggregateError([cause]) }));
  expect(description).toMatchObject({
    name: 'TypeError',
    causes: [{ name: 'AggregateError', causes: [{ code: 'ECONNREFUSED' }] }],
  });
  expect(description.frames?.[0]).toContain('error-description.test.ts');
});

test('no message gets through, even one that looks like a stack', async () => {
  const piece = fc.constantFrom('PROMPT', '\n', '\n    at ', ': ', 'Error', ' (a.js:1:1)');
  await fc.assert(
    fc.property(fc.string({ unit: piece }), (message) => {
      const error = new Error(message, { cause: new AggregateError([message, { message }], message) });
      expect(JSON.stringify(describeError(error))).not.toContain('PROMPT');
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a cycle of causes ends', () => {
  const error = new Error();
  error.cause = error;
  expect(JSON.stringify(describeError(error)).match(/"name"/g)).toHaveLength(4);
});
