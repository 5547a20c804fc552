import {
  Problem,
  type NewTenant,
  type Page,
  type Status,
  type Tenant,
  type TenantPatch,
  type TenantQuery,
} from '@ambit/contracts';
import { v7 as uuidv7 } from 'uuid';
import { recordChanges, type Change } from '../audit/record.ts';
import type { Database } from '../database/database.ts';
import type { Prisma, Tenant as TenantRow } from '../generated/client.ts';
import type { AdministrationScope } from '../scopes/scopes.ts';
import { differences, isEmpty, patchAction } from './differences.ts';
import { loadCaller, lockTenant, type Guard } from './guard.ts';
import { keepAdministrator } from './last-holders.ts';
import { limitsOf } from './limits.ts';
import { findTenant, given, IdPager, tenantRows } from './reach.ts';

const pager = new IdPager('tenants');

function toTenant(row: TenantRow): Tenant {
  const { id, name, status, createdAt } = row;
  return { id, name, status: status as Status, limits: limitsOf(row), createdAt: createdAt.toISOString() };
}

function change(action: string, id: string, details: Change['details']): Change {
  return { action, target: { type: 'tenant', id }, place: { tenantId: id, workspaceId: null }, details };
}

export class TenantStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  create(scope: AdministrationScope, wanted: NewTenant): Promise<Tenant> {
    return this.#db.inAdministration(scope, 'instance/manage', async (tx) => {
      const { name } = wanted;
      const row = await tx.tenant.create({ data: { id: uuidv7(), name } });
      await recordChanges(tx, scope, change('tenant.create', row.id, { name }));
      return toTenant(row);
    });
  }

  get(scope: AdministrationScope, id: string): Promise<Tenant> {
    return this.#db.inAdministration(scope, 'tenant/manage', async (tx) =>
      toTenant(await findTenant(tx, scope, id)),
    );
  }

  list(scope: AdministrationScope, query: TenantQuery): Promise<Page<Tenant>> {
    return this.#db.inAdministration(scope, 'tenant/manage', async (tx) => {
      const select = pager.select<Prisma.TenantWhereInput>(
        query,
        tenantRows(scope),
        given({ status: query.status }),
      );
      return pager.page(await tx.tenant.findMany(select), query.limit, toTenant);
    });
  }

  update(
    scope: AdministrationScope,
    id: string,
    patch: TenantPatch,
    guard: Guard<TenantPatch>,
  ): Promise<Tenant> {
    return this.#db.inAdministration(scope, 'tenant/own', async (tx) => {
      const current = await lockTenant(tx, scope, id);
      guard(await loadCaller(tx, scope, null), patch);
      const { limits, ...fields } = patch;
      const changed = differences({ ...current, ...limitsOf(current) }, { ...fields, ...limits });
      if (isEmpty(changed)) return toTenant(current);

      const row = await tx.tenant.update({ where: { id }, data: changed });
      await recordChanges(tx, scope, change(patchAction('tenant', changed), id, changed));
      return toTenant(row);
    });
  }

  /** Its Principals go with it. */
  delete(scope: AdministrationScope, id: string): Promise<void> {
    return this.#db.inAdministration(scope, 'instance/manage', async (tx) => {
      const { name, status } = await lockTenant(tx, scope, id);
      if (await tx.workspace.findFirst({ where: { tenantId: id } }))
        throw new Problem('in_use', 'The Tenant has Workspaces. Delete them first.');
      if (status !== 'disabled') throw new Problem('conflict', 'Disable the Tenant before deleting it.');
      await keepAdministrator(tx, { tenantId: id });

      await tx.tenant.delete({ where: { id } });
      await recordChanges(tx, scope, change('tenant.delete', id, { name }));
    });
  }
}
