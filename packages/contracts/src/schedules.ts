import { z } from 'zod';
import { GivenInstant, Id, Instant, line, Name, namedResource, ofAtMostBytes } from './fields.ts';
import { LIMITS } from './limits.ts';
import { RunInput } from './messages.ts';
import { Owned } from './ownership.ts';
import { RunRequest } from './runs.ts';

const THREE_LETTER_ZONES = /CET|EET|EST|GMT|HST|MET|MST|PRC|ROC|ROK|UCT|UTC|WET/i;

function isTimeZone(timeZone: string): boolean {
  try {
    Intl.DateTimeFormat('en', { timeZone });
    // An offset passes too, and would ignore daylight saving. So do abbreviations, with "BST" read as Bangladesh.
    return timeZone.length === 3 ? THREE_LETTER_ZONES.test(timeZone) : /^[a-z]/i.test(timeZone);
  } catch {
    return false;
  }
}

const LONGEST_INTERVAL_MS = 3_650 * 86_400_000;
const NOT_AN_INTERVAL =
  'must be whole seconds or a duration such as "15m", "1h30m" or "PT15M", from 1 second to 3650 days';
const UNITS_MS = [604_800_000, 86_400_000, 3_600_000, 60_000, 1_000];
const SHORT_FORM = /^(?:(\d+)w)?(?:(\d+)d)?(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?$/;
/** Without years and months, which have no fixed length. */
const ISO_FORM = /^P(?:(\d+)W)?(?:(\d+)D)?(?:T(?=\d)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?$/;

/** Zero for what is not an interval. */
export function intervalMs(every: number | string): number {
  const text = typeof every === 'number' ? `${every}s` : every;
  const counts = SHORT_FORM.exec(text) ?? ISO_FORM.exec(text);
  return UNITS_MS.reduce((sum, unitMs, index) => sum + unitMs * Number(counts?.[index + 1] ?? 0), 0);
}

const timing = {
  cron: line(256).optional().describe('Five fields, from the minute to the day of the week.'),
  every: z
    .union([z.number(), z.string().max(32)], { error: NOT_AN_INTERVAL })
    .refine(
      (every) => intervalMs(every) >= 1_000 && intervalMs(every) <= LONGEST_INTERVAL_MS,
      NOT_AN_INTERVAL,
    )
    .optional()
    .describe('A number of seconds, or a duration such as `15m`, `1h30m` or `PT15M`.'),
  at: GivenInstant.optional(),
  timeZone: line(64).refine(isTimeZone, 'must be an IANA time zone, such as "Europe/Paris"').default('UTC'),
};
export type Timing = z.infer<z.ZodObject<typeof timing>>;

const fields = {
  agent: Name,
  input: ofAtMostBytes(RunInput, LIMITS.scheduleInputBytes),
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
      .describe(
        'Why there is no Run: `missed`, `overlap`, `interrupted`, or the code with which it was refused.',
      ),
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
