import { randomUUID } from 'node:crypto';
import { Roster, settlesWithin, type Logger } from '@ambit/host';
import type { Admission } from './admission.ts';

export interface SlotSettings {
  concurrency: number;
  leaseMs: number;
}

const HEARTBEATS_PER_LEASE = 5;
/** How long a stopping worker tries to withdraw its slots. Failing that, they lapse with its heartbeat. */
const LEAVE_MS = 1_000;
/** A Run that has held its slot this long counts as slow. */
const SLOW_MS = 2_000;
const OVERFLOW_EVERY_MS = 250;
/** This many Tenants must all be slow before the spare slots are gone too. */
const SPARE_SHARES = 4;

/**
 * The Runs that one worker executes. It tells admission how many it can take, and when one has ended.
 *
 * While it is full and at least half of its Runs are slow, it starts Runs of Tenants that have next to
 * nothing running on a few spare slots. These are a loan: no job starts until the worker is below its
 * concurrency again, so no one Tenant ever has more than that.
 */
export class Slots<Outcome> implements AsyncDisposable {
  readonly #id = randomUUID();
  readonly #admission: Admission;
  readonly #execute: (runId: string) => Promise<Outcome>;
  readonly #settings: SlotSettings;
  readonly #log: Logger;
  readonly #busy = new Roster<{ execution: Promise<Outcome>; sinceMs: number }>();
  readonly #timers: NodeJS.Timeout[];
  #freed: PromiseWithResolvers<void> | undefined;
  #jobsStarted = 0;
  #heartbeat: Promise<void> | undefined;
  #overflowing = false;
  #draining = false;

  constructor(
    admission: Admission,
    execute: (runId: string) => Promise<Outcome>,
    settings: SlotSettings,
    log: Logger,
  ) {
    this.#admission = admission;
    this.#execute = execute;
    this.#settings = settings;
    this.#log = log;
    this.#timers = [
      setInterval(() => void this.beat(), settings.leaseMs / HEARTBEATS_PER_LEASE),
      setInterval(() => void this.#overflow(), OVERFLOW_EVERY_MS),
    ];
  }

  /** Executes a job's Run. Undefined when the worker began to stop first, which leaves the Run to the sweep. */
  async take(runId: string): Promise<Outcome | undefined> {
    while (this.#busy.size >= this.#settings.concurrency) {
      await (this.#freed ??= Promise.withResolvers()).promise;
      if (this.#draining) return undefined;
    }
    this.#jobsStarted += 1;
    return this.#start(runId);
  }

  /** A worker that is stopping offers only the slots in use, so its Runs take no room from the others. */
  beat(): Promise<void> {
    const slots = this.#draining ? this.#busy.size : this.#settings.concurrency;
    return (this.#heartbeat ??= this.#offer(slots, this.#settings.leaseMs).finally(() => {
      this.#heartbeat = undefined;
    }));
  }

  /** Starts nothing more on spare slots, and resolves once every Run under way has ended. */
  async drain(): Promise<void> {
    this.#draining = true;
    this.#wake();
    void this.beat();
    await Promise.allSettled(this.#busy.members().map(({ execution }) => execution));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    await settlesWithin(
      LEAVE_MS,
      Promise.resolve(this.#heartbeat).then(() => this.#offer(0, 0)),
    );
  }

  #offer(slots: number, forMs: number): Promise<void> {
    return this.#admission
      .pass([], { workerId: this.#id, slots, forMs })
      .catch((error: unknown) => void this.#log.warn('Heartbeat failed', { error }));
  }

  #start(runId: string): Promise<Outcome> {
    const execution = this.#execute(runId).finally(() => {
      slot[Symbol.dispose]();
      this.#wake();
      this.#admission.slotFreed();
    });
    const slot = this.#busy.add({ execution, sinceMs: performance.now() });
    return execution;
  }

  #wake(): void {
    this.#freed?.resolve();
    this.#freed = undefined;
  }

  #isStalled(): boolean {
    const { concurrency } = this.#settings;
    if (this.#draining || this.#busy.size < concurrency) return false;
    const middle = this.#busy.members()[Math.ceil(concurrency / 2) - 1]!;
    return performance.now() - middle.sinceMs >= SLOW_MS;
  }

  async #overflow(): Promise<void> {
    if (this.#overflowing || !this.#isStalled()) return;
    const { concurrency } = this.#settings;
    const share = Math.ceil(concurrency / 8 / SPARE_SHARES);
    const spare = concurrency + share * SPARE_SHARES - this.#busy.size;
    if (spare <= 0) return;

    this.#overflowing = true;
    const jobsStarted = this.#jobsStarted;
    try {
      const runIds = await this.#admission.overflow(spare, share);
      // A job that started meanwhile may have used up a Tenant's share.
      if (this.#jobsStarted !== jobsStarted || !this.#isStalled()) return;
      // Whoever executes a Run reports its failure.
      for (const runId of runIds)
        this.#start(runId).then(
          () => this.#overflow(),
          () => {},
        );
    } catch (error) {
      this.#log.warn('Overflow failed', { error });
    } finally {
      this.#overflowing = false;
    }
  }
}
