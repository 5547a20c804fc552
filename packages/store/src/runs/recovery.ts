import type { Database } from '../database/database.ts';
import type { SystemScope } from '../scopes/scopes.ts';

/** One wake-up for a Run. */
export interface Dispatch {
  id: string;
  dispatch: number;
}

export interface Recovery extends Dispatch {
  reason: 'lease_expired' | 'job_lost';
}

/** All that the `recover` purpose reaches. */
export class RecoveryStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Queues again the Runs whose lease ran out and those dispatched more than `lostAfterMs` ago. */
  requeue(scope: SystemScope<'recover'>, lostAfterMs: number, most: number): Promise<Recovery[]> {
    return this.#db.inSystem(
      scope,
      'recover',
      (tx) => tx.$queryRaw<Recovery[]>`SELECT * FROM recover_runs(${lostAfterMs}::float8, ${most}::integer)`,
    );
  }
}
