import type { RunEvent, Usage } from '@ambit/contracts';
import { Interruption, type Ending, type Fence, type Store, type WorkspaceScope } from '@ambit/store';
import type { Signals } from '../dispatch/signals.ts';

/** Longer means fewer writes per Run, and text that arrives in larger pieces. */
const COALESCE_MS = 100;

/**
 * Stores what one attempt at a Run produces. The first text is written at once and the rest is
 * coalesced. A write that fails or is fenced off ends the scope, since later ones would leave a gap.
 */
export class RunJournal implements Disposable {
  readonly #store: Store;
  readonly #signals: Signals;
  readonly #scope: WorkspaceScope;
  readonly #fence: Fence;
  #events: RunEvent[] = [];
  #usage: Usage = { inputTokens: 0, outputTokens: 0 };
  #hasText = false;
  #scheduled: Disposable | undefined;
  #writing: Promise<void> = Promise.resolve();

  constructor(store: Store, signals: Signals, scope: WorkspaceScope, fence: Fence) {
    this.#store = store;
    this.#signals = signals;
    this.#scope = scope;
    this.#fence = fence;
  }

  readonly emit = (event: RunEvent): void => {
    const last = this.#events.at(-1);
    if (event.type === 'output.delta' && last?.type === 'output.delta') {
      last.data = { text: last.data.text + event.data.text };
    } else {
      this.#events.push({ ...event });
    }

    if (event.type === 'output.delta' && !this.#hasText) {
      this.#hasText = true;
      this[Symbol.dispose]();
      // After this turn's I/O, so that an answer that has already ended is stored in one write.
      this.#scheduled = setImmediate(this.#writeInBackground);
    } else {
      this.#writeSoon();
    }
  };

  readonly countUsage = (usage: Usage): void => {
    this.#usage.inputTokens += usage.inputTokens;
    this.#usage.outputTokens += usage.outputTokens;
    this.#writeSoon();
  };

  /** Stores all that is buffered and, given an ending, ends the Run in the same commit. */
  write(ending?: Ending): Promise<void> {
    this[Symbol.dispose]();
    return (this.#writing = this.#writing.then(() => this.#send(ending)));
  }

  [Symbol.dispose](): void {
    this.#scheduled?.[Symbol.dispose]();
    this.#scheduled = undefined;
  }

  // On a beat that all of the worker's Runs share, so that their writes share a commit.
  #writeSoon(): void {
    this.#scheduled ??= setTimeout(this.#writeInBackground, COALESCE_MS - (Date.now() % COALESCE_MS));
  }

  readonly #writeInBackground = (): void => {
    this.write().catch((cause: unknown) =>
      this.#scope.end(new Interruption({ kind: 'lease_lost' }, { cause })),
    );
  };

  async #send(ending: Ending | undefined): Promise<void> {
    const events = this.#events;
    const usage = this.#usage;
    if (!ending && events.length + usage.inputTokens + usage.outputTokens === 0) return;
    this.#events = [];
    this.#usage = { inputTokens: 0, outputTokens: 0 };

    if (!(await this.#store.execution.write(this.#scope, this.#fence, { events, usage, ending }))) {
      throw new Interruption({ kind: 'lease_lost' });
    }
    this.#signals.publish(ending ? 'settled' : 'progress', this.#fence.id);
  }
}
