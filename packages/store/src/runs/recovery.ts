import type { Database } from '../database/database.ts';
import type { SystemScope } from '../scopes/scopes.ts';

/** One wake-up for a Run. */
export interface Dispatch {
  id: string;
  dispatch: number;
}

/** All that the `recover` purpose reaches. */
export class RecoveryStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Queues again the Runs whose lease ran out and those dispatched more than `lostAfterMs` ago. */
  requeue(scope: SystemScope<'recover'>, lostAfterMs: number, most: number): Promise<Dispatch[]> {
    return this.#db.inSystem(
      scope,
      'recover',
      (tx) => tx.$queryRaw<Dispatch[]>`SELECT * FROM recover_runs(${lostAfterMs}::float8, ${most}::integer)`,
    );
  }
}
