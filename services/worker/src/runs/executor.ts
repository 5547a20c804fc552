import { Problem, type RunError } from '@ambit/contracts';
import { denialError, type Control } from '@ambit/control';
import type { Admission, Leases } from '@ambit/control/system';
import { addLogContext, telemetry, type Logger } from '@ambit/host';
import { Interruption, type Claim } from '@ambit/store';
import { countAttempt, traceAttempt, traceDecision } from '../telemetry/attempts.ts';
import { execute, type Tooling } from './execute.ts';

/** What became of a job. Bull Board shows it, so it holds no content. */
export interface Outcome {
  outcome: 'succeeded' | 'failed' | 'waiting' | 'handed_back' | 'not_held';
  code?: string;
}

/** A Run that has cost this many workers their lease may be what stops them. */
const MOST_LOST_LEASES = 10;
const EXHAUSTED: RunError = {
  code: 'attempts_exhausted',
  message: `The Run lost its worker ${MOST_LOST_LEASES} times.`,
};
const TIMED_OUT: RunError = { code: 'timed_out', message: 'The Run did not finish within its timeout.' };
const INTERNAL: RunError = {
  code: 'internal',
  message: "The Run met an internal error. See the workers' logs.",
};

/** Takes one Run from its id to its end, or back to the queue. */
export class Executor {
  readonly #control: Control;
  readonly #leases: Leases;
  readonly #admission: Admission;
  readonly #tooling: Tooling;
  readonly #leaseMs: number;
  readonly #log: Logger;

  constructor(
    control: Control,
    leases: Leases,
    admission: Admission,
    tooling: Tooling,
    leaseMs: number,
    log: Logger,
  ) {
    this.#control = control;
    this.#leases = leases;
    this.#admission = admission;
    this.#tooling = tooling;
    this.#leaseMs = leaseMs;
    this.#log = log;
  }

  async process(runId: string): Promise<Outcome> {
    const claim = await this.#control.store.lookups.claim(runId, this.#leaseMs);
    if (!claim) return { outcome: 'not_held' };
    addLogContext({ workspaceId: claim.scope.workspaceId ?? undefined });

    if (claim.attempt === 1) telemetry.metrics?.runStarted(claim.ageMs);
    const outcome = await traceAttempt(claim, () =>
      this.#attempt(claim).catch((error: unknown) => this.#settle(claim, error)),
    );
    // A Run that succeeded has no child left, so only its Thread or its parent can be waiting for it.
    if (claim.linked || outcome.outcome !== 'succeeded') this.#admission.notice(runId);
    const durationMs = Math.round(performance.now() - claim.takenAtMs);
    countAttempt(claim, outcome, durationMs);
    this.#log.info('Run attempt ended', { ...outcome, attempt: claim.attempt, durationMs });
    return outcome;
  }

  async #attempt(claim: Claim): Promise<Outcome> {
    const { access, store } = this.#control;
    const decision = access.authorizeWith(claim.facts, claim.scope, 'runs/execute');
    traceDecision(decision);
    if (!decision.granted) return this.#fail(claim, denialError(decision.reason));
    if (claim.lostLeases >= MOST_LOST_LEASES) return this.#fail(claim, EXHAUSTED);

    using scope = store.scopes.enterWorkspace(decision.grant);
    using lease = this.#leases.hold(claim, scope);
    const ending = await execute(this.#control, this.#tooling, { scope, claim, lease });
    return ending.status === 'failed'
      ? { outcome: 'failed', code: ending.error.code }
      : { outcome: ending.status };
  }

  /** For an attempt that stopped short. The scope is gone by now, so only the claim can act. */
  #settle(claim: Claim, error: unknown): Promise<Outcome> {
    if (error instanceof Interruption) {
      const { why, cause } = error;
      if (cause) this.#log.warn('Run could not be written', { error: cause });
      if (why.kind === 'revoked') return this.#fail(claim, denialError(why.reason));
      if (why.kind === 'timed_out') return this.#fail(claim, TIMED_OUT);
      // A cancelled Run has already ended, so for it this changes nothing.
      return this.#handBack(claim, { lost: why.kind === 'lease_lost' });
    }
    if (error instanceof Problem && error.code === 'unavailable')
      return this.#handBack(claim, { lost: true });
    this.#log.error('Run failed unexpectedly', { error });
    return this.#fail(claim, INTERNAL);
  }

  async #fail(claim: Claim, error: RunError): Promise<Outcome> {
    if (!(await claim.fail(error))) return { outcome: 'not_held' };
    this.#control.signals.publish('settled', claim.runId);
    return { outcome: 'failed', code: error.code };
  }

  async #handBack(claim: Claim, how: { lost: boolean }): Promise<Outcome> {
    const dispatch = await claim.release(how);
    if (dispatch === undefined) return { outcome: 'not_held' };
    this.#control.dispatcher.enqueue({ id: claim.runId, dispatch });
    return { outcome: 'handed_back' };
  }
}
