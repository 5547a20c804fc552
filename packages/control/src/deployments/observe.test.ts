import type { DeploymentCheck } from '@ambit/store';
import * as fc from 'fast-check';
import { observe } from './observe.ts';

type Observation = DeploymentCheck['previous'];

const NEW: Observation = { phase: 'pending', activeRevision: null, conditions: [], failures: 0 };
const found = (...statuses: boolean[]) => ({
  findings: statuses.map((status) => ({ type: 'ProviderReady', status, reason: '', message: '' })),
  sightings: [],
});
const check = (previous: Observation, state = 'running', revision = 1) =>
  ({ previous, state, revision }) as DeploymentCheck;

test('over any history, the active Revision is the last one that was found ready', async () => {
  const step = fc.record({
    state: fc.constantFrom('running', 'running', 'stopped'),
    revision: fc.integer({ min: 1, max: 4 }),
    statuses: fc.array(fc.boolean(), { minLength: 1, maxLength: 2 }),
  });
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      let previous = NEW;
      let lastReady: number | null = null;
      for (const { state, revision, statuses } of steps) {
        const { observed } = observe(check(previous, state, revision), found(...statuses), new Date());
        const failing = state === 'running' && statuses.includes(false);
        if (state === 'running' && !failing) lastReady = revision;

        const whenRunning = !failing ? 'ready' : lastReady === null ? 'failed' : 'degraded';
        expect(observed).toMatchObject({
          phase: state === 'stopped' ? 'stopped' : whenRunning,
          activeRevision: lastReady,
          failures: failing ? previous.failures + 1 : 0,
        });
        previous = observed;
      }
    }),
    { seed: 1 },
  );
});

test('a failing Deployment backs off, to no more than 25 s', () => {
  const waitMs = (failures: number) =>
    observe(check({ ...NEW, failures }), found(false), new Date()).nextCheckMs;
  expect([0, 1, 2, 4, 5, 5000].map(waitMs)).toEqual([1000, 2000, 4000, 16_000, 25_000, 25_000]);
});

test('a condition is dated from when its status last changed', () => {
  let previous = NEW;
  const since = [true, true, false, false, true].map((status, nowMs) => {
    previous = observe(check(previous), found(status), new Date(nowMs)).observed;
    return Date.parse(previous.conditions[0]!.since);
  });
  expect(since).toEqual([0, 0, 2, 2, 4]);
});
