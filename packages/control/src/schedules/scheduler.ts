import { Problem } from '@ambit/contracts';
import type { Logger } from '@ambit/host';
import type { BegunFiring, DueFiring, FiringOutcome, WorkspaceScope } from '@ambit/store';
import { SCHEDULE } from '@ambit/store/system';
import { actAsOwner } from '../access/owners.ts';
import type { Control } from '../control.ts';
import { Loop } from '../dispatch/loop.ts';
import { calendar, GRACE_MS } from './calendar.ts';
import { requestOf } from './schedules.ts';

/** One flush of each batched function. */
const FIRINGS_PER_PASS = 256;
/** How long a dead worker delays its firings. A slow one that overstays it only repeats work. */
const HOLD_MS = 5_000;
/** Bounds the delay when the signal of a change is lost. */
const LONGEST_SLEEP_MS = 2_000;
/** When something is due and could not be taken, because another transaction has its row. */
const SHORTEST_SLEEP_MS = 10;

/**
 * Fires schedules. A firing submits its Run and then moves the schedule on, and whoever repeats it
 * after a crash between the two finds the same Run by its idempotency key.
 */
export class Scheduler {
  readonly #control: Control;
  readonly #log: Logger;

  constructor(control: Control, log: Logger) {
    this.#control = control;
    this.#log = log;
  }

  start(): AsyncDisposable {
    const running = new AsyncDisposableStack();
    const loop = running.use(new Loop('schedules', () => this.pass(), this.#log));
    running.use(this.#control.signals.subscribeToAll('schedules', loop.wake));
    return running;
  }

  /** Answers how long to sleep. */
  async pass(): Promise<number> {
    const { store } = this.#control;
    using scope = store.scopes.enterSystem(SCHEDULE);
    const { due, nextMs } = await store.firings.takeDue(scope, FIRINGS_PER_PASS, HOLD_MS);
    if (due.length === 0)
      return Math.min(Math.max(Math.ceil(nextMs ?? Infinity), SHORTEST_SLEEP_MS), LONGEST_SLEEP_MS);

    const results = await Promise.allSettled(
      due.map((firing) =>
        actAsOwner(this.#control, { ...firing, kind: 'schedule' }, (owner) => this.#fire(owner, firing)),
      ),
    );
    const failed = results.filter((result) => result.status === 'rejected');
    if (failed[0])
      this.#log.warn('Firings will be tried again', { count: failed.length, error: failed[0].reason });
    return 0;
  }

  async #fire(scope: WorkspaceScope, firing: DueFiring): Promise<void> {
    const { firings } = this.#control.store;
    const { dueAt } = firing;
    const begun = await firings.begin(scope, firing);
    if (!begun) return;

    const { spec, nowMs, runId } = begun;
    const missed = !runId && spec.missed === 'skip' && nowMs - dueAt.getTime() > GRACE_MS;
    const outcome = missed ? { reason: 'missed' } : await this.#submit(scope, begun);
    // A late Run stands for every instant up to now. With no Run, those that are not yet missed still count.
    const after = new Date(missed ? nowMs - GRACE_MS : nowMs);
    await firings.finish(scope, firing, outcome, calendar.next(spec, after, dueAt));
  }

  async #submit(
    scope: WorkspaceScope,
    { spec, runId, overlaps, idempotencyKey }: BegunFiring,
  ): Promise<FiringOutcome> {
    if (runId) return { runId };
    if (overlaps && spec.overlap === 'skip') return { reason: 'overlap' };
    try {
      const run = await this.#control.runs.submit(scope, requestOf(spec), { idempotencyKey, waitMs: 0 });
      return { runId: run.id };
    } catch (error) {
      if (error instanceof Problem && error.code !== 'unavailable') return { reason: error.code };
      throw error;
    }
  }
}
