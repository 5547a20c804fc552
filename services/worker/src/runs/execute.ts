import {
  runAgent,
  RunFailure,
  type AgentTask,
  type Egress,
  type ProviderAccess,
  type Step,
} from '@ambit/agent';
import { DEFAULT_AGENT_LIMITS, type ModelChoice } from '@ambit/contracts';
import type { Control } from '@ambit/control';
import {
  isLimited,
  openProvider,
  RunJournal,
  spentBudget,
  type DelegationSigner,
  type Lease,
  type SecretOpener,
} from '@ambit/control/system';
import {
  Interruption,
  THREAD_UNSHARED,
  type Claim,
  type Ending,
  type ResolvedRun,
  type WorkspaceScope,
} from '@ambit/store';
import { nameAttempt } from '../telemetry/attempts.ts';
import { observeSteps } from '../telemetry/steps.ts';
import { openServerTools } from '../tools/server-tools.ts';
import { agentTool } from './agent-tools.ts';
import type { JobProgress } from './progress.ts';

/** What a worker has and the API lacks. */
export interface Tooling {
  egress: Egress;
  opener: SecretOpener;
  signer: DelegationSigner;
  progress: JobProgress;
}

export interface Attempt {
  scope: WorkspaceScope;
  claim: Claim;
  lease: Lease;
}

/** Resolves the Run's Agent inside its Workspace scope, executes it and stores how the attempt ended. */
export async function execute(control: Control, tooling: Tooling, attempt: Attempt): Promise<Ending> {
  const { store, signals } = control;
  const { scope, claim } = attempt;
  const run = await store.execution.resolve<Step>(scope, claim.fence);
  if (!run) throw new Interruption({ kind: 'lease_lost' });
  attempt.lease.offer(run.facts);
  nameAttempt(run);
  for (const step of run.steps) tooling.progress.count(claim.runId, step);

  await using journal = new RunJournal(store, signals, scope, claim, run);
  journal.emit({ type: 'run.started', data: { attempt: claim.attempt } });
  if (run.looseEnds.text) journal.emit({ type: 'output.reset', data: {} });

  const ending = await runToEnding(control, tooling, attempt, run, journal).catch(
    async (error: unknown): Promise<Ending> => {
      // A Run that stops between two steps still has its scope, and the next attempt needs the last result.
      if (error instanceof Interruption && !scope.ended) await journal.write();
      if (!(error instanceof RunFailure)) throw error;
      return { status: 'failed', error: { code: error.code, message: error.message } };
    },
  );
  await journal.write(ending);
  return ending;
}

async function runToEnding(
  control: Control,
  tooling: Tooling,
  attempt: Attempt,
  run: ResolvedRun<Step>,
  journal: RunJournal,
): Promise<Ending> {
  const { scope, claim, lease } = attempt;
  const { runId } = claim;
  const { agent } = run;
  const { historyChars, approvalSeconds } = { ...DEFAULT_AGENT_LIMITS, ...agent.limits };
  const history =
    (run.threadId ?? run.previousRunId)
      ? await control.store.execution.history<Step>(scope, runId, historyChars)
      : [];
  if (!history) return { status: 'failed', error: THREAD_UNSHARED };
  const choices = agent.tools ?? [];
  await using servers = choices.some((choice) => 'server' in choice)
    ? await openServerTools(control, tooling, attempt, agent)
    : undefined;
  const agents = choices.filter((choice) => 'agent' in choice);

  const task = observeSteps({
    runId,
    agent,
    input: run.input,
    overrides: run.overrides,
    provider: await providerOf(tooling, scope, run, agent.model),
    fallbackProvider: agent.fallback && (await providerOf(tooling, scope, run, agent.fallback)),
    egress: tooling.egress,
    tools: [
      ...(servers?.tools ?? []),
      ...agents.map((choice) => agentTool(control, { scope, runId, run }, choice)),
    ],
    history,
    steps: run.steps,
    approvals: run.approvals,
    signal: scope.signal,
    checkWorker: lease.checkWorker,
    checkAuthority: lease.check,
    checkBudget: budgetCheck(control, attempt, run, journal),
    emit: journal.emit,
    countUsage: journal.countUsage,
    record(step, chars) {
      tooling.progress.count(runId, step);
      journal.record(step, chars);
    },
    storeSteps: journal.storeSteps,
  });
  const result = await runAgent(task);
  return 'approvals' in result
    ? { status: 'waiting', ...result, approvalSeconds }
    : { status: 'succeeded', output: result };
}

async function providerOf(
  { opener }: Tooling,
  scope: WorkspaceScope,
  run: ResolvedRun,
  choice: ModelChoice,
): Promise<ProviderAccess> {
  const provider = await openProvider(opener, scope.workspaceId, run.providers, choice.provider);
  if (!('reason' in provider)) return provider;
  throw new RunFailure(
    provider.reason === 'ProviderMissing' ? 'provider_missing' : 'secret_unreadable',
    provider.message,
  );
}

function budgetCheck(
  { store }: Control,
  { scope, claim }: Attempt,
  run: ResolvedRun,
  journal: RunJournal,
): AgentTask['checkBudget'] {
  // The Run was read a moment before its first check. Later checks read again, since a limit may be new.
  let knownUnlimited = !run.budgeted;
  let limited = run.budgeted;
  return async (when) => {
    if (when === 'if_limited' && !limited) return;
    if (knownUnlimited) {
      knownUnlimited = false;
      return;
    }
    await journal.storeUsage();
    const budgets = await store.usage.budgets(scope, claim.runId);
    if (!budgets) throw new Interruption({ kind: 'lease_lost' });
    limited = isLimited(budgets);
    const spent = spentBudget(budgets, claim.runId);
    if (spent) throw new RunFailure('budget_exceeded', spent);
  };
}
