import { z } from 'zod';
import { Instant } from './fields.ts';

/** These bound the work of one request, however many Runs are stored. */
export const ACTIVITY_LIMITS = { buckets: 31, counted: 50_000, sampled: 200 } as const;

export const ActivityQuery = z.strictObject({
  bucket: z.enum(['minute', 'hour', 'day']).default('hour').describe('Days are in UTC.'),
  count: z.coerce.number().int().min(1).max(ACTIVITY_LIMITS.buckets).default(24),
});
export type ActivityQuery = z.infer<typeof ActivityQuery>;

export const ActivityBucket = z.object({
  start: Instant,
  runs: z.int().describe('Runs created in the bucket.'),
  failed: z.int().describe('Those of them that have failed.'),
  capped: z.boolean().describe(`Counting stopped at ${ACTIVITY_LIMITS.counted} Runs, so both may be higher.`),
  medianWaitMs: z
    .number()
    .nullable()
    .describe(`From creation to first start, among the bucket's newest ${ACTIVITY_LIMITS.sampled} Runs.`),
});
export type ActivityBucket = z.infer<typeof ActivityBucket>;

export const Activity = z.object({ buckets: z.array(ActivityBucket) }).meta({ id: 'Activity' });
export type Activity = z.infer<typeof Activity>;
