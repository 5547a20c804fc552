import { z } from 'zod';
import { GivenInstant, Id, Instant, Label } from './fields.ts';
import { pageQuery } from './paging.ts';
import { Permission } from './permissions.ts';

export const NewApiKey = z.strictObject({
  principalId: Id,
  workspaceId: Id,
  name: Label,
  permissions: z.array(Permission).max(100).optional().describe('Narrows the key to these.'),
  expiresAt: GivenInstant.optional(),
});
export type NewApiKey = z.infer<typeof NewApiKey>;

export const ApiKeyPatch = z.strictObject({ name: Label });

export const ApiKeyQuery = z.strictObject({
  ...pageQuery,
  workspaceId: Id.optional(),
  principalId: Id.optional(),
});
export type ApiKeyQuery = z.infer<typeof ApiKeyQuery>;

export const KeyCeiling = z
  .object({ level: z.enum(['workspace', 'tenant']), permissions: z.array(Permission) })
  .describe("What the key's maker held, and at which level. No promotion takes the key beyond it.");
export type KeyCeiling = z.infer<typeof KeyCeiling>;

export const ApiKey = z
  .object({
    id: Id,
    tenantId: Id,
    workspaceId: Id,
    principalId: Id,
    name: Label,
    permissions: z.array(Permission).nullable(),
    ceiling: KeyCeiling.nullable(),
    expiresAt: Instant.nullable(),
    revokedAt: Instant.nullable(),
    createdAt: Instant,
  })
  .meta({ id: 'ApiKey' });
export type ApiKey = z.infer<typeof ApiKey>;

export const IssuedApiKey = ApiKey.extend({ key: z.string().describe('Shown only once.') });
export type IssuedApiKey = z.infer<typeof IssuedApiKey>;
