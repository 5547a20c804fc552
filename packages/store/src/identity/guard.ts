// Changes to one Tenant's identities take turns, and each is judged on what is true in its turn.
import type { Permission, PrincipalKind, TenantRole } from '@ambit/contracts';
import type { Transaction } from '../database/database.ts';
import { lock } from '../database/named.ts';
import type { Principal, Tenant, Workspace } from '../generated/client.ts';
import { existing, type Facts, type FactsRow, type Subject } from '../lookups/facts.ts';
import type { AdministrationScope } from '../scopes/scopes.ts';
import { findTenant, findWorkspace } from './reach.ts';

/** A role in one Workspace. `rolePermissions` is null for a built-in role. */
export interface HeldRole {
  workspaceId: string;
  role: string;
  rolePermissions: Permission[] | null;
}

/** What a Principal has been given, whatever its status. */
export interface Holder {
  id: string;
  tenantId: string;
  kind: PrincipalKind;
  tenantRole: TenantRole | null;
  instanceAdmin: boolean;
  roles: HeldRole[];
}

/**
 * The rules' say on a change, which they refuse by throwing. The caller's facts are read under the
 * lock: otherwise a request that was waiting for it could undo its own sender's demotion.
 */
export type Guard<Change> = (caller: Facts | undefined, change: Change) => void;

/** Finds a row, waits for its Tenant's turn, and reads it again. Nobody locks a Tenant out of reach. */
export async function inTurn<Row extends { id: string; tenantId?: string }>(
  tx: Transaction,
  find: () => Promise<Row>,
): Promise<Row> {
  const { id, tenantId = id } = await find();
  await lock(tx, tenantId, 'identities');
  return find();
}

export function lockTenant(tx: Transaction, scope: AdministrationScope, id: string): Promise<Tenant> {
  return inTurn(tx, () => findTenant(tx, scope, id));
}

export function lockWorkspace(tx: Transaction, scope: AdministrationScope, id: string): Promise<Workspace> {
  return inTurn(tx, () => findWorkspace(tx, scope, id));
}

export async function loadFacts(tx: Transaction, subject: Subject): Promise<Facts | undefined> {
  const [{ answer }] = await tx.$queryRaw<[{ answer: string }]>`
    SELECT answer FROM load_facts(${JSON.stringify([subject])}::json) answer`;
  const facts = existing(JSON.parse(answer) as FactsRow);
  // A key that was deleted must not read as no key at all.
  return facts?.apiKeyId === subject.apiKeyId ? facts : undefined;
}

/** A key acts in its own Workspace. Without one, the caller's role in the Workspace at hand counts. */
export function loadCaller(
  tx: Transaction,
  { principalId, apiKeyId }: AdministrationScope,
  workspaceId: string | null,
): Promise<Facts | undefined> {
  return loadFacts(tx, { principalId, apiKeyId, workspaceId: apiKeyId === null ? workspaceId : null });
}

export function toHolder(row: Principal, roles: HeldRole[] = []): Holder {
  const { id, tenantId, instanceAdmin } = row;
  const [kind, tenantRole] = [row.kind as PrincipalKind, row.tenantRole as TenantRole | null];
  return { id, tenantId, kind, tenantRole, instanceAdmin, roles };
}

/** A Principal's role in one Workspace, or in all of them. */
export function loadRoles(tx: Transaction, principalId: string, workspaceId?: string): Promise<HeldRole[]> {
  const only = workspaceId ?? null;
  return tx.$queryRaw<HeldRole[]>`
    SELECT * FROM held_roles(${principalId}::uuid) WHERE ${only}::uuid IS NULL OR "workspaceId" = ${only}::uuid`;
}

export async function loadHolder(tx: Transaction, row: Principal, workspaceId?: string): Promise<Holder> {
  return toHolder(row, await loadRoles(tx, row.id, workspaceId));
}

/** The filter for Principals who hold something above any Workspace. */
export const ADMINISTRATORS = { OR: [{ instanceAdmin: true }, { tenantRole: { not: null } }] };
