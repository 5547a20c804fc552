import {
  invalidField,
  notFound,
  type ApiKey,
  type ApiKeyQuery,
  type KeyCeiling,
  type NewApiKey,
  type Page,
  type Permission,
} from '@ambit/contracts';
import { v7 as uuidv7 } from 'uuid';
import { recordChanges, type Change } from '../audit/record.ts';
import type { Database, Transaction } from '../database/database.ts';
import type { ApiKey as ApiKeyRow, Prisma } from '../generated/client.ts';
import type { Facts } from '../lookups/facts.ts';
import { missingPermission, type AdministrationScope } from '../scopes/scopes.ts';
import { inTurn, loadCaller, loadHolder, lockWorkspace, type Guard, type Holder } from './guard.ts';
import { findPrincipal, given, IdPager, workspacesReached } from './reach.ts';

const pager = new IdPager('api-keys');

export interface KeyChange {
  /** With its role in the key's Workspace alone. */
  holder: Holder;
  key: Pick<ApiKey, 'permissions' | 'ceiling'>;
}

/** A guard that also answers the new key's ceiling. The holder comes with its roles in all Workspaces. */
export type KeyMaking = (caller: Facts | undefined, holder: Holder) => KeyCeiling | null;

function toApiKey(row: ApiKeyRow): ApiKey {
  const { id, tenantId, workspaceId, principalId, name } = row;
  return {
    id,
    tenantId,
    workspaceId,
    principalId,
    name,
    permissions: row.permissions as Permission[] | null,
    ceiling: row.ceiling as KeyCeiling | null,
    expiresAt: row.expiresAt?.toISOString() ?? null,
    revokedAt: row.revokedAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
  };
}

function change(action: string, row: ApiKeyRow): Change {
  const { id, tenantId, workspaceId, principalId, name, permissions, expiresAt } = toApiKey(row);
  const details = { principalId, name, permissions, expiresAt };
  return { action, target: { type: 'api-key', id }, place: { tenantId, workspaceId }, details };
}

function demandKeysOf(scope: AdministrationScope, principalId: string): void {
  if (principalId !== scope.principalId && !scope.holds('keys/manage'))
    throw missingPermission('keys/manage');
}

async function findKey(tx: Transaction, scope: AdministrationScope, id: string): Promise<ApiKeyRow> {
  const row = await tx.apiKey.findFirst({ where: { id, ...workspacesReached(scope) } });
  if (!row) throw notFound('API key');
  demandKeysOf(scope, row.principalId);
  return row;
}

async function lockKey(
  tx: Transaction,
  scope: AdministrationScope,
  id: string,
  guard: Guard<KeyChange>,
): Promise<ApiKeyRow> {
  const row = await inTurn(tx, () => findKey(tx, scope, id));
  const holder = await loadHolder(tx, await findPrincipal(tx, scope, row.principalId), row.workspaceId);
  guard(await loadCaller(tx, scope, row.workspaceId), { holder, key: toApiKey(row) });
  return row;
}

/** `keys/own` reaches the caller's own keys, and `keys/manage` beside it those of others. */
export class ApiKeyStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  create(scope: AdministrationScope, wanted: NewApiKey, hash: string, guard: KeyMaking): Promise<ApiKey> {
    return this.#db.inAdministration(scope, 'keys/own', async (tx) => {
      const { workspaceId, principalId, name, permissions } = wanted;
      const { tenantId } = await lockWorkspace(tx, scope, workspaceId);
      const holder = await loadHolder(tx, await findPrincipal(tx, scope, principalId, tenantId));
      demandKeysOf(scope, principalId);
      const ceiling = guard(await loadCaller(tx, scope, workspaceId), holder);
      const isMember = holder.roles.some((held) => held.workspaceId === workspaceId);
      if (!isMember && holder.tenantRole === null && !holder.instanceAdmin)
        throw invalidField('principalId', 'is not a member of the Workspace');
      const expiresAt = wanted.expiresAt === undefined ? null : new Date(wanted.expiresAt);
      if (expiresAt && expiresAt.getTime() <= Date.now()) throw invalidField('expiresAt', 'is in the past');

      const row = await tx.apiKey.create({
        data: {
          id: uuidv7(),
          tenantId,
          workspaceId,
          principalId,
          name,
          hash,
          expiresAt,
          ...(ceiling && { ceiling }),
          ...(permissions && { permissions: [...new Set(permissions)] }),
        },
      });
      await recordChanges(tx, scope, change('api-key.create', row));
      return toApiKey(row);
    });
  }

  get(scope: AdministrationScope, id: string): Promise<ApiKey> {
    return this.#db.inAdministration(scope, 'keys/own', async (tx) => toApiKey(await findKey(tx, scope, id)));
  }

  list(scope: AdministrationScope, query: ApiKeyQuery): Promise<Page<ApiKey>> {
    return this.#db.inAdministration(scope, 'keys/own', async (tx) => {
      const { workspaceId, principalId } = query;
      const select = pager.select<Prisma.ApiKeyWhereInput>(
        query,
        workspacesReached(scope),
        scope.holds('keys/manage') ? {} : { principalId: scope.principalId },
        given({ workspaceId, principalId }),
      );
      return pager.page(await tx.apiKey.findMany(select), query.limit, toApiKey);
    });
  }

  rename(scope: AdministrationScope, id: string, name: string, guard: Guard<KeyChange>): Promise<ApiKey> {
    return this.#db.inAdministration(scope, 'keys/own', async (tx) => {
      const current = await lockKey(tx, scope, id, guard);
      if (current.name === name) return toApiKey(current);
      const row = await tx.apiKey.update({ where: { id }, data: { name } });
      await recordChanges(tx, scope, change('api-key.update', row));
      return toApiKey(row);
    });
  }

  /** The row stays, so that a later use of the key is known for what it is and audited. */
  revoke(scope: AdministrationScope, id: string, guard: Guard<KeyChange>): Promise<ApiKey> {
    return this.#db.inAdministration(scope, 'keys/own', async (tx) => {
      const current = await lockKey(tx, scope, id, guard);
      if (current.revokedAt) return toApiKey(current);
      const row = await tx.apiKey.update({ where: { id }, data: { revokedAt: new Date() } });
      await recordChanges(tx, scope, change('api-key.revoke', row));
      return toApiKey(row);
    });
  }
}
