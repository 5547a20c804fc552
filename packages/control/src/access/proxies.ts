// When one Principal may put another's authority to use in a schedule or a webhook.
import { invalidField, Problem, type Adoption, type WorkspacePermission } from '@ambit/contracts';
import {
  missingPermission,
  type Facts,
  type Heir,
  type Holder,
  type OwnedKind,
  type ProxyGuard,
  type WorkspaceScope,
} from '@ambit/store';
import { Overreach } from '../identity/guard.ts';
import { makingKey } from '../identity/rules.ts';
import { decide } from './decide.ts';

/** What an owner must go on holding. */
export const OWNER_NEEDS: Readonly<Record<OwnedKind, WorkspacePermission>> = {
  schedule: 'runs/execute',
  webhook: 'runs/read',
};

/** Whoever could make the service a lasting key for this work gains nothing by acting through it. */
function demandManagerOf(caller: Facts, service: Holder, kind: OwnedKind): void {
  if (!decide(caller, 'keys/manage').granted) throw missingPermission('keys/manage');
  const objection = makingKey(caller, service, {
    workspaceId: caller.workspaceId!,
    permissions: [OWNER_NEEDS[kind]],
  });
  if (objection?.reason === 'outlives_caller')
    throw new Overreach({
      ...objection,
      detail: `A key that expires cannot put a service's ${kind} to work.`,
    });
  if (objection) throw new Overreach(objection);
}

/** Undefined when the caller adopts for itself. */
export function heirOf(scope: WorkspaceScope, kind: OwnedKind, { principalId }: Adoption): Heir | undefined {
  if (principalId === undefined) return undefined;
  const guard: ProxyGuard = (caller, heir) => {
    if (heir?.kind !== 'service')
      throw invalidField('principalId', 'is not a service Principal of this Tenant');
    demandManagerOf(caller, heir, kind);
    if (!decide(heir, OWNER_NEEDS[kind]).granted)
      throw invalidField('principalId', `does not hold ${OWNER_NEEDS[kind]} in the Workspace`);
  };
  // Naming oneself must not shed the key, which narrows the owner and can be revoked.
  return principalId === scope.principalId ? undefined : { principalId, guard };
}

export const liftingOwnersPause: ProxyGuard = (caller, owner) => {
  if (owner?.kind !== 'service')
    throw new Problem('permission_denied', 'The owner paused this schedule. Adopt it to resume it.');
  demandManagerOf(caller, owner, 'schedule');
};
