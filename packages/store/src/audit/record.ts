import type { JsonObject } from '@ambit/contracts';
import type { Transaction } from '../database/database.ts';
import { SystemScope, WorkspaceScope, type AdministrationScope } from '../scopes/scopes.ts';

export interface Change {
  /** `noun.verb`, such as `agent.put`. */
  action: string;
  target: { type: string; id: string };
  /** Where the change belongs. A Workspace scope's changes belong to its own Workspace. */
  place?: { tenantId: string; workspaceId: string | null };
  reason?: string;
  /** Ids, names and states. Never a secret or a prompt. */
  details?: JsonObject;
}

/** Records changes in the transaction that makes them, so that neither is kept without the other. */
export async function recordChanges(
  tx: Transaction,
  scope: WorkspaceScope | AdministrationScope | SystemScope,
  ...changes: Change[]
): Promise<void> {
  if (changes.length === 0) return;
  const actor =
    scope instanceof SystemScope
      ? { actorType: 'system', actorId: scope.purpose }
      : {
          actorType: 'principal',
          actorId: scope.principalId,
          actorName: scope.displayName,
          apiKeyId: scope.apiKeyId,
        };
  const home =
    scope instanceof WorkspaceScope ? { tenantId: scope.tenantId, workspaceId: scope.workspaceId } : {};

  // `createMany` asks for nothing back, and most scopes may write the log but not read it.
  await tx.auditEvent.createMany({
    data: changes.map(({ action, target, place, reason, details }) => ({
      ...actor,
      ...(place ?? home),
      action,
      outcome: 'succeeded',
      targetType: target.type,
      targetId: target.id,
      reason: reason ?? null,
      ...(details && { details: details as object }),
    })),
  });
}
