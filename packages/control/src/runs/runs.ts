import {
  invalidField,
  isFinal,
  LIMITS,
  Problem,
  type ApprovalDecision,
  type Run,
  type Thread,
  type ThreadPatch,
} from '@ambit/contracts';
import {
  missingPermission,
  type Store,
  type Submission,
  type Submitted,
  type WorkspaceScope,
} from '@ambit/store';
import type { Dispatcher } from '../dispatch/dispatcher.ts';
import type { Signals } from '../dispatch/signals.ts';
import { checkRequest } from './check-request.ts';
import type { RunReaders } from './readers.ts';

export interface SubmitOptions {
  idempotencyKey?: string;
  /** How long to wait for the Run to settle before answering. */
  waitMs: number;
}

function refusal(agent: string, submitted: Submitted): Problem {
  switch (submitted.outcome) {
    case 'no_agent':
      return new Problem('not_found', 'agent: no such Agent.');
    case 'no_thread':
      return new Problem('not_found', 'threadId: no such Thread.');
    case 'thread_busy':
      return new Problem('thread_busy', 'The Thread has an unfinished Run.');
    case 'family_full':
      return new Problem(
        'invalid_request',
        `The agent was not called: one request may lead to at most ${LIMITS.runsBelowRoot} calls of agents.`,
      );
    case 'queue_full':
      return new Problem(
        'queue_full',
        `The ${submitted.of} has reached its limit of ${submitted.limit} queued Runs.`,
      );
    case 'not_serving': {
      if (submitted.state === 'stopped')
        return new Problem('deployment_stopped', `The Deployment of "${agent}" is stopped.`);
      const why =
        submitted.conditions.find((condition) => !condition.status)?.message ??
        'No worker has checked it yet.';
      return new Problem('deployment_not_ready', `The Deployment of "${agent}" has never been ready. ${why}`);
    }
    default:
      return new Problem(
        'idempotency_key_reused',
        'This Idempotency-Key was already used with another request.',
      );
  }
}

/** Starts, stops and releases Runs for a caller. */
export class Runs {
  readonly #store: Store;
  readonly #dispatcher: Dispatcher;
  readonly #signals: Signals;
  readonly #readers: RunReaders;

  constructor(store: Store, dispatcher: Dispatcher, signals: Signals, readers: RunReaders) {
    this.#store = store;
    this.#dispatcher = dispatcher;
    this.#signals = signals;
    this.#readers = readers;
  }

  /** Commits, then enqueues. Once the Run is stored, no outage turns the answer into an error. */
  async submit(scope: WorkspaceScope, submission: Submission, options: SubmitOptions): Promise<Run> {
    if (submission.onBusy && !submission.threadId) throw invalidField('onBusy', 'needs a threadId');
    await checkRequest(this.#store, scope, submission);
    const submitted = await this.#store.submissions.submit(scope, submission, options.idempotencyKey);
    if (submitted.outcome !== 'created' && submitted.outcome !== 'repeated')
      throw refusal(submission.agent, submitted);

    const { run } = submitted;
    if (submitted.outcome === 'created') {
      this.#readers.justSubmitted.add(run);
      if (submitted.stage === 'admitted') this.#dispatcher.enqueue({ id: run.id, dispatch: 1 });
      else if (submitted.stage === 'held') this.#signals.announceHeld();
      else this.#signals.publish('changed', run.id);
    }
    try {
      if (submission.onBusy === 'interrupt') {
        for (const id of await this.#store.runs.cancelEarlierTurns(scope, run.id))
          this.#signals.announceEnded(id);
      }
      return await this.#readers.read(scope, run.id, options.waitMs, run);
    } catch (error) {
      if (error instanceof Problem && error.code === 'unavailable') return run;
      throw error;
    }
  }

  /** A new Run with the same request, under the caller's own scope and on the Revision that is active now. */
  async retry(scope: WorkspaceScope, id: string, options: SubmitOptions): Promise<Run> {
    const run = await this.#store.runs.get(scope, id);
    const { agent, input, timeoutSeconds, status } = run;
    if (input === null) throw missingPermission('runs/read-all');
    if (!isFinal(status))
      throw new Problem('run_not_finished', `The Run is ${status}. Cancel it or let it end.`);
    const submission = {
      agent,
      input,
      timeoutSeconds,
      metadata: run.metadata ?? undefined,
      threadId: run.threadId ?? undefined,
      previousRunId: run.previousRunId ?? undefined,
      ...run.overrides,
      tokenBudget: run.tokenBudget ?? undefined,
      retryOf: id,
    };
    return this.submit(scope, submission, options);
  }

  /** Cancelling a Run that has ended changes nothing. */
  async cancel(scope: WorkspaceScope, id: string): Promise<Run> {
    const run = await this.#store.runs.cancel(scope, id);
    this.#signals.announceEnded(id);
    return run;
  }

  /** Unsharing a Thread ends the turns that others have under way in it. */
  async changeThread(scope: WorkspaceScope, id: string, patch: ThreadPatch): Promise<Thread> {
    const { thread, endedRunIds } = await this.#store.threads.change(scope, id, patch);
    for (const runId of endedRunIds) this.#signals.announceEnded(runId);
    return thread;
  }

  /** Records the decision and no more. A worker resumes the Run, under the Run's own Principal. */
  async decide(scope: WorkspaceScope, id: string, callId: string, decision: ApprovalDecision): Promise<Run> {
    const run = await this.#store.approvals.decide(scope, id, callId, decision);
    this.#signals.publish('changed', id);
    return run;
  }
}
