import { z } from 'zod';
import { Id, Name } from './fields.ts';
import { pageQuery } from './paging.ts';

export const Usage = z.object({ inputTokens: z.int(), outputTokens: z.int() });
export type Usage = z.infer<typeof Usage>;

export const UsageGroup = z.enum(['day', 'agent', 'principal']);
export type UsageGroup = z.infer<typeof UsageGroup>;

const Day = z.iso.date().refine((day) => day >= '1970', 'must be in 1970 or later');

export const UsageQuery = z.strictObject({
  ...pageQuery,
  groupBy: z
    .string()
    .transform((text) => text.split(','))
    .pipe(z.array(UsageGroup))
    .default(UsageGroup.options)
    .describe('Any of `day`, `agent` and `principal`, joined by commas. All three when unset.'),
  from: Day.optional().describe('The first day, in UTC.'),
  to: Day.optional().describe('The last day, in UTC.'),
  agent: Name.optional(),
  principalId: Id.optional(),
});
export type UsageQuery = z.infer<typeof UsageQuery>;

export const UsageRow = z
  .object({
    day: z.iso.date().nullable(),
    agent: Name.nullable(),
    principalId: Id.nullable(),
    ...Usage.shape,
  })
  .meta({ id: 'UsageRow' });
export type UsageRow = z.infer<typeof UsageRow>;
