// The permission rules. They are pure, and the API and the worker both decide through them.
import {
  type BuiltInRole,
  Permission,
  ROLE_PERMISSIONS,
  TENANT_ROLE_PERMISSIONS,
  type DenialReason,
} from '@ambit/contracts';
import type { Facts, Reach } from '@ambit/store';

export type Refusal = { granted: false; reason: DenialReason };
export type Verdict<Given> = ({ granted: true } & Given) | Refusal;
type Held = { permissions: ReadonlySet<Permission> };

export function refuse(reason: DenialReason): Refusal {
  return { granted: false, reason };
}

/** Every member may look after their own keys, whatever a custom role lists. */
export function membershipPermissions({
  role,
  rolePermissions,
}: Pick<Facts, 'role' | 'rolePermissions'>): readonly Permission[] {
  if (role === null) return [];
  return Object.hasOwn(ROLE_PERMISSIONS, role)
    ? ROLE_PERMISSIONS[role as BuiltInRole]
    : [...(rolePermissions ?? []), 'keys/own'];
}

/** Roles above the level of a key's ceiling count for nothing. */
type Capped = Partial<Pick<Facts, 'keyCeiling'>>;

export function tenantPermissions({
  tenantRole,
  keyCeiling,
}: Pick<Facts, 'tenantRole'> & Capped): readonly Permission[] {
  return tenantRole === null || keyCeiling?.level === 'workspace' ? [] : TENANT_ROLE_PERMISSIONS[tenantRole];
}

export function instancePermissions({
  instanceAdmin,
  keyCeiling,
}: Pick<Facts, 'instanceAdmin'> & Capped): readonly Permission[] {
  return instanceAdmin && !keyCeiling ? Permission.options : [];
}

/** A key can narrow what its Principal holds, and never widens it. */
export function throughKey(
  { keyPermissions, keyCeiling }: Pick<Facts, 'keyPermissions' | 'keyCeiling'>,
  held: readonly Permission[],
): ReadonlySet<Permission> {
  const listed = keyPermissions ? held.filter((one) => keyPermissions.includes(one)) : held;
  return new Set(keyCeiling ? listed.filter((one) => keyCeiling.permissions.includes(one)) : listed);
}

/** Why the Principal can do nothing at all. An expired key is not a reason: it only stops signing in. */
export function lockedOut(facts: Facts): DenialReason | undefined {
  if (facts.principalStatus !== 'active') return 'principal_disabled';
  return facts.keyRevoked ? 'credential_revoked' : undefined;
}

/** Everything that the Principal holds in the Workspace of the facts. */
export function heldInWorkspace(facts: Facts): Verdict<Held> {
  if (facts.tenantStatus !== 'active') return refuse('tenant_disabled');
  if (facts.workspaceStatus !== 'active') return refuse('workspace_disabled');
  const reason = lockedOut(facts);
  if (reason) return refuse(reason);
  const held = [...membershipPermissions(facts), ...tenantPermissions(facts)];
  return { granted: true, permissions: throughKey(facts, held) };
}

/** May this Principal do this in this Workspace? Being an instance administrator counts for nothing here. */
export function decide(facts: Facts, permission: Permission): Verdict<Held> {
  const held = heldInWorkspace(facts);
  return !held.granted || held.permissions.has(permission) ? held : refuse('permission_revoked');
}

/** Over which identities may this Principal do this? Answers the widest reach that holds the permission. */
export function decideAdministration(facts: Facts, permission: Permission): Verdict<Held & { reach: Reach }> {
  const reason = lockedOut(facts);
  if (reason) return refuse(reason);
  const { tenantId, workspaceId } = facts;

  // Each level stands whatever the status of those below it, or nobody could enable them again.
  const instance = throughKey(facts, instancePermissions(facts));
  if (instance.has(permission)) return { granted: true, permissions: instance, reach: { level: 'instance' } };

  if (facts.tenantStatus !== 'active') return refuse('tenant_disabled');
  const tenant = throughKey(facts, tenantPermissions(facts));
  if (tenant.has(permission))
    return { granted: true, permissions: tenant, reach: { level: 'tenant', tenantId } };

  if (workspaceId === null) return refuse('permission_revoked');
  const verdict = decide(facts, permission);
  return verdict.granted ? { ...verdict, reach: { level: 'workspace', tenantId, workspaceId } } : verdict;
}
