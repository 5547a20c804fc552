import type { Logger } from '@ambit/host';
import { Interruption, type CheckResult, type Store, type SystemScope } from '@ambit/store';
import { RECONCILE } from '@ambit/store/system';
import type { WorkerKeys } from '../tools/open-tool-server.ts';
import { Inspection, PROBE_TIMEOUT_MS, type Probes } from './inspection.ts';
import { observe } from './observe.ts';

export interface Iteration {
  checked: number;
  changed: number;
}

const PAGE_SIZE = 1_000;
const HOLD_MS = 4 * PROBE_TIMEOUT_MS;

/** Brings every Deployment's status in line with its desired state. */
export class Reconciler {
  readonly #store: Store;
  readonly #keys: WorkerKeys;
  readonly #probes: Probes;
  readonly #log: Logger;
  readonly #open = new Set<SystemScope>();

  constructor(store: Store, keys: WorkerKeys, probes: Probes, log: Logger) {
    this.#store = store;
    this.#keys = keys;
    this.#probes = probes;
    this.#log = log;
  }

  /**
   * One pass over the Deployments that are due, in all Workspaces, under one system scope. Each
   * result is written as soon as it is known, so a Deployment never waits for another's Provider.
   */
  async iterate(): Promise<Iteration> {
    using scope = this.#store.scopes.enterSystem(RECONCILE);
    const inspection = new Inspection(this.#probes, this.#keys, scope.signal);
    const iteration = { checked: 0, changed: 0 };
    const found: CheckResult[] = [];
    const checks: Promise<void>[] = [];
    let writing = Promise.resolve();

    const writeFound = async (): Promise<void> => {
      if (found.length > 0) iteration.changed += await this.#record(scope, found.splice(0, PAGE_SIZE));
    };

    this.#open.add(scope);
    try {
      for (let full = true; full;) {
        const due = await this.#store.reconciliation.takeDue(scope, PAGE_SIZE, HOLD_MS);
        full = due.length === PAGE_SIZE;
        iteration.checked += due.length;
        for (const check of due) {
          const checked = inspection.findings(check).then((findings) => {
            found.push(observe(check, findings, new Date()));
            return (writing = writing.catch(() => {}).then(writeFound));
          });
          const { workspaceId, agent } = check;
          checks.push(
            checked.catch((error: unknown) => {
              if (!scope.ended) this.#log.error('Deployment check failed', { workspaceId, agent, error });
            }),
          );
        }
      }
    } finally {
      await Promise.all(checks);
      this.#open.delete(scope);
    }
    return iteration;
  }

  /** Ends the iterations under way. They write nothing more, and their Deployments come due again. */
  stop(): void {
    for (const scope of this.#open) scope.end(new Interruption({ kind: 'shutting_down' }));
  }

  async #record(scope: SystemScope<'reconcile'>, results: CheckResult[]): Promise<number> {
    const changed = await this.#store.reconciliation.record(scope, results);
    for (const { check, observed } of changed) {
      const { phase, activeRevision } = observed;
      this.#log.info('Deployment changed', {
        workspaceId: check.workspaceId,
        agent: check.agent,
        phase,
        activeRevision,
      });
    }
    return changed.length;
  }
}
