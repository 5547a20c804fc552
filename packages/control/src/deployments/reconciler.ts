import { telemetry, type Logger } from '@ambit/host';
import { Interruption, type CheckResult, type Store, type SystemScope } from '@ambit/store';
import { RECONCILE } from '@ambit/store/system';
import pLimit from 'p-limit';
import type { WorkerKeys } from '../tools/open-tool-server.ts';
import { HOLD_MS, Inspection, Overdue, type Probes } from './inspection.ts';
import { observe } from './observe.ts';
import { TenantLoad } from './tenant-load.ts';

export interface Iteration {
  checked: number;
  changed: number;
}

const PAGE_SIZE = 1_000;

/** Brings every Deployment's status in line with its desired state. */
export class Reconciler {
  readonly #store: Store;
  readonly #keys: WorkerKeys;
  readonly #probes: Probes;
  readonly #log: Logger;
  readonly #open = new Set<SystemScope>();
  readonly #load: TenantLoad;
  /** Iterations take their pages one at a time, so that each sees the load that the others have taken on. */
  readonly #taking = pLimit(1);

  /** `nudge` asks for another iteration, for Deployments that one had to leave out. */
  constructor(store: Store, keys: WorkerKeys, probes: Probes, log: Logger, nudge = (): void => {}) {
    this.#load = new TenantLoad(nudge);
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

    /** Answers whether more may be due. */
    const takePage = async (): Promise<boolean> => {
      const due = await this.#store.reconciliation.takeDue(
        scope,
        PAGE_SIZE,
        HOLD_MS,
        this.#load.leaveOut(scope),
      );
      iteration.checked += due.length;
      for (const check of due) {
        const { tenantId, workspaceId, agent } = check;
        const checked = this.#load.during(tenantId, scope, inspection.findings(check)).then((findings) => {
          found.push(observe(check, findings, new Date()));
          return (writing = writing.catch(() => {}).then(writeFound));
        });
        checks.push(
          checked.catch((error: unknown) => {
            if (scope.ended || error instanceof Overdue) return;
            this.#log.error('Deployment check failed', { workspaceId, agent, error });
          }),
        );
      }
      return due.length === PAGE_SIZE;
    };

    this.#open.add(scope);
    try {
      for (let more = true; more;) more = await this.#taking(takePage);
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
      telemetry.metrics?.deploymentChanged(phase);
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
