import { telemetry } from '@ambit/host';
import { RECOVER } from '@ambit/store/system';
import type { Control } from '../control.ts';

const PAGE_SIZE = 1_000;
// Too little of either makes a harmless second job, and a false entry in the audit log.
/** Time for a job to reach the queue. */
const ENQUEUE_MS = 2_000;
/** Time for a job that has left the queue to become a claim. */
const CLAIM_MS = 1_500;
/**
 * Looking for lost authority reads every unfinished Run, so a backlog makes it rarer. No Run gains by
 * that: each is checked when it is claimed, and at every step.
 */
const REST_MS_PER_RUN = 0.2;

/** When the queue was looked at, and since when the job at its head had waited. On `performance.now()`. */
interface Sighting {
  atMs: number;
  headSinceMs: number;
}

/**
 * Queues again every Run that has lost its worker or its job.
 *
 * The queue is first in, first out. So a queued Run that was dispatched before the job at its head
 * has no job any more, and the sweep need not ask the queue about each Run of a backlog. It goes by
 * the head of a moment ago, because a job that a worker has just taken is neither waiting nor claimed.
 */
export class RunSweep {
  readonly #control: Pick<Control, 'store' | 'dispatcher'>;
  #recent: Sighting[] = [];
  /** Long ago, until a sighting is old enough to go by. */
  #headSinceMs = -performance.timeOrigin;

  constructor(control: Pick<Control, 'store' | 'dispatcher'>) {
    this.#control = control;
  }

  /** Answers how many Runs it queued again. */
  async pass(): Promise<number> {
    const { store, dispatcher } = this.#control;
    const lostBeforeMs = (await this.#lookAtQueue()) - ENQUEUE_MS;
    using scope = store.scopes.enterSystem(RECOVER);
    let requeued = 0;
    for (let full = true; full;) {
      const dispatches = await store.recovery.requeue(scope, performance.now() - lostBeforeMs, PAGE_SIZE);
      for (const dispatch of dispatches) {
        dispatcher.enqueue(dispatch);
        telemetry.metrics?.recovered(dispatch.reason);
      }
      requeued += dispatches.length;
      full = dispatches.length === PAGE_SIZE;
    }
    return requeued;
  }

  async #lookAtQueue(): Promise<number> {
    const askedAtMs = performance.now();
    const headSinceMs = askedAtMs - (await this.#control.dispatcher.longestWaitMs());
    const atMs = performance.now();
    const isRecent = (sighting: Sighting): boolean => atMs - sighting.atMs < CLAIM_MS;
    this.#headSinceMs = this.#recent.findLast((one) => !isRecent(one))?.headSinceMs ?? this.#headSinceMs;
    this.#recent = [...this.#recent.filter(isRecent), { atMs, headSinceMs }];
    return Math.min(this.#headSinceMs, headSinceMs);
  }
}

/** Ends the Runs that a revoking request missed, or that no request announced. */
export class AuthoritySweep {
  readonly #control: Pick<Control, 'store' | 'revocation'>;
  #restsUntilMs = 0;

  constructor(control: Pick<Control, 'store' | 'revocation'>) {
    this.#control = control;
  }

  /** Answers how many Runs it ended. */
  async pass(): Promise<number> {
    if (performance.now() < this.#restsUntilMs) return 0;
    const { store, revocation } = this.#control;
    using scope = store.scopes.enterSystem(RECOVER);
    const subjects = await store.revocation.liveSubjects(scope, {});
    this.#restsUntilMs =
      performance.now() + REST_MS_PER_RUN * subjects.reduce((sum, { runs }) => sum + runs, 0);
    return await revocation.endUnauthorized(scope, subjects);
  }
}
