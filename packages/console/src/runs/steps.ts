import type { JsonObject, RunEvent, ToolOutcome } from '@ambit/client';

export type Step =
  | { kind: 'attempt'; attempt: number }
  | { kind: 'asked'; tool: string }
  | { kind: 'text'; text: string }
  | {
      kind: 'tool';
      callId: string;
      tool: string;
      arguments?: JsonObject;
      state: ToolOutcome | 'waiting' | 'running';
      result?: string;
    };

type ToolStep = Extract<Step, { kind: 'tool' }>;

function withCall(steps: Step[], call: Omit<ToolStep, 'kind'>): Step[] {
  // A finished call keeps its place, should a later step use its id again.
  const index = steps.findLastIndex(
    (step) => step.kind === 'tool' && step.callId === call.callId && step.result === undefined,
  );
  const earlier = steps[index] as ToolStep | undefined;
  const step: ToolStep = { kind: 'tool', ...earlier, ...call };
  if (!earlier) return [...steps, step];
  // A decided call happens after the Run has been authorized again, not where it was asked for.
  const isDecided = earlier.state === 'waiting' && step.state !== 'waiting';
  return isDecided
    ? [...steps.with(index, { kind: 'asked', tool: step.tool }), step]
    : steps.with(index, step);
}

/** The timeline after one more event. */
export function advance(steps: Step[], event: RunEvent): Step[] {
  const last = steps.at(-1);
  switch (event.type) {
    case 'run.started':
      return [...steps, { kind: 'attempt', attempt: event.data.attempt }];
    case 'output.delta':
      return last?.kind === 'text'
        ? steps.with(-1, { kind: 'text', text: last.text + event.data.text })
        : [...steps, { kind: 'text', text: event.data.text }];
    case 'output.reset': {
      // A new attempt may have begun since the text that is dropped.
      const index = steps.findLastIndex((step) => step.kind !== 'attempt');
      return steps[index]?.kind === 'text' ? steps.toSpliced(index, 1) : steps;
    }
    case 'approval.requested':
      return withCall(steps, { ...event.data, state: 'waiting' });
    case 'tool.started':
      return withCall(steps, { ...event.data, state: 'running' });
    case 'tool.finished': {
      const { outcome, ...call } = event.data;
      return withCall(steps, { ...call, state: outcome });
    }
    default:
      return steps;
  }
}
