import { z } from 'zod';
import { Id, Instant } from './fields.ts';
import { DenialReason } from './permissions.ts';

/** What a resource carries that acts, unattended, on someone's authority. */
export const Owned = z.object({
  owner: z.object({ principalId: Id, apiKeyId: Id.nullable() }),
  suspension: z
    .object({ reason: DenialReason, at: Instant })
    .nullable()
    .describe('Set when the owner loses authority. Only adoption clears it.'),
});
export type Owned = z.infer<typeof Owned>;

export const Adoption = z.strictObject({
  principalId: Id.optional().describe(
    'A service Principal that the caller may manage. The caller when unset.',
  ),
});
export type Adoption = z.infer<typeof Adoption>;
