import { Roster } from '@ambit/host';
import { Worker, type Job } from 'bullmq';

const RETRY_MS = 500;
/** A run of waiting jobs is fetched in about this many round trips. Fewer would ask for more that are not there. */
const TRIPS = 3;

/**
 * BullMQ's own loop fetches one job per round trip, and starts none until the queue is empty. This one
 * starts each job as it comes, and asks for several at once when they come in numbers.
 */
export class BurstWorker extends Worker<unknown> {
  readonly #lanes = new Roster<Promise<void>>();
  #laneEnded: (() => void) | undefined;
  #tokens = 0;

  /** Needs `autorun: false`, since the base constructor would call this before the fields above exist. */
  override async run(): Promise<void> {
    this.running = true;
    this.lockManager.start();
    await Promise.all([(this.mainLoopRunning = this.#fetchUntilClosed()), this.startStalledCheckTimer()]);
  }

  async #fetchUntilClosed(): Promise<void> {
    let usual = 0;
    let misses = 0;
    while (!this.closing) {
      if (this.#room() === 0) {
        await new Promise<void>((resolve) => (this.#laneEnded = resolve));
      } else if (await this.#fetch({ block: true })) {
        usual = await this.#fetchRest(usual);
        misses = 0;
      } else if (++misses > 1) {
        // A queue that an operator has limited answers at once, without waiting for a job.
        await Promise.all([this.delay(1), this['waitForRateLimit']()]);
      }
    }
    await Promise.all(this.#lanes.members());
  }

  /** Answers how many jobs there were, with the first. */
  async #fetchRest(usual: number): Promise<number> {
    for (let found = 1; ;) {
      const asked = this.closing ? 0 : Math.min(this.#room(), Math.ceil(Math.max(usual, found) / TRIPS));
      const fetched = await Promise.all(Array.from({ length: asked }, () => this.#fetch({ block: false })));
      const got = fetched.filter(Boolean).length;
      found += got;
      if (got === 0 || got < asked) return found;
    }
  }

  #room(): number {
    return this.concurrency - this.#lanes.size;
  }

  async #fetch(how: { block: boolean }): Promise<boolean> {
    try {
      const job: Job<unknown> | undefined = await this.getNextJob(`${this.id}:${this.#tokens++}`, how);
      if (!job) return false;
      const lane = this.#lanes.add(
        this.#process(job).finally(() => {
          lane[Symbol.dispose]();
          this.#laneEnded?.();
        }),
      );
      return true;
    } catch (error) {
      if (this.closing) return false;
      this.emit('error', error as Error);
      await this.delay(RETRY_MS);
      return false;
    }
  }

  /** Finishing a job fetches the next in the same call, if one waits. */
  async #process(first: Job<unknown>): Promise<void> {
    try {
      for (let job: Job<unknown> | void = first; job;) job = await this.processJob(job, job.token!);
    } catch (error) {
      this.emit('error', error as Error);
    }
  }
}
