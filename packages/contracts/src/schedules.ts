import { z } from 'zod';
import { Id, Instant, line, Name, namedResource } from './fields.ts';
import { GivenInstant } from './identity.ts';
import { LIMITS } from './limits.ts';
import { RunInput } from './messages.ts';
import { Owned } from './ownership.ts';
import { RunRequest } from './runs.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    Intl.DateTimeFormat('en', { timeZone });
    // An offset passes too, and would ignore daylight saving.
    return /^[a-z]/i.test(timeZone);
  } catch {
    return false;
  }
}

const timing = {
  cron: line(256).optional().describe('Five fields, from the minute to the day of the week.'),
  every: z
    .string()
    .regex(
      /^[1-9]\d{0,4}[smhd]$/,
      'must be a number of up to 5 digits and a unit (s, m, h or d), such as "15m"',
    )
    .optional(),
  at: GivenInstant.optional(),
  timeZone: line(64).refine(isTimeZone, 'must be an IANA time zone, such as "Europe/Paris"').default('UTC'),
};
export type Timing = z.infer<z.ZodObject<typeof timing>>;

const fields = {
  agent: Name,
  input: RunInput.refine(
    (input) => new TextEncoder().encode(JSON.stringify(input)).length <= LIMITS.scheduleInputBytes,
    `must be at most ${LIMITS.scheduleInputBytes} bytes of JSON`,
  ),
  metadata: RunRequest.shape.metadata,
  ...timing,
  missed: z
    .enum(['once', 'skip'])
    .default('once')
    .describe('Whether firings that are over a minute late give one Run, or none.'),
  overlap: z
    .enum(['skip', 'allow'])
    .default('skip')
    .describe("Whether to fire while the previous firing's Run is unfinished."),
  timeoutSeconds: RunRequest.shape.timeoutSeconds,
  tokenBudget: RunRequest.shape.tokenBudget,
};

export const ScheduleSpec = z.strictObject(fields).superRefine((spec, context) => {
  const [first, second] = (['cron', 'every', 'at'] as const).filter((field) => spec[field] !== undefined);
  if (!first || second)
    context.addIssue({
      code: 'custom',
      path: [second ?? 'cron'],
      message: 'give exactly one of cron, every and at',
    });
});
export type ScheduleSpec = z.infer<typeof ScheduleSpec>;

export const Schedule = z
  .object({
    ...namedResource,
    ...fields,
    input: RunInput.nullable().describe('Null for callers other than the owner who lack `runs/read-all`.'),
    ...Owned.shape,
    status: z.enum(['active', 'paused', 'suspended', 'completed']),
    nextAt: Instant.nullable().describe('Null unless it is active.'),
  })
  .meta({ id: 'Schedule' });
export type Schedule = z.infer<typeof Schedule>;

export const Firing = z
  .object({
    dueAt: Instant.nullable().describe('Null when someone asked for the firing.'),
    firedAt: Instant,
    runId: Id.nullable(),
    reason: z
      .string()
      .nullable()
      .describe('Why there is no Run: `missed`, `overlap`, or the code with which it was refused.'),
  })
  .meta({ id: 'Firing' });
export type Firing = z.infer<typeof Firing>;

export const PreviewQuery = z.strictObject({
  count: z.coerce.number().int().min(1).max(100).default(10),
  after: GivenInstant.optional().describe('Now when unset.'),
});
export type PreviewQuery = z.infer<typeof PreviewQuery>;

export const SchedulePreview = z.object({ instants: z.array(Instant) });
export type SchedulePreview = z.infer<typeof SchedulePreview>;
