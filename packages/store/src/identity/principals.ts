import {
  Problem,
  type NewPrincipal,
  type Page,
  type Principal,
  type PrincipalPatch,
  type PrincipalQuery,
  type Status,
} from '@ambit/contracts';
import { v7 as uuidv7 } from 'uuid';
import { recordChanges, type Change } from '../audit/record.ts';
import type { Database } from '../database/database.ts';
import { sqlState } from '../database/failures.ts';
import type { Prisma, Principal as PrincipalRow } from '../generated/client.ts';
import type { AdministrationScope } from '../scopes/scopes.ts';
import { differences, isEmpty, patchAction } from './differences.ts';
import { inTurn, loadCaller, loadHolder, lockTenant, toHolder, type Guard, type Holder } from './guard.ts';
import { keepAdministrator, keepTenantOwner, keepWorkspaceOwners } from './last-holders.ts';
import { findPrincipal, given, IdPager, tenantsReached } from './reach.ts';

const pager = new IdPager('principals');
const UNIQUE_VIOLATION = '23505';

export interface PrincipalChange {
  holder: Holder;
  /** Only the fields that differ from what is stored. */
  changed: PrincipalPatch;
}

function toPrincipal(scope: AdministrationScope, row: PrincipalRow): Principal {
  const { id, tenantId, kind, tenantRole, instanceAdmin } = toHolder(row);
  const { displayName, issuer, subject } = row;
  const identity = issuer === null || subject === null ? null : { issuer, subject };
  return {
    id,
    tenantId,
    kind,
    displayName,
    status: row.status as Status,
    tenantRole,
    instanceAdmin,
    ...(scope.holds('tenant/manage') && { identity }),
    createdAt: row.createdAt.toISOString(),
  };
}

function columns({ identity, ...rest }: PrincipalPatch): Partial<PrincipalRow> {
  if (identity === undefined) return rest;
  return { ...rest, issuer: null, subject: null, ...identity, groupsAsOf: null };
}

function explainTakenIdentity(error: unknown): never {
  throw sqlState(error) === UNIQUE_VIOLATION
    ? new Problem('conflict', 'identity: another Principal has this issuer and subject.')
    : error;
}

function change(action: string, { id, tenantId }: PrincipalRow, details: Change['details']): Change {
  return { action, target: { type: 'principal', id }, place: { tenantId, workspaceId: null }, details };
}

export class PrincipalStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** To the guard, a new Principal is a change to one who holds nothing. */
  create(
    scope: AdministrationScope,
    wanted: NewPrincipal,
    guard: Guard<PrincipalChange>,
  ): Promise<Principal> {
    return this.#db.inAdministration(scope, 'tenant/manage', async (tx) => {
      const { tenantId, kind, displayName, ...powers } = wanted;
      await lockTenant(tx, scope, tenantId);
      const holder = { id: uuidv7(), tenantId, kind, tenantRole: null, instanceAdmin: false, roles: [] };
      const changed = differences({ ...holder, identity: null }, powers);
      guard(await loadCaller(tx, scope, null), { holder, changed });

      const row = await tx.principal
        .create({ data: { ...columns(changed), id: holder.id, tenantId, kind, displayName } })
        .catch(explainTakenIdentity);
      await recordChanges(tx, scope, change('principal.create', row, { kind, displayName, ...changed }));
      return toPrincipal(scope, row);
    });
  }

  get(scope: AdministrationScope, id: string): Promise<Principal> {
    return this.#db.inAdministration(scope, 'members/manage', async (tx) =>
      toPrincipal(scope, await findPrincipal(tx, scope, id)),
    );
  }

  list(scope: AdministrationScope, query: PrincipalQuery): Promise<Page<Principal>> {
    return this.#db.inAdministration(scope, 'members/manage', async (tx) => {
      const { tenantId, status, kind } = query;
      const select = pager.select<Prisma.PrincipalWhereInput>(
        query,
        tenantsReached(scope),
        given({ tenantId, status, kind }),
      );
      return pager.page(await tx.principal.findMany(select), query.limit, (row) => toPrincipal(scope, row));
    });
  }

  update(
    scope: AdministrationScope,
    id: string,
    patch: PrincipalPatch,
    guard: Guard<PrincipalChange>,
  ): Promise<Principal> {
    return this.#db.inAdministration(scope, 'tenant/manage', async (tx) => {
      const current = await inTurn(tx, () => findPrincipal(tx, scope, id));
      const holder = await loadHolder(tx, current);
      const changed = differences(toPrincipal(scope, current), patch);
      guard(await loadCaller(tx, scope, null), { holder, changed });
      if (isEmpty(changed)) return toPrincipal(scope, current);

      const disabling = changed.status === 'disabled';
      if (holder.instanceAdmin && (disabling || changed.instanceAdmin === false))
        await keepAdministrator(tx, { id });
      // Disabling is the emergency stop, so a last owner is no obstacle to a level above.
      if (changed.tenantRole !== undefined || (disabling && scope.reach.level !== 'instance'))
        await keepTenantOwner(tx, holder);

      const row = await tx.principal
        .update({ where: { id }, data: columns(changed) })
        .catch(explainTakenIdentity);
      await recordChanges(tx, scope, change(patchAction('principal', changed), row, changed));
      return toPrincipal(scope, row);
    });
  }

  /** Its memberships and keys go with it. Its Runs stay. */
  delete(scope: AdministrationScope, id: string, guard: Guard<Holder>): Promise<Principal> {
    return this.#db.inAdministration(scope, 'tenant/manage', async (tx) => {
      const current = await inTurn(tx, () => findPrincipal(tx, scope, id));
      const holder = await loadHolder(tx, current);
      guard(await loadCaller(tx, scope, null), holder);
      if (holder.instanceAdmin) await keepAdministrator(tx, { id });
      await keepTenantOwner(tx, holder);
      await keepWorkspaceOwners(tx, holder);

      await tx.principal.delete({ where: { id } });
      await recordChanges(
        tx,
        scope,
        change('principal.delete', current, { displayName: current.displayName }),
      );
      return toPrincipal(scope, current);
    });
  }
}
