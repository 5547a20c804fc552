import * as fc from 'fast-check';
import { alternatingHistory, pairedHistory, PORTABLE_ID } from './history.ts';
import type { ModelMessage } from './model.ts';

const id = fc.constantFrom('', 'a', 'b', 'c00000000', 'functions.add:0', 'x'.repeat(80));
const content = fc.constantFrom('', ' ', 'text');
const call = fc.record({
  id,
  name: fc.constantFrom('add', 'a.b'),
  arguments: fc.constantFrom('', '{"x":', '[1]', '{"x":1}'),
});
const histories = fc.array<ModelMessage>(
  fc.oneof(
    fc.record({ role: fc.constantFrom('system', 'assistant'), content }),
    fc.record({
      role: fc.constant('user'),
      content: fc.oneof(content, fc.constant([{ type: 'text' as const, text: 'part' }])),
    }),
    fc.record({ role: fc.constant('assistant'), content, toolCalls: fc.array(call, { maxLength: 3 }) }),
    fc.record({
      role: fc.constant('tool'),
      callId: id,
      name: fc.constant('add'),
      content,
      isError: fc.boolean(),
    }),
  ),
);

test('any history becomes one that the strictest vendor takes, and is itself left as it was', async () => {
  await fc.assert(
    fc.asyncProperty(histories, async (messages) => {
      const before = JSON.stringify(messages);
      const history = alternatingHistory(pairedHistory(messages, PORTABLE_ID));
      expect(JSON.stringify(messages)).toBe(before);
      expect(history.map(({ role }) => role[0]).join('')).toMatch(/^s?u(a(t+u?|u))*$/);

      const ids = new Set<string>();
      history.forEach((message, index) => {
        for (const [position, made] of ('toolCalls' in message ? message.toolCalls : []).entries()) {
          expect(made).toMatchObject({
            id: expect.stringMatching(PORTABLE_ID),
            name: expect.stringMatching(/^\w+$/),
          });
          expect(['{}', '{"x":1}']).toContain(made.arguments);
          expect(ids.has(made.id)).toBe(false);
          ids.add(made.id);
          expect(history[index + 1 + position]).toMatchObject({ role: 'tool', callId: made.id });
        }
      });
      expect(history.filter(({ role }) => role === 'tool')).toHaveLength(ids.size);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('results keep to their calls when ids repeat and results come out of order', () => {
  const toolCalls = ['a', 'a', 'b'].map((callId) => ({ id: callId, name: 'add', arguments: '{}' }));
  const results = [
    ['b', '3'],
    ['a', '1'],
    ['a', '2'],
  ].map(([callId, text]): ModelMessage => ({
    role: 'tool',
    callId: callId!,
    name: 'add',
    content: text!,
    isError: false,
  }));
  const history = pairedHistory([{ role: 'assistant', content: '', toolCalls }, ...results], PORTABLE_ID);
  expect(history.map((message) => message.content)).toEqual(['', '1', '2', '3']);
});
