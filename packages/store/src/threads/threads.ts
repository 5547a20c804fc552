import {
  messagesOf,
  notFound,
  Problem,
  type Page,
  type PageQuery,
  type RunInput,
  type RunOutput,
  type Thread,
  type ThreadMessage,
  type ThreadPatch,
  type ThreadRequest,
} from '@ambit/contracts';
import { v7 as uuidv7 } from 'uuid';
import { recordChanges } from '../audit/record.ts';
import type { Database, Transaction } from '../database/database.ts';
import { CURSOR_KEYS, Pager } from '../database/paging.ts';
import type { Prisma, Thread as ThreadRow } from '../generated/client.ts';
import { parse } from '../runs/rows.ts';
import type { WorkspaceScope } from '../scopes/scopes.ts';

interface TurnRow {
  id: string;
  turn: number;
  input: string | null;
  output: string | null;
}

/** A page of messages ends early once it passes this size. */
const PAGE_BYTES = 8_000_000;
const threadPager = new Pager<{ id: string }>('threads', CURSOR_KEYS.id, (row) => row.id);
const turnPager = new Pager<TurnRow>('messages', /^\d{1,9}$/, (row) => row.turn);

/** A Thread is as private as its Principal's Runs, unless it is shared. */
function visibleTo(scope: WorkspaceScope): Prisma.ThreadWhereInput {
  const { workspaceId, principalId } = scope;
  return scope.holds('runs/read-all')
    ? { workspaceId }
    : { workspaceId, OR: [{ principalId }, { shared: true }] };
}

function toThread({ id, principalId, shared, metadata, turns, createdAt }: ThreadRow): Thread {
  return { id, principalId, shared, metadata: parse(metadata), turns, createdAt: createdAt.toISOString() };
}

function toMessages({ id: runId, turn, input, output }: TurnRow): ThreadMessage[] {
  const answer = parse<RunOutput>(output);
  return [
    ...messagesOf(parse<RunInput>(input) ?? []),
    ...(answer ? [{ role: 'assistant', content: answer.text } as const] : []),
  ].map((message) => ({ turn, runId, ...message }));
}

export async function visibleThread(tx: Transaction, scope: WorkspaceScope, id: string): Promise<ThreadRow> {
  const row = await tx.thread.findFirst({ where: { ...visibleTo(scope), id } });
  if (!row) throw notFound('Thread');
  return row;
}

export class ThreadStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  create(scope: WorkspaceScope, { shared, metadata }: ThreadRequest): Promise<Thread> {
    return this.#db.inWorkspace(scope, 'runs/execute', async (tx) => {
      const { workspaceId, principalId } = scope;
      const data = {
        workspaceId,
        id: uuidv7(),
        principalId,
        shared,
        metadata: metadata ? JSON.stringify(metadata) : null,
      };
      return toThread(await tx.thread.create({ data }));
    });
  }

  get(scope: WorkspaceScope, id: string): Promise<Thread> {
    return this.#db.inWorkspace(scope, 'runs/read', async (tx) =>
      toThread(await visibleThread(tx, scope, id)),
    );
  }

  /** Newest first. */
  list(scope: WorkspaceScope, query: PageQuery): Promise<Page<Thread>> {
    return this.#db.inWorkspace(scope, 'runs/read', async (tx) => {
      const after = threadPager.after(query);
      const rows = await tx.thread.findMany({
        where: { ...visibleTo(scope), ...(after && { id: { lt: after } }) },
        orderBy: { id: 'desc' },
        take: query.limit + 1,
      });
      return threadPager.page(rows, query.limit, toThread);
    });
  }

  /** Only its own Principal can change a Thread: sharing it gives away what tools fetched for them. */
  change(scope: WorkspaceScope, id: string, { shared, metadata }: ThreadPatch): Promise<Thread> {
    return this.#db.inWorkspace(scope, 'runs/execute', async (tx) => {
      const current = await visibleThread(tx, scope, id);
      if (current.principalId !== scope.principalId) {
        throw new Problem('permission_denied', 'Only its own Principal can change a Thread.');
      }
      const row = await tx.thread.update({
        where: { workspaceId_id: { workspaceId: scope.workspaceId, id } },
        data: {
          ...(shared !== undefined && { shared }),
          ...(metadata && { metadata: JSON.stringify(metadata) }),
        },
      });
      if (row.shared !== current.shared) {
        await recordChanges(tx, scope, {
          action: row.shared ? 'thread.share' : 'thread.unshare',
          target: { type: 'thread', id },
        });
      }
      return toThread(row);
    });
  }

  /** Oldest first: each turn's input and, if its Run succeeded, its answer. `limit` counts turns. */
  messages(scope: WorkspaceScope, id: string, query: PageQuery): Promise<Page<ThreadMessage>> {
    return this.#db.inWorkspace(scope, 'runs/read', async (tx) => {
      await visibleThread(tx, scope, id);
      const rows = await tx.$queryRaw<TurnRow[]>`
        SELECT id, turn, CASE WHEN fits THEN input END AS input, CASE WHEN fits THEN output END AS output FROM (
          SELECT id, turn, input, output, coalesce(sum(octet_length(input) + coalesce(octet_length(output), 0))
            OVER (ORDER BY turn ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), 0) < ${PAGE_BYTES} AS fits
          FROM runs WHERE workspace_id = ${scope.workspaceId}::uuid AND thread_id = ${id}::uuid
            AND turn > ${Number(turnPager.after(query) ?? 0)}::integer
          ORDER BY turn LIMIT ${query.limit + 1}
        ) page ORDER BY turn`;
      const fitting = rows.filter((row) => row.input !== null).length;
      const { data, nextCursor } = turnPager.page(rows, Math.min(query.limit, fitting), toMessages);
      return { data: data.flat(), nextCursor };
    });
  }
}
