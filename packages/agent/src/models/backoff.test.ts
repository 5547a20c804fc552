import * as fc from 'fast-check';
import { backoffMs, retryAfterMs } from './backoff.ts';

test.each([
  [{ 'retry-after': '7' }, 7000],
  [{ 'retry-after': '0.5' }, 500],
  [{ 'retry-after': 'Fri, 01 Jan 2027 00:00:30 GMT' }, 30_000],
  [{ 'retry-after': 'Thu, 31 Dec 2026 00:00:00 GMT' }, 0],
  [{ 'retry-after': '2', 'retry-after-ms': '1250' }, 1250],
  [{ 'retry-after': '2', 'retry-after-ms': 'soon' }, 2000],
  [{ 'retry-after': 'soon' }, undefined],
  [{}, undefined],
])('%j asks for %s ms', (headers, expected) => {
  expect(retryAfterMs(headers, Date.UTC(2027, 0, 1))).toBe(expected);
});

test('the wait doubles, and its upper half is jitter', () => {
  expect([1, 2, 3, 4].map((failures) => backoffMs(failures, 0, 0))).toEqual([250, 500, 1000, 2000]);
  expect([1, 2, 3, 4].map((failures) => backoffMs(failures, 0, 1))).toEqual([500, 1000, 2000, 4000]);
});

test('the wait is never shorter than the server asked', async () => {
  const random = fc.double({ min: 0, max: 1, noNaN: true });
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 4 }),
      fc.nat(300_000),
      random,
      async (failures, askedMs, r) => {
        return backoffMs(failures, askedMs, r) >= askedMs;
      },
    ),
    { seed: 1 },
  );
});
