import {
  contentChars,
  messagesOf,
  notFound,
  Problem,
  type Message,
  type Page,
  type PageQuery,
  type RunError,
  type RunInput,
  type RunOutput,
  type Thread,
  type ThreadMessage,
  type ThreadPatch,
  type ThreadRequest,
} from '@ambit/contracts';
import { telemetry } from '@ambit/host';
import { v7 as uuidv7 } from 'uuid';
import { recordChanges } from '../audit/record.ts';
import type { Database, Transaction } from '../database/database.ts';
import { CURSOR_KEYS, PAGE_BYTES, Pager } from '../database/paging.ts';
import { Prisma, type Thread as ThreadRow } from '../generated/client.ts';
import { parse } from '../runs/rows.ts';
import type { WorkspaceScope } from '../scopes/scopes.ts';

export interface MessageQuery extends PageQuery {
  newestFirst?: boolean;
  /** The turn to start at. */
  from?: number;
}

interface TurnRow {
  id: string | null;
  turn: number;
  input: string | null;
  output: string | null;
}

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
    ...(answer ? [{ role: 'assistant', content: answer.text, toolCalls: answer.toolCalls } as const] : []),
  ].map((message) => ({ turn, runId, ...message }));
}

export async function visibleThread(tx: Transaction, scope: WorkspaceScope, id: string): Promise<ThreadRow> {
  const row = await tx.thread.findFirst({ where: { ...visibleTo(scope), id } });
  if (!row) throw notFound('Thread');
  return row;
}

export const THREAD_UNSHARED: RunError = {
  code: 'permission_revoked',
  message: "The Thread is no longer shared with the Run's Principal.",
};

/** The caller holds the Thread's row, so no submission slips in behind this. */
async function endOthersTurns(tx: Transaction, { id, principalId }: ThreadRow): Promise<string[]> {
  const ended = await tx.$queryRaw<{ id: string }[]>`
    UPDATE runs SET status = 'failed', error = ${JSON.stringify(THREAD_UNSHARED)}, finished_at = now()
    WHERE id = ANY (ARRAY(
      SELECT id FROM runs WHERE thread_id = ${id}::uuid AND finished_at IS NULL AND principal_id <> ${principalId}::uuid
      ORDER BY id FOR NO KEY UPDATE))
    RETURNING id`;
  telemetry.metrics?.runsStopped(THREAD_UNSHARED.code, ended.length);
  return ended.map((run) => run.id);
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
  change(
    scope: WorkspaceScope,
    id: string,
    { shared, metadata }: ThreadPatch,
  ): Promise<{ thread: Thread; endedRunIds: string[] }> {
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
      return { thread: toThread(row), endedRunIds: shared === false ? await endOthersTurns(tx, row) : [] };
    });
  }

  /** Adds messages without a Run, to a Thread in which the caller could start one. */
  append(scope: WorkspaceScope, id: string, messages: Message[]): Promise<ThreadMessage[]> {
    return this.#db.inWorkspace(scope, 'runs/execute', async (tx) => {
      const { workspaceId, principalId } = scope;
      const [thread] = await tx.thread.updateManyAndReturn({
        where: { workspaceId, id, OR: [{ principalId }, { shared: true }] },
        data: { turns: { increment: messages.length } },
      });
      if (!thread) throw notFound('Thread');
      const first = thread.turns - messages.length + 1;
      await tx.threadMessage.createMany({
        data: messages.map((message, index) => ({
          workspaceId,
          threadId: id,
          turn: first + index,
          principalId,
          input: JSON.stringify([message]),
          chars: contentChars([message]),
        })),
      });
      return messages.map((message, index) => ({ turn: first + index, runId: null, ...message }));
    });
  }

  /** Takes back a message that the caller added with `append`. */
  retract(scope: WorkspaceScope, id: string, turn: number): Promise<Thread> {
    return this.#db.inWorkspace(scope, 'runs/execute', async (tx) => {
      const { workspaceId, principalId } = scope;
      const thread = await visibleThread(tx, scope, id);
      const { count } = await tx.threadMessage.deleteMany({
        where: { workspaceId, threadId: id, turn, principalId },
      });
      if (count === 0) throw notFound('message among those that the caller added without a Run');
      return toThread(thread);
    });
  }

  /** Each turn's input and, if its Run succeeded, its answer. `limit` and the order apply to whole turns. */
  messages(scope: WorkspaceScope, id: string, query: MessageQuery): Promise<Page<ThreadMessage>> {
    const [order, beyond, step] = query.newestFirst
      ? [Prisma.sql`turn DESC`, Prisma.sql`<=`, -1]
      : [Prisma.sql`turn`, Prisma.sql`>=`, 1];
    return this.#db.inWorkspace(scope, 'runs/read', async (tx) => {
      await visibleThread(tx, scope, id);
      const after = turnPager.after(query);
      const from = after === undefined ? query.from : Number(after) + step;
      const next = Prisma.sql`WHERE workspace_id = ${scope.workspaceId}::uuid AND thread_id = ${id}::uuid
        ${from === undefined ? Prisma.empty : Prisma.sql`AND turn ${beyond} ${from}::integer`}
        ORDER BY ${order} LIMIT ${query.limit + 1}`;
      const rows = await tx.$queryRaw<TurnRow[]>`
        SELECT id, turn, CASE WHEN fits THEN input END AS input, CASE WHEN fits THEN output END AS output FROM (
          SELECT id, turn, input, output, coalesce(sum(octet_length(input) + coalesce(octet_length(output), 0))
            OVER (ORDER BY ${order} ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), 0) < ${PAGE_BYTES} AS fits
          FROM ((SELECT id, turn, input, output FROM runs ${next})
            UNION ALL (SELECT NULL, turn, input, NULL FROM thread_messages ${next})) turns
          ORDER BY ${order} LIMIT ${query.limit + 1}
        ) page ORDER BY ${order}`;
      const fitting = rows.filter((row) => row.input !== null).length;
      const { data, nextCursor } = turnPager.page(rows, Math.min(query.limit, fitting), toMessages);
      return { data: data.flat(), nextCursor };
    });
  }
}
