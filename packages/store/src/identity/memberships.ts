import {
  BuiltInRole,
  invalidField,
  notFound,
  type AccessQuestion,
  type Membership,
  type Page,
  type PageQuery,
  type Permission,
  type PrincipalKind,
  type Status,
} from '@ambit/contracts';
import { recordChanges, type Change } from '../audit/record.ts';
import type { Database, Transaction } from '../database/database.ts';
import type { Written } from '../database/named.ts';
import { CURSOR_KEYS, Pager } from '../database/paging.ts';
import type { Membership as MembershipRow, Principal as PrincipalRow } from '../generated/client.ts';
import type { Facts } from '../lookups/facts.ts';
import type { AdministrationScope } from '../scopes/scopes.ts';
import {
  loadCaller,
  loadFacts,
  loadHolder,
  lockWorkspace,
  type Guard,
  type HeldRole,
  type Holder,
} from './guard.ts';
import { keepWorkspaceOwners } from './last-holders.ts';
import { findPrincipal, findWorkspace } from './reach.ts';

const pager = new Pager<MembershipRow>('members', CURSOR_KEYS.id, (row) => row.principalId);

export interface Seat {
  workspaceId: string;
  principalId: string;
}

export interface MembershipChange {
  /** With its present role in this Workspace alone. */
  holder: Holder;
  /** Null when the membership ends. */
  wanted: HeldRole | null;
}

function toMembership(row: MembershipRow & { principal: PrincipalRow }): Membership {
  const { workspaceId, principalId, role, mapped, principal } = row;
  return {
    workspaceId,
    principalId,
    role,
    mapped,
    displayName: principal.displayName,
    kind: principal.kind as PrincipalKind,
    status: principal.status as Status,
    createdAt: row.createdAt.toISOString(),
  };
}

async function resolveRole(tx: Transaction, workspaceId: string, role: string): Promise<HeldRole> {
  if (BuiltInRole.safeParse(role).success) return { workspaceId, role, rolePermissions: null };
  const custom = await tx.role.findFirst({ where: { workspaceId, name: role } });
  if (!custom)
    throw invalidField('role', `must be ${BuiltInRole.options.join(', ')} or a custom role of the Workspace`);
  return { workspaceId, role, rolePermissions: custom.permissions as Permission[] };
}

function change(
  action: string,
  { id, tenantId, roles }: Holder,
  workspaceId: string,
  role: string | null,
): Change {
  const details = { role, previousRole: roles[0]?.role ?? null };
  return { action, target: { type: 'principal', id }, place: { tenantId, workspaceId }, details };
}

export class MembershipStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  put(
    scope: AdministrationScope,
    seat: Seat,
    role: string,
    guard: Guard<MembershipChange>,
  ): Promise<Written<Membership> & { tenantId: string }> {
    return this.#db.inAdministration(scope, 'members/manage', async (tx) => {
      const { workspaceId, principalId } = seat;
      const { tenantId } = await lockWorkspace(tx, scope, workspaceId);
      const principal = await findPrincipal(tx, scope, principalId, tenantId);
      const holder = await loadHolder(tx, principal, workspaceId);
      guard(await loadCaller(tx, scope, workspaceId), {
        holder,
        wanted: await resolveRole(tx, workspaceId, role),
      });
      const current = await tx.membership.findFirst({ where: { workspaceId, principalId } });
      // A role that is set by hand no longer follows the issuer's groups, even if it is the same.
      if (current?.role === role && !current.mapped)
        return { outcome: 'unchanged', resource: toMembership({ ...current, principal }), tenantId };
      if (current?.role !== role) await keepWorkspaceOwners(tx, holder);

      const row = await tx.membership.upsert({
        where: { workspaceId_principalId: { workspaceId, principalId } },
        create: { tenantId, workspaceId, principalId, role },
        update: { role, mapped: false },
      });
      await recordChanges(tx, scope, change('membership.put', holder, workspaceId, role));
      return {
        outcome: current ? 'replaced' : 'created',
        resource: toMembership({ ...row, principal }),
        tenantId,
      };
    });
  }

  get(scope: AdministrationScope, seat: Seat): Promise<Membership> {
    return this.#db.inAdministration(scope, 'members/read', async (tx) => {
      const { workspaceId, principalId } = seat;
      await findWorkspace(tx, scope, workspaceId);
      const row = await tx.membership.findFirst({
        where: { workspaceId, principalId },
        include: { principal: true },
      });
      if (!row) throw notFound('member');
      return toMembership(row);
    });
  }

  list(scope: AdministrationScope, workspaceId: string, query: PageQuery): Promise<Page<Membership>> {
    return this.#db.inAdministration(scope, 'members/read', async (tx) => {
      await findWorkspace(tx, scope, workspaceId);
      const after = pager.after(query);
      const rows = await tx.membership.findMany({
        where: { workspaceId, ...(after && { principalId: { gt: after } }) },
        include: { principal: true },
        orderBy: { principalId: 'asc' },
        take: query.limit + 1,
      });
      return pager.page(rows, query.limit, toMembership);
    });
  }

  delete(
    scope: AdministrationScope,
    seat: Seat,
    guard: Guard<MembershipChange>,
  ): Promise<{ tenantId: string }> {
    return this.#db.inAdministration(scope, 'members/manage', async (tx) => {
      const { workspaceId, principalId } = seat;
      const { tenantId } = await lockWorkspace(tx, scope, workspaceId);
      const holder = await loadHolder(tx, await findPrincipal(tx, scope, principalId, tenantId), workspaceId);
      if (holder.roles.length === 0) throw notFound('member');
      guard(await loadCaller(tx, scope, workspaceId), { holder, wanted: null });
      await keepWorkspaceOwners(tx, holder);

      await tx.membership.deleteMany({ where: { workspaceId, principalId } });
      await recordChanges(tx, scope, change('membership.delete', holder, workspaceId, null));
      return { tenantId };
    });
  }

  /** The facts that a request or a Run of this Principal would be decided on. */
  facts(scope: AdministrationScope, question: Omit<AccessQuestion, 'permission'>): Promise<Facts> {
    return this.#db.inAdministration(scope, 'members/read', async (tx) => {
      const { workspaceId, principalId, apiKeyId = null } = question;
      const { tenantId } = await findWorkspace(tx, scope, workspaceId);
      await findPrincipal(tx, scope, principalId, tenantId);
      if (
        apiKeyId !== null &&
        !(await tx.apiKey.findFirst({ where: { id: apiKeyId, workspaceId, principalId } }))
      )
        throw notFound('API key');
      const facts = await loadFacts(tx, { principalId, workspaceId, apiKeyId });
      if (!facts) throw notFound('Principal');
      return facts;
    });
  }
}
