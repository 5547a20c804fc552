import { Problem, type DenialReason, type Permission } from '@ambit/contracts';
import { denialError, lockedOut, type Control, type Decision } from '@ambit/control';
import { missingPermission, type Facts } from '@ambit/store';

export function refusal(reason: DenialReason, permission?: Permission): Problem {
  if (reason !== 'permission_revoked' && reason !== 'scope_missing')
    return new Problem(reason, denialError(reason).message);
  return permission
    ? missingPermission(permission)
    : new Problem('permission_denied', 'The permission has been withdrawn.');
}

/** Answers the grant, or audits the refusal and throws it. */
export async function admit<Grant>(
  { store }: Control,
  caller: Facts,
  decision: Decision<Grant>,
  { route, permission }: { route: string; permission: Permission | undefined },
): Promise<Grant> {
  // A caller who is locked out learns nothing more, such as the state of the Workspace.
  const barred = lockedOut(caller);
  if (decision.granted && !barred) return decision.grant;

  const problem = refusal(barred ?? (decision.granted ? 'permission_revoked' : decision.reason), permission);
  const { principalId, workspaceId, apiKeyId } = caller;
  await store.lookups.recordDenial({
    principalId,
    workspaceId,
    apiKeyId,
    action: permission ?? 'sign-in',
    route,
    reason: problem.code,
  });
  throw problem;
}
