import { Permission, type DenialReason, type Explanation } from '@ambit/contracts';
import type { Facts } from '@ambit/store';
import {
  decide,
  decideAdministration,
  instancePermissions,
  tenantPermissions,
  type Verdict,
} from '../access/decide.ts';

type Cause = Pick<Explanation, 'decidedBy' | 'role' | 'detail'>;

const STATUSES: Partial<Record<DenialReason, Omit<Cause, 'role'>>> = {
  tenant_disabled: { decidedBy: 'tenant_status', detail: 'The Tenant is disabled.' },
  workspace_disabled: { decidedBy: 'workspace_status', detail: 'The Workspace is disabled.' },
  principal_disabled: { decidedBy: 'principal_status', detail: 'The Principal is disabled.' },
  credential_revoked: { decidedBy: 'key_status', detail: 'The API key has been revoked.' },
};

/** These open Workspace scopes. The rest open administration scopes. */
function concernsContent(permission: Permission): boolean {
  return permission.startsWith('runs/') || permission.startsWith('resources/');
}

function verdictOn(facts: Facts, permission: Permission): Verdict<unknown> {
  return concernsContent(permission) ? decide(facts, permission) : decideAdministration(facts, permission);
}

/** Everything that a request with these facts would be allowed. */
export function effectivePermissions(facts: Facts): Permission[] {
  return Permission.options.filter((permission) => verdictOn(facts, permission).granted);
}

function byRole(decidedBy: 'tenant_role' | 'workspace_role', role: string | null, says: string): Cause {
  return {
    decidedBy,
    role,
    detail: `The ${decidedBy === 'tenant_role' ? 'Tenant' : 'Workspace'} role ${role} ${says}.`,
  };
}

function whyAllowed(facts: Facts, permission: Permission): Cause {
  if (!concernsContent(permission) && instancePermissions(facts).includes(permission))
    return {
      decidedBy: 'instance_admin',
      role: null,
      detail: `An instance administrator holds ${permission}.`,
    };
  return tenantPermissions(facts).includes(permission)
    ? byRole('tenant_role', facts.tenantRole, `holds ${permission}`)
    : byRole('workspace_role', facts.role, `holds ${permission}`);
}

function whyRefused(facts: Facts, permission: Permission, reason: DenialReason): Cause {
  if (verdictOn({ ...facts, keyPermissions: null }, permission).granted)
    return { decidedBy: 'key_permissions', role: null, detail: `The API key does not list ${permission}.` };
  if (verdictOn({ ...facts, keyPermissions: null, keyCeiling: null }, permission).granted)
    return {
      decidedBy: 'key_permissions',
      role: null,
      detail: `The API key's ceiling keeps it from ${permission}.`,
    };
  const status = STATUSES[reason];
  if (status) return { ...status, role: null };
  if (facts.role !== null) return byRole('workspace_role', facts.role, `lacks ${permission}`);
  if (facts.tenantRole !== null) return byRole('tenant_role', facts.tenantRole, `lacks ${permission}`);
  return { decidedBy: 'no_role', role: null, detail: 'The Principal has no role in the Workspace.' };
}

/** The answer is that of the functions that decide requests and Runs. This only finds words for it. */
export function explain(facts: Facts, permission: Permission, nowMs: number): Explanation {
  if (facts.keyExpiresAt !== null && Date.parse(facts.keyExpiresAt) <= nowMs) {
    const detail = 'The API key has expired. Runs that it started go on.';
    return { allowed: false, reason: null, decidedBy: 'key_status', role: null, detail };
  }
  const verdict = verdictOn(facts, permission);
  return verdict.granted
    ? { allowed: true, reason: null, ...whyAllowed(facts, permission) }
    : { allowed: false, reason: verdict.reason, ...whyRefused(facts, permission, verdict.reason) };
}
