import { runAgent, RunFailure, type Egress } from '@ambit/agent';
import type { Control } from '@ambit/control';
import { openProvider, RunJournal, type Lease, type SecretOpener } from '@ambit/control/system';
import { Interruption, type Claim, type Ending, type WorkspaceScope } from '@ambit/store';

/** What a worker has and the API lacks. */
export interface Tooling {
  egress: Egress;
  opener: SecretOpener;
}

export interface Attempt {
  scope: WorkspaceScope;
  claim: Claim;
  lease: Lease;
}

/** Resolves the Run's Agent inside its Workspace scope, executes it and stores how it ended. */
export async function execute(
  { store, signals }: Control,
  { egress, opener }: Tooling,
  { scope, claim, lease }: Attempt,
): Promise<Ending> {
  const run = await store.execution.resolve(scope, claim.fence);
  if (!run) throw new Interruption({ kind: 'lease_lost' });

  using journal = new RunJournal(store, signals, scope, claim.fence);
  journal.emit({ type: 'run.started', data: { attempt: claim.attempt } });
  if (run.resumed) journal.emit({ type: 'output.reset', data: {} });

  let ending: Ending;
  try {
    const provider = await openProvider(opener, scope.workspaceId, run.providers, run.agent.model.provider);
    if ('reason' in provider) {
      throw new RunFailure(
        provider.reason === 'ProviderMissing' ? 'provider_missing' : 'secret_unreadable',
        provider.message,
      );
    }
    const output = await runAgent({
      agent: run.agent,
      input: run.input,
      provider,
      egress,
      signal: scope.signal,
      checkAuthority: lease.check,
      emit: journal.emit,
      countUsage: journal.countUsage,
    });
    ending = { status: 'succeeded', output };
  } catch (error) {
    if (!(error instanceof RunFailure)) throw error;
    ending = { status: 'failed', error: { code: error.code, message: error.message } };
  }
  await journal.write(ending);
  return ending;
}
