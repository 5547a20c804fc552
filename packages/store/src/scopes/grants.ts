import type { Permission } from '@ambit/contracts';

/** Who a grant was made to. */
export interface Grantee {
  readonly tenantId: string;
  readonly principalId: string;
  readonly displayName: string;
  readonly apiKeyId: string | null;
}

export interface WorkspaceGrant extends Grantee {
  readonly kind: 'workspace';
  readonly workspaceId: string;
  readonly permissions: ReadonlySet<Permission>;
}

/** How far an administration scope sees. */
export type Reach =
  | { readonly level: 'instance' }
  | { readonly level: 'tenant'; readonly tenantId: string }
  | { readonly level: 'workspace'; readonly tenantId: string; readonly workspaceId: string };

export interface AdministrationGrant extends Grantee {
  readonly kind: 'administration';
  readonly reach: Reach;
  /** The permission that was asked for, and that set the reach. */
  readonly permission: Permission;
  /** What the caller holds everywhere within the reach. */
  readonly permissions: ReadonlySet<Permission>;
}

type Grant = WorkspaceGrant | AdministrationGrant;

const unused = new WeakSet<Grant>();

/**
 * Turns a decision into something that opens one scope. Only the `authorize` code imports this,
 * which the import test enforces.
 */
export function issueGrant<Issued extends Grant>(grant: Issued): Issued {
  Object.freeze(grant);
  unused.add(grant);
  return grant;
}

/** A grant opens a single scope, so that none can be kept and used after its decision has gone stale. */
export function spendGrant(grant: Grant, kind: Grant['kind']): boolean {
  return unused.delete(grant) && grant.kind === kind;
}
