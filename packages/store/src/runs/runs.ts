import {
  notFound,
  type NumberedEvent,
  type Page,
  type Run,
  type RunEvent,
  type RunQuery,
  type RunStatus,
} from '@ambit/contracts';
import type { Database, ScopedBatch } from '../database/database.ts';
import { CURSOR_KEYS, PAGE_BYTES, Pager } from '../database/paging.ts';
import { Prisma } from '../generated/client.ts';
import { missingPermission, type WorkspaceScope } from '../scopes/scopes.ts';
import { cancelRuns, mayCancel } from './cancel.ts';
import { changedRun, parse, seesContent, toRun, type LooseEnds, type RunRow } from './rows.ts';
import { firstIdAt } from './run-ids.ts';

export interface EventPage {
  events: NumberedEvent[];
  /** `more`: stored events remain. `live`: none do, but the Run goes on. `over`: none will follow. */
  next: 'more' | 'live' | 'over';
}

interface EventRows {
  lastEvent: number;
  principalId: string;
  apiKeyId: string | null;
  finished: { run: RunRow; looseEnds: string | null } | null;
  writes: { lastEvent: number; events: string }[] | null;
}

/** Where the Runs of each unfinished status are, in the index of unfinished Runs. */
const STAGES: Partial<Record<RunStatus, string[]>> = {
  queued: ['blocked', 'held', 'admitted'],
  running: ['admitted'],
  waiting: ['waiting'],
};
const ABORTED = 'The Run ended before the result was known.';
const pager = new Pager<{ id: string }>('runs', CURSOR_KEYS.id, (row) => row.id);

function filters(query: RunQuery): Prisma.Sql[] {
  const { status, agent, principalId, threadId, parentId, createdAfter, createdBefore } = query;
  const after = pager.after(query);
  return [
    after && Prisma.sql`id < ${after}::uuid`,
    status && Prisma.sql`status = ${status}`,
    (status === 'failed' || status === 'cancelled') && Prisma.sql`error IS NOT NULL`,
    agent && Prisma.sql`agent = ${agent}`,
    principalId && Prisma.sql`principal_id = ${principalId}::uuid`,
    threadId && Prisma.sql`thread_id = ${threadId}::uuid`,
    parentId &&
      Prisma.sql`parent_id = ${parentId}::uuid
        AND root_id = (SELECT coalesce(p.root_id, p.id) FROM runs p WHERE p.id = ${parentId}::uuid)`,
    createdAfter && Prisma.sql`id >= ${firstIdAt(Date.parse(createdAfter) + 1)}::uuid`,
    createdBefore && Prisma.sql`id < ${firstIdAt(Date.parse(createdBefore))}::uuid`,
  ].filter((filter) => typeof filter === 'object');
}

function eventPage(scope: WorkspaceScope, rows: EventRows, after: number): EventPage {
  const { lastEvent, finished } = rows;
  const events: NumberedEvent[] = [{ id: 1, type: 'run.queued', data: {} }];
  for (const write of rows.writes ?? []) {
    const written = JSON.parse(write.events) as RunEvent[];
    const first = write.lastEvent - written.length + 1;
    written.forEach((event, index) => events.push({ id: first + index, ...event }));
  }
  const caughtUp = (rows.writes?.at(-1)?.lastEvent ?? lastEvent) === lastEvent;
  const over = caughtUp && finished;
  if (over) {
    let id = lastEvent;
    for (const call of parse<LooseEnds>(finished.looseEnds)?.calls ?? []) {
      events.push({
        id: ++id,
        type: 'tool.finished',
        data: { ...call, outcome: 'aborted', result: ABORTED },
      });
    }
    events.push({ id: ++id, type: 'run.finished', data: toRun(scope, finished.run) });
  }
  return {
    events: events.filter((event) => event.id > after),
    next: over ? 'over' : caughtUp ? 'live' : 'more',
  };
}

/** The newest matches, and one more. Each stage is read apart, in its own order, so that no backlog is sorted. */
function newest(workspaceId: string, query: RunQuery): Prisma.Sql {
  const where = Prisma.join([Prisma.sql`workspace_id = ${workspaceId}::uuid`, ...filters(query)], ' AND ');
  const matches = Prisma.sql`SELECT id, octet_length(output) AS bytes FROM runs WHERE ${where}`;
  const limit = Prisma.sql`LIMIT ${query.limit + 1}`;
  // As in the migration for admission, `= ANY` and the order by stage hold the planner to `runs_live`.
  const parts = (query.status && STAGES[query.status])?.map(
    (stage) => Prisma.sql`(${matches} AND finished_at IS NULL AND stage = ANY (${[stage]}::text[])
      ORDER BY stage DESC, id DESC ${limit})`,
  );
  return Prisma.sql`SELECT * FROM (${parts ? Prisma.join(parts, ' UNION ALL ') : matches}) found ORDER BY id DESC ${limit}`;
}

/** Stored Runs as their Workspace's members see them. */
export class RunStore {
  readonly #db: Database;
  readonly #read: ScopedBatch<{ id: string; unlessBusy?: true }, RunRow | false | null>;
  readonly #readOwn: ScopedBatch<{ id: string }, RunRow | null>;
  readonly #readEvents: ScopedBatch<{ id: string; after: number }, EventRows | null>;
  readonly #readOwnEvents: ScopedBatch<{ id: string; after: number }, EventRows | null>;

  constructor(db: Database) {
    this.#db = db;
    this.#read = db.scopedBatch('read_runs', 'runs/read', { shared: true });
    this.#readOwn = db.scopedBatch('read_runs', 'runs/execute');
    this.#readEvents = db.scopedBatch('read_run_events', 'runs/read', { shared: true });
    this.#readOwnEvents = db.scopedBatch('read_run_events', 'runs/execute');
  }

  async get(scope: WorkspaceScope, id: string): Promise<Run> {
    const row = await this.#read(scope, { id });
    if (!row) throw notFound('Run');
    return toRun(scope, row);
  }

  /** As `get`, for someone who is waiting: undefined, and cheap, while the Run is queued or running. */
  async getUnlessBusy(scope: WorkspaceScope, id: string): Promise<Run | undefined> {
    const row = await this.#read(scope, { id, unlessBusy: true });
    if (row === null) throw notFound('Run');
    return row ? toRun(scope, row) : undefined;
  }

  /** Lets a credential that may only execute learn the result of a Run that it submitted. */
  async getOwn(scope: WorkspaceScope, id: string): Promise<Run> {
    const row = await this.#readOwn(scope, { id });
    if (row?.principalId !== scope.principalId) throw notFound('Run');
    if (!seesContent(scope, row)) throw missingPermission('runs/read');
    return toRun(scope, row);
  }

  /** Newest first. */
  list(scope: WorkspaceScope, query: RunQuery): Promise<Page<Run>> {
    return this.#db.inWorkspace(scope, 'runs/read', async (tx) => {
      const rows = await tx.$queryRaw<{ id: string; run: RunRow | null }[]>`
        SELECT id, CASE WHEN coalesce(sum(bytes) OVER earlier, 0) < ${PAGE_BYTES} THEN (
          SELECT run_row(r, NULL) FROM runs r WHERE r.id = page.id
        ) END AS run
        FROM (${newest(scope.workspaceId, query)}) page
        WINDOW earlier AS (ORDER BY id DESC ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
        ORDER BY id DESC`;
      const fitting = rows.filter((row) => row.run).length;
      return pager.page(rows, Math.min(query.limit, fitting), (row) => toRun(scope, row.run as RunRow));
    });
  }

  /** The events after `after`. The first and the closing ones are not stored: the Run's row stands for them. */
  async events(scope: WorkspaceScope, id: string, after: number): Promise<EventPage> {
    const rows = await this.#readEvents(scope, { id, after });
    if (!rows) throw notFound('Run');
    if (!seesContent(scope, rows)) throw missingPermission('runs/read-all');
    return eventPage(scope, rows, after);
  }

  /** As `getOwn`, for events. */
  async ownEvents(scope: WorkspaceScope, id: string, after: number): Promise<EventPage> {
    const rows = await this.#readOwnEvents(scope, { id, after });
    if (rows?.principalId !== scope.principalId) throw notFound('Run');
    if (!seesContent(scope, rows)) throw missingPermission('runs/read');
    return eventPage(scope, rows, after);
  }

  /**
   * Ends the Run at once, wherever it is. A worker that holds it can write nothing more.
   */
  cancel(scope: WorkspaceScope, id: string): Promise<Run> {
    return this.#db.inWorkspace(scope, 'runs/execute', async (tx) => {
      const { workspaceId } = scope;
      const run = await tx.run.findFirst({ where: { workspaceId, id }, select: { principalId: true } });
      if (!run) throw notFound('Run');
      await cancelRuns(tx, scope, [{ id, ...run }], { interrupted: false });
      return changedRun(tx, scope, id);
    });
  }

  /** Cancels the unfinished Runs ahead of this one in its Thread, as far as the caller may. Answers their ids. */
  cancelEarlierTurns(scope: WorkspaceScope, id: string): Promise<string[]> {
    return this.#db.inWorkspace(scope, 'runs/execute', async (tx) => {
      const earlier = await tx.$queryRaw<{ id: string; principalId: string }[]>`
        SELECT r.id, r.principal_id AS "principalId"
        FROM runs own JOIN runs r ON r.thread_id = own.thread_id AND r.turn < own.turn AND r.finished_at IS NULL
        WHERE own.workspace_id = ${scope.workspaceId}::uuid AND own.id = ${id}::uuid
          AND own.principal_id = ${scope.principalId}::uuid`;
      const allowed = earlier.filter((run) => mayCancel(scope, run));
      return cancelRuns(tx, scope, allowed, { interrupted: true });
    });
  }
}
