import { contentChars } from '@ambit/contracts';
import * as fc from 'fast-check';
import { historyMessages, type Step } from './transcript.ts';

const text = fc.string({ maxLength: 30 });

/** A model's answer, with any of its calls finished, only started, or never made. */
const round = fc
  .tuple(text, fc.array(fc.tuple(fc.constantFrom('finished', 'started', 'unmade'), text), { maxLength: 3 }))
  .map(([said, calls]): Step[] => [
    {
      type: 'answer',
      text: said,
      finishReason: 'stop',
      toolCalls: calls.map((_, place) => ({ id: `c${place}`, name: 't', arguments: '{}' })),
    },
    ...calls.flatMap(([fate, content], place): Step[] => [
      ...(fate === 'unmade' ? [] : [{ type: 'call', place } as const]),
      ...(fate === 'finished' ? [{ type: 'result', place, content, isError: false } as const] : []),
    ]),
  ]);
const turns = fc
  .array(fc.array(round, { maxLength: 3 }), { maxLength: 8 })
  .map((all) => all.map((rounds, age) => ({ input: String(age), steps: rounds.flat() })));

test('a window keeps the newest turns within its size, and every call with its result', async () => {
  await fc.assert(
    fc.property(turns, fc.nat(400), (history, windowChars) => {
      const messages = historyMessages(history, windowChars);
      const ages = messages
        .filter((message) => message.role === 'user')
        .map((message) => Number(message.content));
      expect(ages).toEqual(ages.map((_, index) => ages.length - 1 - index));
      expect(
        contentChars(messages.filter((message) => !('isError' in message && message.isError))),
      ).toBeLessThanOrEqual(windowChars);

      const owed: string[] = [];
      for (const message of messages) {
        if (message.role === 'tool') expect(message.callId).toBe(owed.shift());
        else expect(owed).toEqual([]);
        if ('toolCalls' in message) owed.push(...message.toolCalls.map((call) => call.id));
      }
      expect(owed).toEqual([]);
      expect(historyMessages(history, Infinity).filter((message) => message.role === 'user')).toHaveLength(
        history.length,
      );
    }),
    { seed: 4 },
  );
});

test('a turn that is too large for the window stays as its question and answer', () => {
  const answer = { type: 'answer', finishReason: 'stop', toolCalls: [] } as const;
  const steps: Step[] = [
    { ...answer, text: '', toolCalls: [{ id: 'c', name: 't', arguments: '{}' }] },
    { type: 'result', place: 0, content: 'x'.repeat(1000), isError: false },
    { ...answer, text: 'Found it.' },
  ];
  expect(historyMessages([{ input: 'Find it.', steps }], 100)).toEqual([
    { role: 'user', content: 'Find it.' },
    { role: 'assistant', content: 'Found it.' },
  ]);
});
