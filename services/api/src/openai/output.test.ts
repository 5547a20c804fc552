import type { NumberedEvent } from '@ambit/contracts';
import * as fc from 'fast-check';
import { Output } from './output.ts';

const stretch = { runId: '0193a1b2-0000-7000-8000-000000000000', start: 0 };
/** Few letters, so that an attempt often repeats the one before it. */
const attempt = fc.array(fc.string({ unit: fc.constantFrom('a', 'b'), minLength: 1, maxLength: 3 }), {
  maxLength: 4,
});
const steps = fc.array(fc.array(attempt, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });

function eventsOf(attemptsByStep: string[][][], texts: string[]): NumberedEvent[] {
  const events = attemptsByStep.flatMap((attempts, step) => {
    const call = { callId: `c${step}`, tool: 'look', arguments: {}, outcome: 'succeeded', result: '' };
    return [
      ...attempts.flatMap((pieces, index) => [
        ...(index > 0 ? [['output.reset', {}]] : []),
        ...pieces.map((text) => ['output.delta', { text }]),
      ]),
      ...(step < texts.length - 1
        ? [
            ['tool.started', call],
            ['tool.finished', call],
          ]
        : [['run.finished', { output: { text: texts.at(-1), finishReason: 'stop' } }]]),
    ];
  });
  return events.map(([type, data], index) => ({ id: index + 2, type, data }) as NumberedEvent);
}

test("the output holds each step's last attempt, its deltas add up to it, and paging changes nothing", async () => {
  await fc.assert(
    fc.asyncProperty(steps, async (attemptsByStep) => {
      const texts = attemptsByStep.map((attempts) => attempts.at(-1)!.join(''));
      const events = eventsOf(attemptsByStep, texts);
      const whole = new Output(stretch, false);
      const changes = whole.read(events);
      const paged = new Output(stretch, false);
      expect(events.flatMap((event) => paged.read([event]))).toEqual(changes);

      const messages = whole.items.filter((item) => item.type === 'message');
      const streamed = ({ id }) =>
        changes.map((change) => (change.item_id === id && change.delta) || '').join('');
      expect(messages.map(({ content }) => content[0]!.text)).toEqual(texts.filter(Boolean));
      expect(messages.map(streamed)).toEqual(texts.filter(Boolean));
    }),
    { seed: 6, numRuns: 500 },
  );
});
