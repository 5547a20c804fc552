import type { AuditEvent, AuditQuery, JsonObject, Page } from '@ambit/contracts';
import type { Database } from '../database/database.ts';
import { CURSOR_KEYS, Pager } from '../database/paging.ts';
import type { AuditEvent as AuditRow } from '../generated/client.ts';
import { given, workspacesReached } from '../identity/reach.ts';
import type { AdministrationScope } from '../scopes/scopes.ts';
import { recordChanges } from './record.ts';

const pager = new Pager<AuditRow>('audit-events', CURSOR_KEYS.number, (row) => row.sequence);

function toAuditEvent(row: AuditRow): AuditEvent {
  const { id, action, reason, tenantId, workspaceId, apiKeyId } = row;
  return {
    id,
    at: row.at.toISOString(),
    action,
    outcome: row.outcome as AuditEvent['outcome'],
    actor: { type: row.actorType as AuditEvent['actor']['type'], id: row.actorId, name: row.actorName },
    target: { type: row.targetType, id: row.targetId },
    reason,
    tenantId,
    workspaceId,
    apiKeyId,
    details: row.details as JsonObject | null,
  };
}

export class AuditStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** For a change to the queues, which no transaction covers. `request` is its method and path. */
  recordQueueChange(scope: AdministrationScope, request: string): Promise<void> {
    return this.#db.inAdministration(scope, 'instance/manage', (tx) =>
      recordChanges(tx, scope, {
        action: 'queue.change',
        target: { type: 'route', id: request },
        place: { tenantId: scope.tenantId, workspaceId: null },
      }),
    );
  }

  /** Newest first. */
  list(scope: AdministrationScope, query: AuditQuery): Promise<Page<AuditEvent>> {
    return this.#db.inAdministration(scope, 'audit/read', async (tx) => {
      const { limit, cursor: _cursor, since, until, ...equal } = query;
      const after = pager.after(query);
      const rows = await tx.auditEvent.findMany({
        where: {
          ...given(equal),
          at: { ...(since && { gte: new Date(since) }), ...(until && { lt: new Date(until) }) },
          ...(after && { sequence: { lt: BigInt(after) } }),
          AND: workspacesReached(scope),
        },
        orderBy: { sequence: 'desc' },
        take: limit + 1,
      });
      return pager.page(rows, limit, toAuditEvent);
    });
  }
}
