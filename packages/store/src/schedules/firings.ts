import type { ScheduleSpec } from '@ambit/contracts';
import type { Database, ScopedBatch } from '../database/database.ts';
import type { Owner } from '../ownership/owners.ts';
import type { SystemScope, WorkspaceScope } from '../scopes/scopes.ts';
import { idempotencyKeyOf, specOf } from './rows.ts';

/** One instant of one version of a schedule. */
export interface FiringKey {
  id: string;
  version: number;
  dueAt: Date;
}

export interface DueFiring extends FiringKey, Owner {}

export interface BegunFiring {
  spec: ScheduleSpec;
  nowMs: number;
  idempotencyKey: string;
  /** The previous firing's Run is unfinished. */
  overlaps: boolean;
  /** The Run that an interrupted worker has already submitted for this instant. */
  runId: string | null;
}

export type FiringOutcome = { runId: string } | { reason: string };

type BegunRow = Omit<BegunFiring, 'spec' | 'idempotencyKey'> & { spec: string; input: string };

/** A worker's side of schedules. The `schedule` purpose finds what is due, and the owner's scope does the rest. */
export class FiringStore {
  readonly #db: Database;
  readonly #begin: ScopedBatch<FiringKey & { idempotencyKey: string }, BegunRow | null>;
  readonly #finish: ScopedBatch<FiringKey & { nextAt: Date | null }, boolean>;

  constructor(db: Database) {
    this.#db = db;
    const byId = { locks: ({ id }: FiringKey): string => id };
    this.#begin = db.scopedBatch('begin_firings', 'runs/execute', byId);
    this.#finish = db.scopedBatch('finish_firings', 'runs/execute', byId);
  }

  /** Holds up to `most` firings for `holdMs`, and says how long it is until another is due. */
  takeDue(
    scope: SystemScope<'schedule'>,
    most: number,
    holdMs: number,
  ): Promise<{ due: DueFiring[]; nextMs: number | null }> {
    return this.#db.inSystem(scope, 'schedule', async (tx) => {
      const due = await tx.$queryRaw<
        DueFiring[]
      >`SELECT * FROM take_schedules(${most}::integer, ${holdMs}::float8)`;
      const [{ nextMs }] = await tx.$queryRaw<
        [{ nextMs: number | null }]
      >`SELECT next_schedule_ms() AS "nextMs"`;
      return { due, nextMs };
    });
  }

  /** Undefined when the schedule has changed since it was taken, or another worker has fired it. */
  async begin(scope: WorkspaceScope, { id, version, dueAt }: FiringKey): Promise<BegunFiring | undefined> {
    const idempotencyKey = idempotencyKeyOf(id, dueAt);
    const row = await this.#begin(scope, { id, version, dueAt, idempotencyKey });
    return row
      ? { spec: specOf(row), nowMs: row.nowMs, idempotencyKey, overlaps: row.overlaps, runId: row.runId }
      : undefined;
  }

  async finish(
    scope: WorkspaceScope,
    { id, version, dueAt }: FiringKey,
    outcome: FiringOutcome,
    nextAt: Date | null,
  ): Promise<void> {
    await this.#finish(scope, { id, version, dueAt, ...outcome, nextAt });
  }
}
