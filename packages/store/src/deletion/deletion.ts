import { notFound, Problem } from '@ambit/contracts';
import { recordChanges } from '../audit/record.ts';
import type { Database, Transaction } from '../database/database.ts';
import { Prisma } from '../generated/client.ts';
import { seesContent } from '../runs/rows.ts';
import { missingPermission, type WorkspaceScope } from '../scopes/scopes.ts';
import { visibleThread } from '../threads/threads.ts';

/** What is found among the things to delete. */
interface Obstacles {
  others: boolean | null;
  unfinished?: boolean | null;
}

/** A submission to the Thread waits for one transaction, and with it the whole batch that it is in. */
const TURNS_AT_ONCE = 500;

/** A key that may only start Runs must not destroy those that it cannot see. */
function demandReading(scope: WorkspaceScope): void {
  if (!scope.holds('runs/read')) throw missingPermission('runs/read');
}

function demandOthers(scope: WorkspaceScope): void {
  if (!scope.holds('runs/delete-all')) throw missingPermission('runs/delete-all');
}

function demandDeletable(scope: WorkspaceScope, found: Obstacles): void {
  if (found.others) demandOthers(scope);
  if (found.unfinished) throw unfinished();
}

/** Deletes Runs with all their descendants, and answers how many. A refusal rolls the transaction back. */
async function deleteFamilies(tx: Transaction, scope: WorkspaceScope, roots: Prisma.Sql): Promise<number> {
  const [deleted] = await tx.$queryRaw<[Obstacles & { runs: number }]>`
    WITH roots AS (SELECT id FROM runs WHERE workspace_id = ${scope.workspaceId}::uuid AND ${roots}),
    gone AS (
      DELETE FROM runs WHERE id = ANY (ARRAY(
        SELECT id FROM roots UNION ALL SELECT c.id FROM roots JOIN runs c ON c.root_id = roots.id))
      RETURNING principal_id, finished_at
    )
    SELECT count(*)::integer AS runs, bool_or(principal_id <> ${scope.principalId}::uuid) AS others,
      bool_or(finished_at IS NULL) AS unfinished
    FROM gone`;
  demandDeletable(scope, deleted);
  return deleted.runs;
}

function unfinished(): Problem {
  return new Problem('run_not_finished', 'This would delete an unfinished Run. Cancel it or let it end.');
}

function turnsOf({ workspaceId }: WorkspaceScope, id: string): Prisma.Sql {
  return Prisma.sql`workspace_id = ${workspaceId}::uuid AND thread_id = ${id}::uuid`;
}

/** Refuses a Thread that could not be deleted to its end. It locks nothing. */
async function judgeThread(tx: Transaction, scope: WorkspaceScope, id: string): Promise<void> {
  demandReading(scope);
  if ((await visibleThread(tx, scope, id)).principalId !== scope.principalId) demandOthers(scope);
  const turns = turnsOf(scope, id);
  const [found] = await tx.$queryRaw<[Obstacles]>`
    SELECT bool_or(principal_id <> ${scope.principalId}::uuid) AS others, bool_or(unfinished) AS unfinished FROM (
      SELECT principal_id, finished_at IS NULL
        OR EXISTS (SELECT FROM runs c WHERE c.root_id = r.id AND c.finished_at IS NULL OFFSET 0) AS unfinished
      FROM runs r WHERE ${turns}
      UNION ALL SELECT principal_id, false FROM thread_messages WHERE ${turns}
    ) turns`;
  demandDeletable(scope, found);
}

/** Answers whether that was all, and so the Thread is gone too. */
async function deleteOldestTurns(tx: Transaction, scope: WorkspaceScope, id: string): Promise<boolean> {
  const { workspaceId } = scope;
  // Submissions take this lock too, so no turn is added until the commit.
  await tx.$executeRaw`SELECT FROM threads WHERE workspace_id = ${workspaceId}::uuid AND id = ${id}::uuid FOR UPDATE`;
  const thread = await visibleThread(tx, scope, id);
  const turns = turnsOf(scope, id);
  const [{ oldest }] = await tx.$queryRaw<[{ oldest: number | null }]>`
    SELECT least((SELECT min(turn) FROM runs WHERE ${turns}), (SELECT min(turn) FROM thread_messages WHERE ${turns})) AS oldest`;
  const below = (oldest ?? thread.turns) + TURNS_AT_ONCE;
  const batch = Prisma.sql`${turns} AND turn < ${below}::integer`;

  const [messages] = await tx.$queryRaw<[Obstacles]>`
    WITH gone AS (DELETE FROM thread_messages WHERE ${batch} RETURNING principal_id)
    SELECT bool_or(principal_id <> ${scope.principalId}::uuid) AS others FROM gone`;
  demandDeletable(scope, messages);
  const runs = await deleteFamilies(tx, scope, batch);
  const finished = below > thread.turns;
  if (finished) await tx.thread.deleteMany({ where: { workspaceId, id } });
  await recordChanges(tx, scope, {
    action: 'thread.delete',
    target: { type: 'thread', id },
    details: { runs, finished },
  });
  return finished;
}

/** Deletion at a caller's request. The usage ledger and the audit log keep their entries. */
export class DeletionStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The Runs that it started go with it. In a Thread, the other turns keep their numbers. */
  deleteRun(scope: WorkspaceScope, id: string): Promise<void> {
    return this.#db.inWorkspace(scope, 'runs/execute', async (tx) => {
      const run = await tx.run.findFirst({
        where: { workspaceId: scope.workspaceId, id },
        select: { principalId: true, apiKeyId: true, rootId: true, finishedAt: true },
      });
      if (!run) throw notFound('Run');
      if (!seesContent(scope, run)) demandReading(scope);
      if (run.principalId !== scope.principalId) demandOthers(scope);
      // A parent that resumed without its child would start it again, and budgets add up the family.
      if (run.rootId !== null)
        throw new Problem('in_use', `Another Run started this one. Delete the Run ${run.rootId} instead.`);
      if (run.finishedAt === null) throw unfinished();

      const runs = await deleteFamilies(tx, scope, Prisma.sql`id = ${id}::uuid`);
      if (runs === 0) throw notFound('Run');
      await recordChanges(tx, scope, {
        action: 'run.delete',
        target: { type: 'run', id },
        details: { runs },
      });
    });
  }

  /**
   * Its Runs go with it, oldest first, in batches. The whole Thread is judged before the first, so only a
   * change that arrives meanwhile, such as a new turn, leaves it partly deleted.
   */
  async deleteThread(scope: WorkspaceScope, id: string): Promise<void> {
    await this.#db.inWorkspace(scope, 'runs/execute', (tx) => judgeThread(tx, scope, id));
    for (let finished = false; !finished;)
      finished = await this.#db.inWorkspace(scope, 'runs/execute', (tx) => deleteOldestTurns(tx, scope, id));
  }
}
