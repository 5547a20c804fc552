import type { Permission } from '@ambit/contracts';
import type supertest from 'supertest';
import type { Caller } from '../../harness/index.ts';
import type { Place, Standing } from '../place.ts';

/** Each holds this and nothing else. The last three have a key for the Workspace, but no membership. */
export const ROLES = {
  viewer: { role: 'viewer' },
  member: { role: 'member' },
  admin: { role: 'admin' },
  owner: { role: 'owner' },
  tenantAdmin: { tenantRole: 'admin' },
  tenantOwner: { tenantRole: 'owner' },
  instanceAdmin: { instanceAdmin: true },
} satisfies Record<string, Standing>;
export type Role = keyof typeof ROLES;

export const TENANT_ADMINS: Role[] = ['tenantAdmin', 'tenantOwner'];
export const OWNERS: Role[] = ['owner', ...TENANT_ADMINS];
export const ADMINS: Role[] = ['admin', 'owner', ...TENANT_ADMINS];
export const MEMBERS: Role[] = ['member', ...ADMINS];
export const VIEWERS: Role[] = ['viewer', ...MEMBERS];

/** Sends one valid request about the things of `at`. */
type Send = (as: Caller, at: Place) => supertest.Test;

export interface RouteCase {
  /** Null for a route that any caller may use. */
  needs: Permission | null;
  /** Every other role must get a 403. */
  allowed: Role[];
  send: Send;
  /** What it reaches belongs to the Tenant, so the Tenant's other Workspaces may see it. */
  tenantWide?: boolean;
}

/** By operation id. A route whose answer depends on whose thing is asked for has a list. */
export type RouteCases = Record<string, RouteCase | RouteCase[]>;

/** Written out here, and never read from the route, so that a wrong declaration is caught. */
export function needs(permission: Permission | null, allowed: Role[]): (send: Send) => RouteCase {
  return (send) => ({ needs: permission, allowed, send });
}
