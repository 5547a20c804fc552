import { z } from 'zod';
import { PendingApproval, Run } from './runs.ts';

function event<Type extends string, Data extends z.ZodType>(
  type: Type,
  data: Data,
): z.ZodObject<{ type: z.ZodLiteral<Type>; data: Data }> {
  return z.object({ type: z.literal(type), data });
}

export const ToolOutcome = z.enum(['succeeded', 'failed', 'rejected', 'aborted']);
export type ToolOutcome = z.infer<typeof ToolOutcome>;

/** What the agent loop reports while it works. */
export const AgentEvent = z.discriminatedUnion('type', [
  event('output.delta', z.object({ text: z.string() })),
  event('output.reset', z.object({}).describe('The model step starts over: drop its text so far.')),
  event('tool.started', PendingApproval),
  event(
    'tool.finished',
    z.object({ callId: z.string(), tool: z.string(), outcome: ToolOutcome, result: z.string() }),
  ),
  event('approval.requested', PendingApproval),
]);
export type AgentEvent = z.infer<typeof AgentEvent>;

export const RunEvent = z
  .discriminatedUnion('type', [
    event('run.queued', z.object({})),
    event('run.started', z.object({ attempt: z.int() })),
    ...AgentEvent.options,
    event('run.finished', Run),
  ])
  .meta({ id: 'RunEvent' });
export type RunEvent = z.infer<typeof RunEvent>;

/** An event with its place in the Run's sequence, which starts at 1 and has no gaps. */
export type NumberedEvent = RunEvent & { id: number };
