import { jest } from '@jest/globals';
import type { Control } from '../control.ts';
import { RunSweep } from './sweep.ts';

/** One queued Run, dispatched at time 0. Answers whether a pass at `nowMs` takes its job for lost. */
function sweeping() {
  let longestWaitMs = 0;
  const requeue = async (_scope: unknown, lostAfterMs: number) =>
    performance.now() > lostAfterMs ? [{}] : [];
  const sweep = new RunSweep({
    store: { scopes: { enterSystem: () => new DisposableStack() }, recovery: { requeue } },
    dispatcher: { longestWaitMs: async () => longestWaitMs, enqueue: () => {} },
  } as unknown as Control);
  return async (nowMs: number, job: 'waiting' | 'gone') => {
    jest.spyOn(performance, 'now').mockReturnValue(nowMs);
    longestWaitMs = job === 'waiting' ? nowMs : 0;
    return (await sweep.pass()) > 0;
  };
}

afterEach(() => void jest.restoreAllMocks());

test('a job that waited long and has just been taken is not lost, until no claim follows', async () => {
  const isLost = sweeping();
  expect(await isLost(58_000, 'waiting')).toBe(false);
  expect(await isLost(60_000, 'gone')).toBe(false);
  expect(await isLost(60_200, 'gone')).toBe(false);
  expect(await isLost(62_000, 'gone')).toBe(true);
});

test("a new worker's first pass does not take the jobs it has just fetched for lost", async () => {
  const isLost = sweeping();
  expect(await isLost(60_000, 'gone')).toBe(false);
  expect(await isLost(62_000, 'gone')).toBe(true);
});

test('a job is given time to reach the queue', async () => {
  const isLost = sweeping();
  expect(await isLost(1_000, 'gone')).toBe(false);
  expect(await isLost(3_000, 'gone')).toBe(false);
  expect(await isLost(5_000, 'gone')).toBe(true);
});
