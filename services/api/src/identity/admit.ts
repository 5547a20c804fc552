import { DenialReason, Problem, type Permission } from '@ambit/contracts';
import { denialError, lockedOut, Overreach, type Control, type Decision } from '@ambit/control';
import { telemetry } from '@ambit/host';
import { MissingPermission, missingPermission, type Facts } from '@ambit/store';

export function refusal(reason: DenialReason, permission?: Permission): Problem {
  if (reason !== 'permission_revoked' && reason !== 'scope_missing')
    return new Problem(reason, denialError(reason).message);
  return permission
    ? missingPermission(permission)
    : new Problem('permission_denied', 'The permission has been withdrawn.');
}

/** Answers the grant, or throws the refusal. */
export function admit<Grant>(caller: Facts, decision: Decision<Grant>, permission?: Permission): Grant {
  // A caller who is locked out learns nothing more, such as the state of the Workspace.
  const barred = lockedOut(caller);
  if (decision.granted && !barred) return decision.grant;
  throw refusal(barred ?? (decision.granted ? 'permission_revoked' : decision.reason), permission);
}

/** A known caller whose `Ambit-Workspace` header names a Workspace that is not theirs. */
export class WrongWorkspace extends Problem {
  readonly caller: Facts;

  constructor(caller: Facts, detail: string) {
    super('permission_denied', detail);
    this.caller = caller;
  }
}

/** Audits the error if it refuses a known caller for lack of authority, wherever it was raised. */
export async function auditRefusal(
  { store }: Control,
  error: unknown,
  caller: Facts | undefined,
  attempted: { route: string; permission: Permission | undefined },
): Promise<void> {
  const refused = error instanceof WrongWorkspace ? error.caller : caller;
  if (!refused || !(error instanceof Problem)) return;
  if (error.code !== 'permission_denied' && !DenialReason.safeParse(error.code).success) return;

  const { route, permission } =
    error instanceof WrongWorkspace ? { route: 'Ambit-Workspace', permission: undefined } : attempted;
  telemetry.metrics?.denied('request', error.code);
  const { principalId, workspaceId, apiKeyId } = refused;
  await store.lookups.recordDenial({
    principalId,
    workspaceId,
    apiKeyId,
    action: error instanceof MissingPermission ? error.permission : (permission ?? 'sign-in'),
    route,
    reason: error instanceof Overreach ? error.reason : error.code,
  });
}
