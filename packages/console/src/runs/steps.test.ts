import { advance } from './steps.ts';

const fold = (...events: [string, object][]) =>
  events.reduce((steps, [type, data]) => advance(steps, { type, data } as any), [] as any[]);
const call = { callId: 'a', tool: 'pay', arguments: { amount: 5 } };

test('a reset drops the text of a lost attempt, and none from before a tool call', () => {
  expect(
    fold(
      ['output.delta', { text: 'Kept' }],
      ['tool.started', call],
      ['output.reset', {}],
      ['output.delta', { text: 'Lost' }],
      ['run.started', { attempt: 2 }],
      ['output.reset', {}],
      ['output.delta', { text: 'Ne' }],
      ['output.delta', { text: 'w' }],
    ).map((step) => step.text ?? step.kind),
  ).toEqual(['Kept', 'tool', 'attempt', 'New']);
});

test('an approved call comes after the Run has resumed', () => {
  expect(
    fold(
      ['approval.requested', call],
      ['run.started', { attempt: 2 }],
      ['tool.started', call],
      ['tool.finished', { callId: 'a', tool: 'pay', outcome: 'succeeded', result: 'ok' }],
    ),
  ).toEqual([
    { kind: 'asked', tool: 'pay' },
    { kind: 'attempt', attempt: 2 },
    { kind: 'tool', ...call, state: 'succeeded', result: 'ok' },
  ]);
});
