// Who may give what, and who may act on whom. Pure: each rule answers its objection, if it has one.
import { Permission, type KeyCeiling, type NewApiKey, type TenantPatch } from '@ambit/contracts';
import type {
  Facts,
  Holder,
  KeyChange,
  MembershipChange,
  PrincipalChange,
  Reach,
  RoleChange,
} from '@ambit/store';
import {
  decideAdministration,
  heldInWorkspace,
  instancePermissions,
  membershipPermissions,
  tenantPermissions,
  throughKey,
} from '../access/decide.ts';

export interface Objection {
  /** For the audit log. */
  reason:
    'exceeds_caller' | 'outranked' | 'key_for_another_user' | 'outlives_caller' | 'issuer_not_dedicated';
  detail: string;
}

export type Ruling = Objection | undefined;

/** Permissions that hold throughout one reach. The same name means more at a higher level. */
interface Holding {
  reach: Reach;
  permissions: readonly Permission[];
}

const INSTANCE: Reach = { level: 'instance' };
const HEIGHT = { workspace: 0, tenant: 1, instance: 2 } as const;
const PLACES = {
  workspace: 'in a Workspace',
  tenant: 'across the Tenant',
  instance: 'across the instance',
} as const;

function holdings(holder: Holder & Partial<Pick<Facts, 'keyCeiling'>>): Holding[] {
  const { tenantId } = holder;
  return [
    { reach: INSTANCE, permissions: instancePermissions(holder) },
    { reach: { level: 'tenant', tenantId }, permissions: tenantPermissions(holder) },
    ...holder.roles.map((held): Holding => ({
      reach: { level: 'workspace', tenantId, workspaceId: held.workspaceId },
      permissions: membershipPermissions(held),
    })),
  ];
}

/** What the caller's credential holds throughout a reach, from that level or one above. */
function heldThroughout(caller: Facts, reach: Reach): ReadonlySet<Permission> {
  const held = [...instancePermissions(caller)];
  if (reach.level !== 'instance' && reach.tenantId === caller.tenantId && caller.tenantStatus === 'active')
    held.push(...tenantPermissions(caller));
  if (
    reach.level === 'workspace' &&
    reach.workspaceId === caller.workspaceId &&
    heldInWorkspace(caller).granted
  )
    held.push(...membershipPermissions(caller));
  return throughKey(caller, held);
}

/** Names the first of these permissions that the caller lacks, and where. */
function firstLacking(caller: Facts, wanted: Holding[]): string | undefined {
  for (const { reach, permissions } of wanted) {
    const held = heldThroughout(caller, reach);
    const lacking = permissions.find((one) => !held.has(one));
    if (lacking) return `${lacking} ${PLACES[reach.level]}`;
  }
  return undefined;
}

function giving(caller: Facts, given: Holding[]): Ruling {
  const lacking = firstLacking(caller, given);
  return lacking === undefined
    ? undefined
    : { reason: 'exceeds_caller', detail: `This would grant ${lacking}, which you lack.` };
}

/** Acting on someone needs all that they hold at the level `from` and above. */
export function actingOn(caller: Facts, holder: Holder, from: Reach['level'] = 'workspace'): Ruling {
  const lacking = firstLacking(
    caller,
    holdings(holder).filter(({ reach }) => HEIGHT[reach.level] >= HEIGHT[from]),
  );
  return lacking === undefined
    ? undefined
    : { reason: 'outranked', detail: `Principal ${holder.id} holds ${lacking}, which you lack.` };
}

export function actingOnAll(caller: Facts, holders: Holder[]): Ruling {
  return holders.map((holder) => actingOn(caller, holder)).find(Boolean);
}

function managesInstance(caller: Facts): boolean {
  return heldThroughout(caller, INSTANCE).has('instance/manage');
}

export function changingTenant(caller: Facts, { status, limits }: TenantPatch): Ruling {
  return (status ?? limits) === undefined || managesInstance(caller)
    ? undefined
    : {
        reason: 'exceeds_caller',
        detail: `Changing a Tenant's ${status ? 'status' : 'limits'} needs the instance/manage permission.`,
      };
}

/** An identity is unique across the instance, so linking one also keeps it from every other Tenant. */
export function linking(caller: Facts, tenantId: string, issuerTenantId: string | undefined): Ruling {
  if (issuerTenantId === undefined ? managesInstance(caller) : issuerTenantId === tenantId) return undefined;
  const detail = managesInstance(caller)
    ? 'The issuer is dedicated to another Tenant.'
    : 'The issuer is not dedicated to this Tenant, so only an instance administrator can link its identities.';
  return { reason: 'issuer_not_dedicated', detail };
}

/**
 * `level` is the one that the caller acts from. Roles below it are no shield against a change of
 * status, or there would be no emergency stop. They are against all else: whoever re-links an
 * identity can sign in as it.
 */
export function changingPrincipal(
  caller: Facts,
  { holder, changed }: PrincipalChange,
  level: Reach['level'],
): Ruling {
  const { tenantRole = null, instanceAdmin = false } = changed;
  const statusOnly = Object.keys(changed).every((field) => field === 'status');
  return (
    giving(caller, holdings({ ...holder, tenantRole, instanceAdmin, roles: [] })) ??
    actingOn(caller, holder, statusOnly ? level : 'workspace')
  );
}

export function changingMembership(caller: Facts, { holder, wanted }: MembershipChange): Ruling {
  const given = holdings({
    ...holder,
    tenantRole: null,
    instanceAdmin: false,
    roles: wanted ? [wanted] : [],
  });
  const takesNothing = holder.roles.every(({ role }) => role === wanted?.role);
  return giving(caller, given) ?? (takesNothing ? undefined : actingOn(caller, holder));
}

export function changingRole(caller: Facts, change: RoleChange): Ruling {
  const { tenantId, workspaceId, before, after, administrators } = change;
  const reach: Reach = { level: 'workspace', tenantId, workspaceId };
  const lacking = firstLacking(caller, [{ reach, permissions: before }]);
  if (lacking) return { reason: 'outranked', detail: `The role holds ${lacking}, which you lack.` };
  const takesNothing = before.every((one) => after.includes(one));
  return (
    giving(caller, [{ reach, permissions: after }]) ??
    (takesNothing ? undefined : actingOnAll(caller, administrators))
  );
}

/**
 * Whoever made a key for another may have kept it, so it must never outgrow its maker, however its
 * Principal is promoted. A key for oneself inherits the ceiling of the key that made it.
 */
export function ceilingOfKey(caller: Facts, holder: Holder): KeyCeiling | null {
  if (holder.id === caller.principalId) return caller.keyCeiling;
  const verdict = decideAdministration(caller, 'keys/own');
  if (!verdict.granted) return { level: 'workspace', permissions: [] };
  const { level } = verdict.reach;
  return level === 'instance' ? null : { level, permissions: [...verdict.permissions] };
}

/** Whoever makes a key sees it, so making one is taking all that it can do. */
export function makingKey(
  caller: Facts,
  holder: Holder,
  wanted: Omit<NewApiKey, 'principalId' | 'name'>,
): Ruling {
  const own = holder.id === caller.principalId;
  if (!own && holder.kind === 'user')
    return { reason: 'key_for_another_user', detail: 'Nobody can make a key for another user.' };
  const { workspaceId, permissions: listed, expiresAt } = wanted;
  // Without a list, the key would follow its Principal past the caller's own list at the next promotion.
  if (caller.keyPermissions !== null && listed === undefined)
    return {
      reason: 'exceeds_caller',
      detail: 'A narrowed key can only make narrowed keys. List their permissions.',
    };
  if (
    caller.keyExpiresAt !== null &&
    (expiresAt === undefined || Date.parse(expiresAt) > Date.parse(caller.keyExpiresAt))
  )
    return {
      reason: 'outlives_caller',
      detail: `The new key must expire by ${caller.keyExpiresAt}, as this one does.`,
    };

  const key = { keyPermissions: listed ?? null, keyCeiling: ceilingOfKey(caller, holder) };
  const roles = holder.roles.filter((held) => held.workspaceId === workspaceId);
  const carried = holdings({ ...holder, ...key, roles }).map(({ reach, permissions }) => ({
    reach,
    permissions: [...throughKey(key, permissions)],
  }));
  const reach: Reach = { level: 'workspace', tenantId: holder.tenantId, workspaceId };
  return (
    (own ? undefined : actingOn(caller, holder)) ??
    giving(caller, [...carried, { reach, permissions: listed ?? [] }])
  );
}

/** Whether the key could ever do something that the caller's own, of the same Principal, could not. */
function isWider({ permissions, ceiling }: KeyChange['key'], caller: Facts): boolean {
  const allowed = throughKey({ keyPermissions: permissions, keyCeiling: ceiling }, Permission.options);
  return (
    HEIGHT[ceiling?.level ?? 'instance'] > HEIGHT[caller.keyCeiling?.level ?? 'instance'] ||
    !allowed.isSubsetOf(throughKey(caller, Permission.options))
  );
}

/** Revoking another's key is an emergency stop, like disabling. */
export function changingKey(caller: Facts, { holder, key }: KeyChange, level: Reach['level']): Ruling {
  if (holder.id !== caller.principalId) return actingOn(caller, holder, level);
  return isWider(key, caller)
    ? { reason: 'outranked', detail: 'A narrowed key cannot change a key that is wider than itself.' }
    : undefined;
}
