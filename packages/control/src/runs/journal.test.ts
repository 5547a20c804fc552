import type { RunEvent } from '@ambit/contracts';
import type { Claim, Ending, Interruption, Store, WorkspaceScope } from '@ambit/store';
import { jest } from '@jest/globals';
import * as fc from 'fast-check';
import type { Signals } from '../dispatch/signals.ts';
import { RunJournal } from './journal.ts';

type Progress = Parameters<Store['execution']['write']>[2];

const ENDING: Ending = { status: 'succeeded', output: { text: '', finishReason: 'stop' } };
const delta = (text: string): RunEvent => ({ type: 'output.delta', data: { text } });

function open(write: () => Promise<boolean> = async () => true) {
  const writes: Progress[] = [];
  const topics: string[] = [];
  const interruptions: Interruption[] = [];
  const execution = {
    write: (_scope: unknown, _fence: unknown, one: Progress) => (writes.push(one), write()),
  };
  const journal = new RunJournal(
    { execution } as unknown as Store,
    { publish: (topic: string) => topics.push(topic) } as unknown as Signals,
    { end: (why: Interruption) => interruptions.push(why) } as unknown as WorkspaceScope,
    { runId: 'run', fence: { id: 'run', attempt: 1 } } as Claim,
    { agentName: 'main', looseEnds: { text: false, calls: [] } },
  );
  return { journal, writes, topics, interruptions };
}

/** Node's timers are disposable, and Jest's stand-ins are not. */
function disposable<Start extends (...args: any[]) => any>(start: Start, clear: (timer: any) => void): Start {
  const wrapped = (...args: unknown[]) => {
    const timer = start(...args);
    return { [Symbol.dispose]: () => clear(timer) };
  };
  return Object.assign(wrapped, start);
}

beforeEach(() => {
  jest.useFakeTimers({ now: 0, doNotFake: ['nextTick'] });
  globalThis.setTimeout = disposable(setTimeout, clearTimeout);
  globalThis.setImmediate = disposable(setImmediate, clearImmediate);
});
afterEach(() => void jest.useRealTimers());

test('the first text is written at once, and the rest together on the next beat', async () => {
  const { journal, writes, topics } = open();
  journal.emit(delta('a'));
  await jest.advanceTimersByTimeAsync(0);
  for (const text of ['b', 'c', 'd']) {
    journal.emit(delta(text));
    await jest.advanceTimersByTimeAsync(30);
  }
  expect(writes.map(({ events }) => events)).toEqual([[delta('a')]]);
  await jest.advanceTimersByTimeAsync(1000);
  expect(writes.map(({ events }) => events)).toEqual([[delta('a')], [delta('bcd')]]);
  expect(topics).toEqual(['progress', 'progress']);
});

test('an answer that is already whole takes one write', async () => {
  const { journal, writes, topics } = open();
  journal.emit(delta('a'));
  journal.emit(delta('b'));
  journal.countUsage({ inputTokens: 1, outputTokens: 2 });
  await journal.write(ENDING);
  await jest.advanceTimersByTimeAsync(1000);
  expect(writes).toMatchObject([
    { events: [delta('ab')], usage: { inputTokens: 1, outputTokens: 2 }, ending: ENDING },
  ]);
  expect(topics).toEqual(['settled']);
});

test('however slow the store, text, resets and usage arrive whole and in order, and the ending last', async () => {
  const spell = (events: RunEvent[]) =>
    events.map((event) => (event.type === 'output.delta' ? event.data.text : '|')).join('');
  const event = fc.oneof(
    { arbitrary: fc.stringMatching(/^[a-z]{1,3}$/).map(delta), weight: 4 },
    fc.constant<RunEvent>({ type: 'output.reset', data: {} }),
  );
  const step = fc.record({ event, tokens: fc.nat(3), pauseMs: fc.nat(150) });
  await fc.assert(
    fc.asyncProperty(fc.array(step), fc.nat(300), async (steps, writeMs) => {
      const { journal, writes } = open(() => new Promise((resolve) => setTimeout(resolve, writeMs, true)));
      for (const { event, tokens, pauseMs } of steps) {
        journal.emit(event);
        journal.countUsage({ inputTokens: 0, outputTokens: tokens });
        await jest.advanceTimersByTimeAsync(pauseMs);
      }
      await Promise.all([journal.write(ENDING), jest.runAllTimersAsync()]);

      expect(spell(writes.flatMap(({ events }) => events))).toBe(spell(steps.map((one) => one.event)));
      expect(writes.reduce((sum, { usage }) => sum + usage.outputTokens, 0)).toBe(
        steps.reduce((sum, { tokens }) => sum + tokens, 0),
      );
      expect(writes.findIndex(({ ending }) => ending)).toBe(writes.length - 1);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([
  ['is fenced off', async () => false],
  ['fails', () => Promise.reject(new Error('Down'))],
])('a write that %s ends the scope, and none follows it', async (_what, write) => {
  const { journal, writes, topics, interruptions } = open(write);
  journal.emit(delta('a'));
  await jest.advanceTimersByTimeAsync(0);
  expect(interruptions).toMatchObject([{ why: { kind: 'lease_lost' } }]);

  journal.emit(delta('b'));
  await expect(journal.write(ENDING)).rejects.toThrow(/lease_lost|Down/);
  expect(writes).toHaveLength(1);
  expect(topics).toEqual([]);
});
