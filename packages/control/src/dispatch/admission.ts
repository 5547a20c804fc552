import type { Logger } from '@ambit/host';
import type { Heartbeat } from '@ambit/store';
import { DISPATCH } from '@ambit/store/system';
import type { Control } from '../control.ts';

const ADMIT_AT_ONCE = 500;

/**
 * Gives a job to the Runs that could not have one when they were stored: those that wait for a slot, a
 * Thread's next turn, a Run whose approvals are decided, a parent whose children have ended. PostgreSQL
 * decides whose turn it is. One pass runs at a time, and serves all that was asked for meanwhile.
 */
export class Admission implements Disposable {
  readonly #control: Control;
  readonly #log: Logger;
  readonly #subscriptions = new DisposableStack();
  readonly #changed = new Set<string>();
  /** Whether the last pass left Runs held. Until one does, a freed slot costs nothing. */
  #moreHeld = false;
  #slotFreed = false;
  #asked = false;
  #passing = false;

  constructor(control: Control, log: Logger) {
    this.#control = control;
    this.#log = log;
    this.#subscriptions.use(control.signals.subscribeToAll('changed', this.notice));
    this.#subscriptions.use(control.signals.subscribeToAll('held', this.#ask));
  }

  /** Call after a commit that ended, parked or approved a Run on which others may depend. */
  readonly notice = (runId: string): void => {
    this.#changed.add(runId);
    this.#ask();
  };

  slotFreed(): void {
    this.#slotFreed = true;
    if (this.#moreHeld) this.#ask();
  }

  /** One pass. With `'any'` it finds whatever a lost notice left behind, and approvals that have expired. */
  async pass(changed: readonly string[] | 'any', heartbeat?: Heartbeat): Promise<void> {
    const { store, signals, dispatcher } = this.#control;
    using scope = store.scopes.enterSystem(DISPATCH);
    if (changed === 'any' || changed.length > 0) {
      for (const runId of await store.admission.advance(scope, changed)) signals.announceEnded(runId);
    }
    for (let full = true; full;) {
      this.#slotFreed = false;
      const { admitted, moreHeld } = await store.admission.admit(scope, ADMIT_AT_ONCE, heartbeat);
      for (const dispatch of admitted) dispatcher.enqueue(dispatch);
      if (moreHeld && !this.#moreHeld) {
        // The other workers must know too, and a slot that was freed during the pass has asked for none.
        signals.announceHeld();
        if (this.#slotFreed) this.#ask();
      }
      this.#moreHeld = moreHeld;
      full = admitted.length === ADMIT_AT_ONCE;
    }
  }

  /** Up to `most` Runs to start at once, of Tenants that run fewer than `share`. */
  async overflow(most: number, share: number): Promise<string[]> {
    const { store, dispatcher } = this.#control;
    using scope = store.scopes.enterSystem(DISPATCH);
    const { admitted, runIds } = await store.admission.overflow(scope, most, share);
    // Every admitted Run has a job, whether or not this worker goes on to claim it.
    for (const dispatch of admitted) dispatcher.enqueue(dispatch);
    return runIds;
  }

  [Symbol.dispose](): void {
    this.#subscriptions.dispose();
  }

  readonly #ask = (): void => {
    this.#asked = true;
    if (!this.#passing) void this.#drain();
  };

  async #drain(): Promise<void> {
    this.#passing = true;
    // Lets the other Runs of the same commit or message join the pass.
    await new Promise<void>((resolve) => setImmediate(resolve));
    while (this.#asked && !this.#subscriptions.disposed) {
      const changed = [...this.#changed];
      this.#changed.clear();
      this.#asked = false;
      await this.pass(changed).catch((error: unknown) =>
        this.#log.warn('Admission is left to the sweep', { error }),
      );
    }
    this.#passing = false;
  }
}
