import {
  Problem,
  type NewWorkspace,
  type Page,
  type Status,
  type Workspace,
  type WorkspacePatch,
  type WorkspaceQuery,
} from '@ambit/contracts';
import { v7 as uuidv7 } from 'uuid';
import { recordChanges, type Change } from '../audit/record.ts';
import type { Database } from '../database/database.ts';
import type { Prisma, Workspace as WorkspaceRow } from '../generated/client.ts';
import type { AdministrationScope } from '../scopes/scopes.ts';
import { differences, isEmpty, patchAction } from './differences.ts';
import {
  ADMINISTRATORS,
  loadCaller,
  lockTenant,
  lockWorkspace,
  toHolder,
  type Guard,
  type Holder,
} from './guard.ts';
import { limitsOf } from './limits.ts';
import { findWorkspace, given, IdPager, workspaceRows } from './reach.ts';

const pager = new IdPager('workspaces');

function toWorkspace(row: WorkspaceRow): Workspace {
  const { id, tenantId, name, status, retentionDays, createdAt } = row;
  const limits = limitsOf(row);
  return {
    id,
    tenantId,
    name,
    status: status as Status,
    limits,
    retentionDays,
    createdAt: createdAt.toISOString(),
  };
}

function change(action: string, { id, tenantId }: WorkspaceRow, details: Change['details']): Change {
  return { action, target: { type: 'workspace', id }, place: { tenantId, workspaceId: id }, details };
}

export class WorkspaceStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  create(scope: AdministrationScope, wanted: NewWorkspace): Promise<Workspace> {
    return this.#db.inAdministration(scope, 'tenant/manage', async (tx) => {
      const { tenantId, name } = wanted;
      await lockTenant(tx, scope, tenantId);
      const row = await tx.workspace.create({ data: { id: uuidv7(), tenantId, name } });
      await recordChanges(tx, scope, change('workspace.create', row, { name }));
      return toWorkspace(row);
    });
  }

  get(scope: AdministrationScope, id: string): Promise<Workspace> {
    return this.#db.inAdministration(scope, 'members/read', async (tx) =>
      toWorkspace(await findWorkspace(tx, scope, id)),
    );
  }

  list(scope: AdministrationScope, query: WorkspaceQuery): Promise<Page<Workspace>> {
    return this.#db.inAdministration(scope, 'members/read', async (tx) => {
      const { tenantId, status } = query;
      const select = pager.select<Prisma.WorkspaceWhereInput>(
        query,
        workspaceRows(scope),
        given({ tenantId, status }),
      );
      return pager.page(await tx.workspace.findMany(select), query.limit, toWorkspace);
    });
  }

  update(
    scope: AdministrationScope,
    id: string,
    patch: WorkspacePatch,
    guard: Guard<WorkspacePatch>,
  ): Promise<Workspace> {
    return this.#db.inAdministration(scope, 'workspace/manage', async (tx) => {
      const current = await lockWorkspace(tx, scope, id);
      guard(await loadCaller(tx, scope, id), patch);
      const { limits, ...fields } = patch;
      const changed = differences({ ...current, ...toWorkspace(current).limits }, { ...fields, ...limits });
      if (isEmpty(changed)) return toWorkspace(current);

      const row = await tx.workspace.update({ where: { id }, data: changed });
      await recordChanges(tx, scope, change(patchAction('workspace', changed), row, changed));
      return toWorkspace(row);
    });
  }

  /** Workers purge what it piled up afterwards. The guard is shown the administrators who would lose a key. */
  delete(scope: AdministrationScope, id: string, guard: Guard<Holder[]>): Promise<Workspace> {
    return this.#db.inAdministration(scope, 'tenant/own', async (tx) => {
      const current = await lockWorkspace(tx, scope, id);
      const caller = await loadCaller(tx, scope, id);
      const keys = await tx.apiKey.groupBy({
        by: ['principalId'],
        where: { workspaceId: id, revokedAt: null },
      });
      const keyHolders = new Set(keys.map((key) => key.principalId));
      const administrators = await tx.principal.findMany({
        where: { tenantId: current.tenantId, ...ADMINISTRATORS },
      });
      guard(
        caller,
        administrators.filter((row) => keyHolders.has(row.id)).map((row) => toHolder(row)),
      );
      if (current.status !== 'disabled')
        throw new Problem('conflict', 'Disable the Workspace before deleting it.');
      if (scope.apiKeyId !== null && caller?.workspaceId === id)
        throw new Problem('in_use', 'This API key would go with the Workspace. Use a key of another one.');

      await tx.workspace.delete({ where: { id } });
      await recordChanges(tx, scope, change('workspace.delete', current, { name: current.name }));
      return toWorkspace(current);
    });
  }
}
