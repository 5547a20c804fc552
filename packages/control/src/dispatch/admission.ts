import type { Logger } from '@ambit/host';
import { DISPATCH } from '@ambit/store/system';
import type { Control } from '../control.ts';

const ADMIT_AT_ONCE = 500;

/**
 * Gives a job to the Runs that could not have one when they were stored: a Thread's next turn, a Run
 * whose approvals are decided, a parent whose children have ended. One pass runs at a time, and
 * serves all that was asked for meanwhile.
 */
export class Admission implements Disposable {
  readonly #control: Control;
  readonly #log: Logger;
  readonly #subscription: Disposable;
  readonly #changed = new Set<string>();
  #passing = false;

  constructor(control: Control, log: Logger) {
    this.#control = control;
    this.#log = log;
    this.#subscription = control.signals.subscribeToAll('changed', this.notice);
  }

  /** Call after a commit that ended, parked or approved a Run on which others may depend. */
  readonly notice = (runId: string): void => {
    this.#changed.add(runId);
    if (!this.#passing) void this.#drain();
  };

  /** One pass. With `'any'` it finds whatever a lost notice left behind, and approvals that have expired. */
  async pass(changed: readonly string[] | 'any'): Promise<void> {
    const { store, signals, dispatcher } = this.#control;
    using scope = store.scopes.enterSystem(DISPATCH);
    for (const runId of await store.admission.advance(scope, changed)) signals.announceEnded(runId);
    for (let full = true; full;) {
      const admitted = await store.admission.admit(scope, ADMIT_AT_ONCE);
      for (const dispatch of admitted) dispatcher.enqueue(dispatch);
      full = admitted.length === ADMIT_AT_ONCE;
    }
  }

  [Symbol.dispose](): void {
    this.#subscription[Symbol.dispose]();
  }

  async #drain(): Promise<void> {
    this.#passing = true;
    // Lets the other Runs of the same commit or message join the pass.
    await new Promise<void>((resolve) => setImmediate(resolve));
    while (this.#changed.size > 0) {
      const changed = [...this.#changed];
      this.#changed.clear();
      await this.pass(changed).catch((error: unknown) =>
        this.#log.warn('Admission is left to the sweep', { error }),
      );
    }
    this.#passing = false;
  }
}
