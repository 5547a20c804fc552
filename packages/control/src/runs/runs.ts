import { isFinal, Problem, type Condition, type DeploymentState, type Run } from '@ambit/contracts';
import { addLogContext } from '@ambit/host';
import { missingPermission, type Store, type Submission, type WorkspaceScope } from '@ambit/store';
import type { Dispatcher } from '../dispatch/dispatcher.ts';
import type { Signals } from '../dispatch/signals.ts';
import type { RunReaders } from './readers.ts';

export interface SubmitOptions {
  idempotencyKey?: string;
  /** How long to wait for the Run to settle before answering. */
  waitMs: number;
}

function notServing(agent: string, state: DeploymentState, conditions: Condition[]): Problem {
  if (state === 'stopped')
    return new Problem('deployment_stopped', `The Deployment of "${agent}" is stopped.`);
  const why = conditions.find((condition) => !condition.status)?.message ?? 'No worker has checked it yet.';
  return new Problem('deployment_not_ready', `The Deployment of "${agent}" has never been ready. ${why}`);
}

/** Starts and stops Runs for a caller. */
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
    const submitted = await this.#store.submissions.submit(scope, submission, options.idempotencyKey);
    if (submitted.outcome === 'no_agent') throw new Problem('not_found', 'agent: no such Agent.');
    if (submitted.outcome === 'not_serving')
      throw notServing(submission.agent, submitted.state, submitted.conditions);
    if (submitted.outcome === 'key_reused') {
      throw new Problem(
        'idempotency_key_reused',
        'This Idempotency-Key was already used with another request.',
      );
    }

    const { run } = submitted;
    addLogContext({ runId: run.id });
    if (submitted.outcome === 'created') this.#dispatcher.enqueue({ id: run.id, dispatch: 1 });
    try {
      return await this.#readers.read(scope, run.id, options.waitMs, run);
    } catch (error) {
      if (error instanceof Problem && error.code === 'unavailable') return run;
      throw error;
    }
  }

  /** A new Run with the same request, under the caller's own scope and on the Revision that is active now. */
  async retry(scope: WorkspaceScope, id: string, options: SubmitOptions): Promise<Run> {
    const { agent, input, metadata, timeoutSeconds, status } = await this.#readers.read(scope, id, 0);
    if (input === null) throw missingPermission('runs/read-all');
    if (!isFinal(status))
      throw new Problem('run_not_finished', `The Run is ${status}. Cancel it or let it end.`);
    return this.submit(
      scope,
      { agent, input, metadata: metadata ?? undefined, timeoutSeconds, retryOf: id },
      options,
    );
  }

  /** Cancelling a Run that has ended changes nothing. */
  async cancel(scope: WorkspaceScope, id: string): Promise<Run> {
    const run = await this.#store.runs.cancel(scope, id);
    this.#signals.announceEnded(id);
    return run;
  }
}
