import type { Control } from '@ambit/control';
import type { WorkspaceScope } from '@ambit/store';

export interface Requester {
  control: Control;
  scope: WorkspaceScope;
}

/**
 * Acts for a caller who may have hung up. The request's scope has ended then, so the caller's authority is
 * decided afresh. Without it nothing is done: its loss has already ended the caller's Runs.
 */
export async function onBehalf(
  { control, scope }: Requester,
  act: (scope: WorkspaceScope) => Promise<void>,
): Promise<void> {
  if (!scope.ended) return act(scope);
  const decision = await control.access.authorize(scope, 'runs/execute');
  if (!decision.granted) return;
  using fresh = control.store.scopes.enterWorkspace(decision.grant);
  await act(fresh);
}
