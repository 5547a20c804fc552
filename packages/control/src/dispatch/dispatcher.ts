import { setTimeout as sleep } from 'node:timers/promises';
import type { Dispatch } from '@ambit/store';
import type { Queue } from 'bullmq';
import type { QueueBackend } from './backend.ts';

export const RUNS_QUEUE = 'runs';
export const RECONCILE_QUEUE = 'reconcile';

/** A job names a Run and nothing else. */
export interface RunJob {
  runId: string;
}

const SCHEDULER_ID = 'reconcile';
const BULK_JOBS = 500;
const BUFFERED_JOBS = 50_000;
/** Each iteration has a fixed cost, so a burst of changes shares a few. The first change waits for nothing. */
const NUDGE_GAP_MS = 100;
/** Enough finished jobs for Bull Board to show what happened lately. */
const KEPT_JOBS = 200;
/** Trimming the finished jobs reads them all, so only one job in this many does it. */
const TRIM_EVERY = 32;
/** How late the repeatable job may be before it counts as lost. */
const SCHEDULER_SLACK_MS = 10_000;

/** Puts wake-ups on the queues. Losing one loses nothing: the stored row is the truth, and the sweep finds it. */
export class Dispatcher {
  readonly runs: Queue<RunJob>;
  readonly reconcile: Queue<Record<string, never>>;
  readonly #backend: QueueBackend;
  readonly #waiting: Dispatch[] = [];
  #sending: Promise<void> | undefined;
  #nudging: Promise<unknown> | undefined;
  #nudgeAgain = false;
  #jobsSent = 0;

  constructor(backend: QueueBackend) {
    this.#backend = backend;
    this.runs = backend.queue(RUNS_QUEUE, { removeOnFail: KEPT_JOBS });
    this.reconcile = backend.queue(RECONCILE_QUEUE, { removeOnComplete: 50, removeOnFail: 50 });
  }

  /** Returns at once, whether or not the queue is up. */
  enqueue(dispatch: Dispatch): void {
    if (this.#waiting.length < BUFFERED_JOBS) this.#waiting.push(dispatch);
    this.#sending ??= this.#send();
  }

  /** Asks for a reconciliation now, so that a change need not wait for the repeatable job. */
  nudgeReconciler(): void {
    this.#nudgeAgain = this.#nudging !== undefined;
    this.#nudging ??= this.reconcile
      .add('reconcile after a change', {})
      .catch(this.#backend.report)
      .then(() => sleep(NUDGE_GAP_MS))
      .finally(() => {
        this.#nudging = undefined;
        if (this.#nudgeAgain) this.nudgeReconciler();
      });
  }

  /** Creates the repeatable job, and again whenever the queue has lost it. */
  async scheduleReconciler(everyMs: number): Promise<void> {
    const scheduler = await this.reconcile.getJobScheduler(SCHEDULER_ID);
    if (scheduler?.every === everyMs && (scheduler.next ?? 0) > Date.now() - SCHEDULER_SLACK_MS) return;
    await this.reconcile.upsertJobScheduler(
      SCHEDULER_ID,
      { every: everyMs },
      { name: 'reconcile', data: {} },
    );
  }

  /** How long the job at the head of the Runs queue has waited. 0 when none waits. */
  async longestWaitMs(): Promise<number> {
    const [oldest] = await this.runs.getWaiting(0, 0);
    return oldest ? Math.max(0, Date.now() - oldest.timestamp) : 0;
  }

  async close(): Promise<void> {
    await Promise.all([this.#sending, this.#nudging]);
    await Promise.all([this.runs.close(), this.reconcile.close()]);
  }

  async #send(): Promise<void> {
    // Lets the other Runs of the same commit join the first bulk.
    await Promise.resolve();
    while (this.#waiting.length > 0) {
      const jobs = this.#waiting.splice(0, BULK_JOBS).map(({ id, dispatch }) => ({
        name: 'run',
        data: { runId: id },
        opts: {
          // BullMQ silently drops a job whose id it has seen, so every dispatch has an id of its own.
          jobId: `${id}-${dispatch}`,
          removeOnComplete: this.#jobsSent++ % TRIM_EVERY === 0 ? KEPT_JOBS : undefined,
        },
      }));
      await this.runs.addBulk(jobs).catch(this.#backend.report);
    }
    this.#sending = undefined;
  }
}
