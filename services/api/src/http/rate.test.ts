import * as fc from 'fast-check';
import { RequestRate } from './rate.ts';

const gapsMs = fc.array(fc.nat(300), { maxLength: 300, size: 'max' });

test('no more than the rate and the burst get through', async () => {
  await fc.assert(
    fc.asyncProperty(gapsMs, async (gaps) => {
      const rate = new RequestRate(2);
      let nowMs = 0;
      const passed = gaps.filter((gap) => rate.charge('key', (nowMs += gap))).length;
      expect(passed).toBeLessThanOrEqual(2 * (nowMs / 1000 + 2) + 1);
    }),
    { seed: 1 },
  );
});

test("a credential within the rate is never refused, whatever another's flood", () => {
  const rate = new RequestRate(5000);
  const refused = new Set<string>();
  for (let nowMs = 0; nowMs < 10_000; nowMs += 0.25) {
    for (const key of ['steady', 'flood', 'flood']) if (!rate.charge(key, nowMs)) refused.add(key);
  }
  expect([...refused]).toEqual(['flood']);
});

test('asking remembers nothing, and an idle credential is forgotten', () => {
  const rate = new RequestRate(10);
  rate.allows('unknown', 0);
  rate.charge('idle', 0);
  expect(rate.size).toBe(1);
  rate.charge('busy', 5000);
  expect(rate.size).toBe(1);
});
