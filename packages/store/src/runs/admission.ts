import type { RunError } from '@ambit/contracts';
import { telemetry } from '@ambit/host';
import type { Database } from '../database/database.ts';
import { Prisma } from '../generated/client.ts';
import type { SystemScope } from '../scopes/scopes.ts';
import type { Dispatch } from './recovery.ts';

const ORPHANED: RunError = { code: 'cancelled', message: 'The Run that started this one has ended.' };

/** A worker's slots count towards the capacity for `forMs` from now. */
export interface Heartbeat {
  workerId: string;
  slots: number;
  forMs: number;
}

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
      telemetry.metrics?.runsStopped(ORPHANED.code, rows.length);
      return rows.map((row) => row.id);
    });
  }

  /** Takes up to `most` held Runs, in turns, as far as there is room. The caller gives each a job. */
  admit(
    scope: SystemScope<'dispatch'>,
    most: number,
    heartbeat?: Heartbeat,
  ): Promise<{ admitted: Dispatch[]; moreHeld: boolean }> {
    const { workerId = null, slots = null, forMs = null } = heartbeat ?? {};
    return this.#db.callInSystem(
      scope,
      'dispatch',
      Prisma.sql`admit_runs(${most}::integer, ${workerId}::uuid, ${slots}::integer, ${forMs}::float8)`,
    );
  }

  /**
   * Up to `most` Runs to start at once, room or not, that bring no Tenant above `share` running Runs.
   * The caller gives a job to those that it `admitted` on the way.
   */
  overflow(
    scope: SystemScope<'dispatch'>,
    most: number,
    share: number,
  ): Promise<{ admitted: Dispatch[]; runIds: string[] }> {
    return this.#db.callInSystem(
      scope,
      'dispatch',
      Prisma.sql`overflow_runs(${most}::integer, ${share}::integer)`,
    );
  }
}
