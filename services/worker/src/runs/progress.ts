import type { Step } from '@ambit/agent';
import type { Job } from 'bullmq';

/** A Run that ends sooner than this costs the queue nothing for its progress. */
const REPORT_EVERY_MS = 1_000;

/** Counts only, since Bull Board shows it. */
interface Tally {
  modelAnswers: number;
  toolCalls: number;
  toolResults: number;
}

const COUNTED: Partial<Record<Step['type'], keyof Tally>> = {
  answer: 'modelAnswers',
  call: 'toolCalls',
  result: 'toolResults',
};

interface Watched {
  /** Cleared at the end, since a Map that turns over this fast carries its values into V8's old generation. */
  job: Job<unknown> | undefined;
  sinceMs: number;
  tally: Tally;
  reported: boolean;
}

/** Writes the progress of slow Runs to their jobs, when it has changed. */
export class JobProgress implements Disposable {
  readonly #watched = new Map<string, Watched>();
  readonly #timer = setInterval(() => void this.#report(), REPORT_EVERY_MS);
  #reporting = false;

  watch(runId: string, job: Job<unknown>): Disposable | undefined {
    // A second job for a Run that is under way here will not get it.
    if (this.#watched.has(runId)) return undefined;
    const tally = { modelAnswers: 0, toolCalls: 0, toolResults: 0 };
    const watched: Watched = { job, sinceMs: performance.now(), tally, reported: false };
    this.#watched.set(runId, watched);
    return {
      [Symbol.dispose]: () => {
        this.#watched.delete(runId);
        watched.job = undefined;
      },
    };
  }

  count(runId: string, step: Step): void {
    const watched = this.#watched.get(runId);
    const counter = COUNTED[step.type];
    if (!watched || !counter) return;
    watched.tally[counter] += 1;
    watched.reported = false;
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
  }

  /** One write at a time, so that progress never crowds out the queue's own work. */
  async #report(): Promise<void> {
    if (this.#reporting) return;
    this.#reporting = true;
    for (const watched of this.#watched.values()) {
      if (watched.reported || performance.now() - watched.sinceMs < REPORT_EVERY_MS) continue;
      watched.reported = true;
      // The job may have been removed, or the queue be down. Neither matters to the Run.
      await watched.job?.updateProgress({ ...watched.tally }).catch(() => {});
    }
    this.#reporting = false;
  }
}
