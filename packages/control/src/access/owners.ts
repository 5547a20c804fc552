import type { LiveOwner, WorkspaceScope } from '@ambit/store';
import { RECOVER } from '@ambit/store/system';
import type { Control } from '../control.ts';
import { OWNER_NEEDS } from './proxies.ts';

/** Decides afresh for an owner. The work then runs in the owner's scope, or all that it owns is suspended. */
export async function actAsOwner(
  { access, store }: Pick<Control, 'access' | 'store'>,
  owner: LiveOwner,
  work: (scope: WorkspaceScope) => Promise<void>,
): Promise<void> {
  const decision = await access.authorize(owner, OWNER_NEEDS[owner.kind]);
  if (!decision.granted) {
    using system = store.scopes.enterSystem(RECOVER);
    await store.suspensions.suspend(system, owner, decision.reason);
    return;
  }
  using scope = store.scopes.enterWorkspace(decision.grant);
  await work(scope);
}

/** Shows a suspension that no request announced, without waiting for the next firing or event. Answers how many. */
export async function sweepOwners({ store, revocation }: Control): Promise<number> {
  using scope = store.scopes.enterSystem(RECOVER);
  return await revocation.suspendUnauthorized(scope, {});
}
