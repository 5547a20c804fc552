import type { Logger } from '@ambit/host';

const RETRY_MS = 1_000;

/** Repeats a pass, which answers how long to sleep. A wake-up during a pass brings another straight after. */
export class Loop implements AsyncDisposable {
  readonly #running: Promise<void>;
  #woken: PromiseWithResolvers<void> = Promise.withResolvers();
  #stopped = false;

  constructor(name: string, pass: () => Promise<number>, log: Logger) {
    this.#running = this.#run(name, pass, log);
  }

  readonly wake = (): void => this.#woken.resolve();

  /** Waits for the pass under way. */
  [Symbol.asyncDispose](): Promise<void> {
    this.#stopped = true;
    this.wake();
    return this.#running;
  }

  async #run(loop: string, pass: () => Promise<number>, log: Logger): Promise<void> {
    while (!this.#stopped) {
      this.#woken = Promise.withResolvers();
      const sleepMs = await pass().catch((error: unknown) => {
        if (!this.#stopped) log.warn('Pass failed', { loop, error });
        return RETRY_MS;
      });
      using _timer = setTimeout(this.wake, sleepMs);
      await this.#woken.promise;
    }
  }
}
