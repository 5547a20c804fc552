import { z } from 'zod';
import { GivenInstant, Id, Instant, JsonObject, Label } from './fields.ts';
import { pageQuery } from './paging.ts';

const Outcome = z.enum(['succeeded', 'denied']);
const ActorType = z.enum(['principal', 'system', 'operator']);

export const AuditFilter = z.strictObject({
  action: Label.optional(),
  outcome: Outcome.optional(),
  actorType: ActorType.optional(),
  actorId: Label.optional().describe("A Principal's id, or a system scope's purpose."),
  targetType: Label.optional(),
  targetId: Label.optional(),
  tenantId: Id.optional(),
  workspaceId: Id.optional(),
  since: GivenInstant.optional().describe('At or after this instant.'),
  until: GivenInstant.optional().describe('Before this instant.'),
});
export type AuditFilter = z.infer<typeof AuditFilter>;

export const AuditQuery = AuditFilter.extend(pageQuery);
export type AuditQuery = z.infer<typeof AuditQuery>;

export const AuditEvent = z
  .object({
    id: Id,
    at: Instant,
    action: z.string(),
    outcome: Outcome,
    actor: z.object({ type: ActorType, id: z.string().nullable(), name: z.string().nullable() }),
    target: z.object({ type: z.string(), id: z.string().nullable() }),
    reason: z.string().nullable(),
    tenantId: Id.nullable(),
    workspaceId: Id.nullable(),
    apiKeyId: Id.nullable().describe('The key that the actor used.'),
    details: JsonObject.nullable(),
  })
  .meta({ id: 'AuditEvent' });
export type AuditEvent = z.infer<typeof AuditEvent>;
