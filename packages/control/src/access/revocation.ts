import { Problem } from '@ambit/contracts';
import { telemetry, type Logger } from '@ambit/host';
import type { AdministrationScope, Affected, Facts, LiveSubject, Store, SystemScope } from '@ambit/store';
import type { Signals } from '../dispatch/signals.ts';
import { denialError, type Access } from './access.ts';
import { OWNER_NEEDS } from './proxies.ts';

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
   * again at once, and by the time this resolves the Runs that lost their authority have ended.
   *
   * It never rejects: the change stands, and the workers, the sweep or `beforeRestoring` end what is left.
   */
  async enforce(scope: AdministrationScope, affected: Affected & { tenantId: string }): Promise<void> {
    this.#signals.publish('authority', affected.tenantId);
    const committedAtMs = performance.now();
    try {
      const ended = await this.#carryOut(scope, affected);
      if (ended > 0) telemetry.metrics?.revoked(performance.now() - committedAtMs);
    } catch (error) {
      this.#log.warn('Revoked Runs are left to the workers', { error });
    }
  }

  /**
   * Call before a change that may give authority back, and make the change only if this resolves. A Run
   * can outlast its revocation: the revoking request may have died, or the Run was stored just after it.
   */
  async beforeRestoring(scope: AdministrationScope, affected: Affected): Promise<void> {
    try {
      await this.#carryOut(scope, affected);
    } catch (cause) {
      const detail =
        'Runs that lost their authority could not be ended first, so nothing was changed. Try again.';
      throw new Problem('unavailable', detail, { cause });
    }
  }

  /** For a change that no caller asked for, such as a group mapping's. All it can do is fail Runs. */
  enterFor(facts: Facts): AdministrationScope {
    return this.#store.scopes.enterAdministration(this.#access.grantToEndRuns(facts));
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
        telemetry.metrics?.runsStopped(decision.reason, runIds.length);
        telemetry.metrics?.denied('run', decision.reason, runIds.length);
        ended += runIds.length;
      } while (runIds.length === DENY_AT_ONCE);
    }
    return ended;
  }

  /** Decides afresh for each owner of schedules or webhooks, and suspends those of the refused. Answers how many. */
  async suspendUnauthorized(
    scope: AdministrationScope | SystemScope<'recover'>,
    affected: Affected,
  ): Promise<number> {
    const { suspensions } = this.#store;
    const owners = await suspensions.liveOwners(scope, affected);
    const decisions = await Promise.all(
      owners.map((owner) => this.#access.authorize(owner, OWNER_NEEDS[owner.kind])),
    );
    let suspended = 0;
    for (const [index, decision] of decisions.entries())
      if (!decision.granted) suspended += await suspensions.suspend(scope, owners[index]!, decision.reason);
    return suspended;
  }

  /** Answers how many Runs it ended. */
  async #carryOut(scope: AdministrationScope, affected: Affected): Promise<number> {
    const ended = await this.endUnauthorized(
      scope,
      await this.#store.revocation.liveSubjects(scope, affected),
    );
    await this.suspendUnauthorized(scope, affected);
    return ended;
  }
}
