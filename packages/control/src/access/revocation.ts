import type { Logger } from '@ambit/host';
import type { AdministrationScope, Affected, LiveSubject, Store, SystemScope } from '@ambit/store';
import type { Signals } from '../dispatch/signals.ts';
import { denialError, type Access } from './access.ts';

/** Runs per transaction. Their rows are locked meanwhile, and a worker's flush may be waiting for one. */
const DENY_AT_ONCE = 500;

/** Carries a loss of authority to the work that was using it. */
export class Revocation {
  readonly #store: Store;
  readonly #access: Access;
  readonly #signals: Signals;
  readonly #log: Logger;

  constructor(store: Store, access: Access, signals: Signals, log: Logger) {
    this.#store = store;
    this.#access = access;
    this.#signals = signals;
    this.#log = log;
  }

  /**
   * Call after committing a change that may have taken authority away. Workers and open streams check
   * again at once, and by the time this resolves the Runs that lost their authority have ended, so
   * giving it back cannot revive them.
   *
   * It never rejects: the change stands, and the workers' own checks and the sweep do the same work.
   */
  async enforce(scope: AdministrationScope, affected: Affected & { tenantId: string }): Promise<void> {
    this.#signals.publish('authority', affected.tenantId);
    try {
      await this.endUnauthorized(scope, await this.#store.revocation.liveSubjects(scope, affected));
    } catch (error) {
      this.#log.warn('Revoked Runs are left to the workers', { error });
    }
  }

  /** Decides afresh for each subject, and fails the Runs of those refused. */
  async endUnauthorized(
    scope: AdministrationScope | SystemScope<'recover'>,
    subjects: LiveSubject[],
  ): Promise<number> {
    const { revocation } = this.#store;
    const decided = await Promise.all(
      subjects.map(async (subject) => ({
        subject,
        decision: await this.#access.authorize(subject, 'runs/execute'),
      })),
    );

    let ended = 0;
    for (const { subject, decision } of decided) {
      if (decision.granted) continue;
      let runIds: string[];
      do {
        runIds = await revocation.deny(scope, subject, denialError(decision.reason), DENY_AT_ONCE);
        for (const runId of runIds) this.#signals.announceEnded(runId);
        ended += runIds.length;
      } while (runIds.length === DENY_AT_ONCE);
    }
    return ended;
  }
}
