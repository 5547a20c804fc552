// Finding things within a scope's reach. What lies beyond it is answered as if it did not exist.
import { notFound, type PageQuery } from '@ambit/contracts';
import type { Transaction } from '../database/database.ts';
import { CURSOR_KEYS, Pager } from '../database/paging.ts';
import type { Principal, Tenant, Workspace } from '../generated/client.ts';
import type { AdministrationScope } from '../scopes/scopes.ts';

type Given<Fields> = { [Key in keyof Fields]?: Exclude<Fields[Key], undefined> };

/** Drops the fields that are unset, which Prisma is told to refuse. */
export function given<Fields extends object>(fields: Fields): Given<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Given<Fields>;
}

/** The filter for rows that belong to a Tenant as a whole. */
export function tenantsReached({ reach }: AdministrationScope): { tenantId?: string } {
  return reach.level === 'instance' ? {} : { tenantId: reach.tenantId };
}

/** The filter for rows that belong to a Workspace. */
export function workspacesReached(scope: AdministrationScope): { tenantId?: string; workspaceId?: string } {
  const { reach } = scope;
  return reach.level === 'workspace' ? { workspaceId: reach.workspaceId } : tenantsReached(scope);
}

export function tenantRows(scope: AdministrationScope): { id?: string } {
  return given({ id: tenantsReached(scope).tenantId });
}

export function workspaceRows(scope: AdministrationScope): { id?: string; tenantId?: string } {
  const { tenantId, workspaceId } = workspacesReached(scope);
  return given({ tenantId, id: workspaceId });
}

export async function findTenant(tx: Transaction, scope: AdministrationScope, id: string): Promise<Tenant> {
  const row = await tx.tenant.findFirst({ where: { id, AND: tenantRows(scope) } });
  if (!row) throw notFound('Tenant');
  return row;
}

export async function findWorkspace(
  tx: Transaction,
  scope: AdministrationScope,
  id: string,
): Promise<Workspace> {
  const row = await tx.workspace.findFirst({ where: { id, AND: workspaceRows(scope) } });
  if (!row) throw notFound('Workspace');
  return row;
}

/** `within` is the Tenant that the Principal must belong to. */
export async function findPrincipal(
  tx: Transaction,
  scope: AdministrationScope,
  id: string,
  within?: string,
): Promise<Principal> {
  const row = await tx.principal.findFirst({
    where: { ...given({ id, tenantId: within }), AND: tenantsReached(scope) },
  });
  if (!row) throw notFound('Principal');
  return row;
}

/** Lists rows by id, which is oldest first. */
export class IdPager extends Pager<{ id: string }> {
  constructor(list: string) {
    super(list, CURSOR_KEYS.id, (row) => row.id);
  }

  select<Where>(
    query: PageQuery,
    ...filters: Where[]
  ): { where: { id?: { gt: string }; AND: Where[] }; orderBy: { id: 'asc' }; take: number } {
    const after = this.after(query);
    return {
      where: { ...(after && { id: { gt: after } }), AND: filters },
      orderBy: { id: 'asc' },
      take: query.limit + 1,
    };
  }
}
