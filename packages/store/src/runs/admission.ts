import type { RunError } from '@ambit/contracts';
import type { Database } from '../database/database.ts';
import type { SystemScope } from '../scopes/scopes.ts';
import type { Dispatch } from './recovery.ts';

const ORPHANED: RunError = { code: 'cancelled', message: 'The Run that started this one has ended.' };

/** All that the `dispatch` purpose reaches. */
export class AdmissionStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /**
   * Readies the Runs that waited for the changed ones, and cancels the children of those that have
   * ended. Answers the Runs that it cancelled.
   */
  advance(scope: SystemScope<'dispatch'>, changed: readonly string[] | 'any'): Promise<string[]> {
    return this.#db.inSystem(scope, 'dispatch', async (tx) => {
      const rows = await tx.$queryRaw<{ id: string }[]>`
        SELECT id FROM advance_runs(${changed === 'any' ? null : changed}::uuid[], ${JSON.stringify(ORPHANED)}) id`;
      return rows.map((row) => row.id);
    });
  }

  /** Takes up to `most` ready Runs. The caller gives each a job. */
  admit(scope: SystemScope<'dispatch'>, most: number): Promise<Dispatch[]> {
    return this.#db.inSystem(
      scope,
      'dispatch',
      (tx) => tx.$queryRaw<Dispatch[]>`SELECT * FROM admit_runs(${most}::integer)`,
    );
  }
}
