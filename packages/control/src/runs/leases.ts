import { Roster } from '@ambit/host';
import { Interruption, type Claim, type Facts, type WorkspaceScope } from '@ambit/store';
import type { Access } from '../access/access.ts';
import type { Signals } from '../dispatch/signals.ts';

/** Bounds how long a Run goes on after a revocation whose signal was lost. */
const LONGEST_BEAT_MS = 3_000;
const BEATS_PER_LEASE = 5;
/** A worker gives up after this share of a lease without a renewal, two beats before anyone may take over. */
const GIVE_UP_SHARE = 0.6;

/** One Run that this worker holds. */
export class Lease implements Disposable {
  readonly #access: Access;
  readonly #claim: Claim;
  readonly #scope: WorkspaceScope;
  readonly #giveUpAfterMs: number;
  readonly #resources: Disposable[];
  /** When the last check that kept both the lease and the authority was sent. */
  #goodAtMs: number;
  #draining = false;
  #fresh: { facts: Facts | undefined } | undefined;

  constructor(access: Access, signals: Signals, held: Roster<Lease>, claim: Claim, scope: WorkspaceScope) {
    this.#access = access;
    this.#claim = claim;
    this.#scope = scope;
    this.#giveUpAfterMs = claim.leaseMs * GIVE_UP_SHARE;
    this.#goodAtMs = claim.takenAtMs;
    this.#resources = [
      held.add(this),
      setTimeout(() => this.interrupt('timed_out'), claim.remainingMs),
      signals.subscribe('stop', claim.runId, () => this.interrupt('cancelled')),
      // A check that fails here is made again at the next beat.
      signals.subscribe(
        'authority',
        scope.tenantId,
        () => void access.confirm(scope, 'runs/execute').catch(() => {}),
      ),
    ];
  }

  /**
   * Lends the next check some facts that came with another read, which saves it a round trip. They
   * lapse as soon as anything is waited for, so they are never older than a check's own would be.
   */
  offer(facts: Facts | undefined): void {
    this.#fresh = { facts };
    // Called from a promise callback, this runs once no more of those are pending.
    process.nextTick(() => (this.#fresh = undefined));
  }

  /** Call before every step. Rejects unless the Principal has the authority now and this worker has the Run. */
  readonly check = async (): Promise<void> => {
    const fresh = this.#fresh;
    this.#fresh = undefined;
    if (fresh) this.#access.confirmWith(fresh.facts, this.#scope, 'runs/execute');
    else await this.#access.confirm(this.#scope, 'runs/execute');
    this.#giveUpIfStale();
    if (this.#scope.ended) throw this.#scope.ended;
  };

  /** Call before every step. Handing a Run back between steps repeats nothing and leaves no outcome unknown. */
  readonly checkWorker = (): void => {
    if (this.#draining) throw new Interruption({ kind: 'shutting_down' });
  };

  /** Lets the steps under way end, and no other start. */
  drain(): void {
    this.#draining = true;
  }

  /** Renews the lease and checks the authority. A Run that manages neither for too long is given up. */
  async beat(): Promise<void> {
    this.#giveUpIfStale();
    if (this.#scope.ended) return;
    const sentAtMs = performance.now();
    const [renewed, confirmed] = await Promise.allSettled([
      this.#claim.renew(),
      this.#access.confirm(this.#scope, 'runs/execute'),
    ]);
    if (renewed.status === 'rejected') return;
    if (!renewed.value) this.interrupt('lease_lost');
    else if (confirmed.status === 'fulfilled') this.#goodAtMs = Math.max(this.#goodAtMs, sentAtMs);
  }

  interrupt(kind: 'timed_out' | 'cancelled' | 'lease_lost' | 'shutting_down'): void {
    if (!this.#scope.ended) this.#scope.end(new Interruption({ kind }));
  }

  [Symbol.dispose](): void {
    for (const resource of this.#resources) resource[Symbol.dispose]();
  }

  #giveUpIfStale(): void {
    if (performance.now() - this.#goodAtMs > this.#giveUpAfterMs) this.interrupt('lease_lost');
  }
}

/** All of a worker's leases. They beat together, so that their renewals share a commit. */
export class Leases implements Disposable {
  readonly #access: Access;
  readonly #signals: Signals;
  readonly #held = new Roster<Lease>();
  readonly #timer: NodeJS.Timeout;
  #shuttingDown = false;

  constructor(access: Access, signals: Signals, leaseMs: number) {
    this.#access = access;
    this.#signals = signals;
    this.#timer = setInterval(() => void this.beat(), Math.min(leaseMs / BEATS_PER_LEASE, LONGEST_BEAT_MS));
  }

  /** Ends the scope when the Run is cancelled, revoked, timed out or lost, or the worker stops. */
  hold(claim: Claim, scope: WorkspaceScope): Lease {
    const lease = new Lease(this.#access, this.#signals, this.#held, claim, scope);
    if (this.#shuttingDown) lease.interrupt('shutting_down');
    else if (claim.remainingMs <= 0) lease.interrupt('timed_out');
    return lease;
  }

  async beat(): Promise<void> {
    await Promise.all(this.#held.members().map((lease) => lease.beat()));
  }

  /** Each Run is handed back once its present step has ended, and any that is claimed from now on at once. */
  drain(): void {
    this.#shuttingDown = true;
    for (const lease of this.#held.members()) lease.drain();
  }

  /** For the Runs whose step outlasts the grace period. */
  handBackAll(): void {
    for (const lease of this.#held.members()) lease.interrupt('shutting_down');
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
  }
}
