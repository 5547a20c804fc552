import type { Permission, WorkspacePermission } from '@ambit/contracts';
import type { AdministrationScope, Store, SystemScope, WorkspaceScope } from '@ambit/store';
import type { Place } from '../place.ts';

/** Calls one operation on the things of `at`. Allowed, it must show or change something there. */
type Call<Scope> = (store: Store, scope: Scope, at: Place) => Promise<unknown>;

export type Purpose = SystemScope['purpose'];
export type Level = AdministrationScope['reach']['level'];

/** One kind of scope that an operation accepts, and the database role that it runs under. */
export type StoreCase = {
  role: 'api' | 'worker';
  call: Call<any>;
  /** What it reaches belongs to the Tenant, so the Tenant's other Workspaces may see it. */
  tenantWide?: boolean;
} & (
  | { kind: 'workspace'; permission: Permission; also?: Permission[] }
  | { kind: 'administration'; permission: Permission; level: Level; anyPermission?: boolean }
  | { kind: Purpose }
);

/** By `member.operation`. An operation that accepts several kinds of scope has a list. */
export type StoreCases = Record<string, StoreCase | StoreCase[]>;

export const PAGE = { limit: 50 };

export function inWorkspace(
  permission: WorkspacePermission,
  call: Call<WorkspaceScope>,
  also?: Permission[],
): StoreCase {
  return { kind: 'workspace', role: 'api', permission, also, call };
}

export function inWorker(permission: WorkspacePermission, call: Call<WorkspaceScope>): StoreCase {
  return { kind: 'workspace', role: 'worker', permission, call };
}

/** `level` is the narrowest reach that the operation serves. `'any'` takes whichever permission opened the scope. */
export function administering(
  level: Level,
  permission: Permission | 'any',
  call: Call<AdministrationScope>,
): StoreCase {
  const needs =
    permission === 'any' ? ({ permission: 'members/read', anyPermission: true } as const) : { permission };
  return { kind: 'administration', role: 'api', level, ...needs, call };
}

export function asSystem<For extends Purpose>(purpose: For, call: Call<SystemScope<For>>): StoreCase {
  return { kind: purpose, role: 'worker', call };
}
