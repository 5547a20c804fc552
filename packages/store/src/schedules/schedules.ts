import {
  invalidField,
  LIMITS,
  notFound,
  Problem,
  type Firing,
  type Page,
  type PageQuery,
  type Schedule,
  type ScheduleSpec,
} from '@ambit/contracts';
import { v7 as uuidv7 } from 'uuid';
import { recordChanges } from '../audit/record.ts';
import type { Database, Transaction } from '../database/database.ts';
import { checkPrecondition, lock, NamePager, type Precondition, type Written } from '../database/named.ts';
import { CURSOR_KEYS, Pager, rowsThatFit } from '../database/paging.ts';
import type { Schedule as ScheduleRow } from '../generated/client.ts';
import { databaseTime, takeOver, vouchFor, type Heir, type ProxyGuard } from '../ownership/owners.ts';
import { seesContent } from '../runs/rows.ts';
import { missingPermission, WorkspaceScope } from '../scopes/scopes.ts';
import { carriedInstant, moveTo, timingKey } from './next-instant.ts';
import { specOf, toFiring, toSchedule, type Calendar } from './rows.ts';

type Changes = Partial<ScheduleRow>;

const pager = new NamePager('schedules');
const firingPager = new Pager<{ number: bigint }>('firings', CURSOR_KEYS.number, (row) => row.number);

async function existing(
  tx: Transaction,
  { workspaceId }: WorkspaceScope,
  name: string,
): Promise<ScheduleRow> {
  const row = await tx.schedule.findFirst({ where: { workspaceId, name } });
  if (!row) throw notFound('schedule');
  return row;
}

/** Keeps out other writers, and the workers, who lock the row alone. */
async function hold(tx: Transaction, { workspaceId }: WorkspaceScope, name: string): Promise<void> {
  await lock(tx, workspaceId, 'schedule', name);
  await tx.$executeRaw`SELECT FROM schedules WHERE workspace_id = ${workspaceId}::uuid AND name = ${name} FOR NO KEY UPDATE`;
}

/** The count's row stays locked until the commit, so call this last. A refusal rolls the transaction back. */
async function count(tx: Transaction, { workspaceId }: WorkspaceScope, change: 1 | -1): Promise<void> {
  const [{ schedules }] = await tx.$queryRaw<[{ schedules: number }]>`
    INSERT INTO schedule_counts AS c VALUES (${workspaceId}::uuid, ${change}::integer)
    ON CONFLICT (workspace_id) DO UPDATE SET schedules = c.schedules + excluded.schedules RETURNING schedules`;
  if (schedules > LIMITS.schedules)
    throw new Problem('conflict', `A Workspace can have at most ${LIMITS.schedules} schedules.`);
}

function audit(tx: Transaction, scope: WorkspaceScope, verb: string, row: ScheduleRow): Promise<void> {
  const target = { type: 'schedule', id: row.name };
  return recordChanges(tx, scope, {
    action: `schedule.${verb}`,
    target,
    details: { ownerId: row.principalId },
  });
}

/** Whoever puts a schedule to work must be able to start its Runs. */
function demandExecute(scope: WorkspaceScope): void {
  WorkspaceScope.demand(scope, 'runs/execute');
}

export class ScheduleStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** A change makes the caller the owner. So does putting a suspended schedule as it is. */
  put(
    scope: WorkspaceScope,
    name: string,
    wanted: ScheduleSpec,
    expected: Precondition,
    calendar: Calendar,
  ): Promise<Written<Schedule>> {
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      demandExecute(scope);
      const { workspaceId } = scope;
      await hold(tx, scope, name);
      const current = await tx.schedule.findFirst({ where: { workspaceId, name } });
      checkPrecondition(expected, current?.version);
      if ((await tx.agent.count({ where: { workspaceId, name: wanted.agent } })) === 0)
        throw invalidField('agent', 'no such Agent');

      const [spec, input] = [JSON.stringify({ ...wanted, input: undefined }), JSON.stringify(wanted.input)];
      // To a caller who may not read the input, "unchanged" would confirm a guess at it.
      if (
        current?.spec === spec &&
        current.input === input &&
        !current.suspendedAt &&
        seesContent(scope, current)
      )
        return { outcome: 'unchanged', resource: toSchedule(scope, current) };

      const owner = await takeOver(tx, scope);
      const nextAt =
        current && timingKey(specOf(current)) === timingKey(wanted)
          ? carriedInstant(current, owner.ownedAt, calendar)
          : calendar.first(wanted, owner.ownedAt);
      const moved = await moveTo(tx, current, nextAt, owner.ownedAt);
      const data = { ...moved, ...owner, spec, input, version: (current?.version ?? 0) + 1 };
      const row = await tx.schedule.upsert({
        where: { workspaceId_name: { workspaceId, name } },
        create: { ...data, name, id: uuidv7() },
        update: data,
      });
      await audit(tx, scope, 'put', row);
      if (!current) await count(tx, scope, 1);
      return { outcome: current ? 'replaced' : 'created', resource: toSchedule(scope, row) };
    });
  }

  get(scope: WorkspaceScope, name: string): Promise<Schedule> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) =>
      toSchedule(scope, await existing(tx, scope, name)),
    );
  }

  /** With the instant that an interval counts from, which `get` shows only while the schedule is active. */
  getWithPhase(scope: WorkspaceScope, name: string): Promise<{ schedule: Schedule; phase: Date }> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) => {
      const row = await existing(tx, scope, name);
      return { schedule: toSchedule(scope, row), phase: row.nextAt ?? row.createdAt };
    });
  }

  list(scope: WorkspaceScope, query: PageQuery): Promise<Page<Schedule>> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) => {
      const { workspaceId } = scope;
      const limit = rowsThatFit(
        await tx.$queryRaw<{ bytes: number }[]>`
        SELECT octet_length(spec) + octet_length(input) AS bytes FROM schedules
        WHERE workspace_id = ${workspaceId}::uuid AND name > ${pager.after(query) ?? ''} ORDER BY name LIMIT ${query.limit}`,
      );
      const rows = await tx.schedule.findMany(pager.select(workspaceId, { ...query, limit }));
      return pager.page(rows, limit, (row) => toSchedule(scope, row));
    });
  }

  delete(scope: WorkspaceScope, name: string, expected: Precondition): Promise<void> {
    return this.#withHeld(scope, name, expected, async (tx, row) => {
      await tx.schedule.deleteMany({ where: { workspaceId: scope.workspaceId, name } });
      await audit(tx, scope, 'delete', row);
      await count(tx, scope, -1);
    });
  }

  pause(scope: WorkspaceScope, name: string, expected: Precondition): Promise<Schedule> {
    return this.#change(scope, name, expected, 'pause', async (_tx, row) => {
      // The owner's own pause replaces another's, since it is harder to lift.
      const stands =
        row.pausedBy === row.principalId || (row.pausedBy && scope.principalId !== row.principalId);
      return stands ? undefined : { pausedBy: scope.principalId };
    });
  }

  /** `guard` has its say when the caller would lift a pause that the owner made. */
  resume(
    scope: WorkspaceScope,
    name: string,
    expected: Precondition,
    calendar: Calendar,
    guard: ProxyGuard,
  ): Promise<Schedule> {
    return this.#change(scope, name, expected, 'resume', async (tx, row) => {
      demandExecute(scope);
      const { principalId, pausedBy } = row;
      if (row.suspendedAt) throw new Problem('conflict', 'The schedule is suspended. Adopt it first.');
      if (!pausedBy) return undefined;
      if (pausedBy === principalId && principalId !== scope.principalId)
        await vouchFor(tx, scope, { principalId, guard });
      const now = await databaseTime(tx);
      return { pausedBy: null, ...(await moveTo(tx, row, carriedInstant(row, now, calendar), now)) };
    });
  }

  adopt(
    scope: WorkspaceScope,
    name: string,
    expected: Precondition,
    calendar: Calendar,
    heir?: Heir,
  ): Promise<Schedule> {
    return this.#change(scope, name, expected, 'adopt', async (tx, row) => {
      demandExecute(scope);
      if (!seesContent(scope, row)) throw missingPermission('runs/read-all');
      const owner = await takeOver(tx, scope, heir);
      return {
        ...owner,
        ...(await moveTo(tx, row, carriedInstant(row, owner.ownedAt, calendar), owner.ownedAt)),
      };
    });
  }

  /** What a caller needs to run a schedule as itself. The Run will show it the input. */
  specToRun(scope: WorkspaceScope, name: string): Promise<ScheduleSpec> {
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      const row = await existing(tx, scope, name);
      if (!seesContent(scope, row)) throw missingPermission('runs/read-all');
      return specOf(row);
    });
  }

  /** Enters a Run that someone asked for in the history, once. */
  recordRun(scope: WorkspaceScope, name: string, runId: string): Promise<void> {
    return this.#withHeld(scope, name, {}, async (tx, { workspaceId, id }) => {
      if ((await tx.scheduleFiring.count({ where: { workspaceId, scheduleId: id, runId } })) > 0) return;
      await tx.$executeRaw`SELECT add_firing(${workspaceId}::uuid, ${id}::uuid, NULL, ${runId}::uuid, NULL)`;
    });
  }

  firings(scope: WorkspaceScope, name: string, query: PageQuery): Promise<Page<Firing>> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) => {
      const { workspaceId, id } = await existing(tx, scope, name);
      const after = firingPager.after(query);
      const rows = await tx.scheduleFiring.findMany({
        where: { workspaceId, scheduleId: id, ...(after && { number: { lt: BigInt(after) } }) },
        orderBy: { number: 'desc' },
        take: query.limit + 1,
      });
      return firingPager.page(rows, query.limit, toFiring);
    });
  }

  #withHeld<Result>(
    scope: WorkspaceScope,
    name: string,
    expected: Precondition,
    work: (tx: Transaction, row: ScheduleRow) => Promise<Result>,
  ): Promise<Result> {
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      await hold(tx, scope, name);
      const row = await existing(tx, scope, name);
      checkPrecondition(expected, row.version);
      return work(tx, row);
    });
  }

  #change(
    scope: WorkspaceScope,
    name: string,
    expected: Precondition,
    verb: string,
    changes: (tx: Transaction, row: ScheduleRow) => Promise<Changes | undefined>,
  ): Promise<Schedule> {
    return this.#withHeld(scope, name, expected, async (tx, current) => {
      const data = await changes(tx, current);
      if (!data) return toSchedule(scope, current);
      const row = await tx.schedule.update({
        where: { workspaceId_name: { workspaceId: scope.workspaceId, name } },
        data: { ...data, version: current.version + 1 },
      });
      await audit(tx, scope, verb, row);
      return toSchedule(scope, row);
    });
  }
}
