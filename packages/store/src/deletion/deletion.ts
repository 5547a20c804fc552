import { notFound, Problem } from '@ambit/contracts';
import { recordChanges } from '../audit/record.ts';
import type { Database, Transaction } from '../database/database.ts';
import { Prisma } from '../generated/client.ts';
import { seesContent } from '../runs/rows.ts';
import { missingPermission, type WorkspaceScope } from '../scopes/scopes.ts';
import { visibleThread } from '../threads/threads.ts';

interface Deleted {
  runs: number;
  others: boolean | null;
  unfinished: boolean | null;
}

/** A key that may only start Runs must not destroy those that it cannot see. */
function demandReading(scope: WorkspaceScope): void {
  if (!scope.holds('runs/read')) throw missingPermission('runs/read');
}

function demandOthers(scope: WorkspaceScope): void {
  if (!scope.holds('runs/delete-all')) throw missingPermission('runs/delete-all');
}

/** Deletes Runs with all their descendants, and answers how many. A refusal rolls the transaction back. */
async function deleteFamilies(tx: Transaction, scope: WorkspaceScope, roots: Prisma.Sql): Promise<number> {
  const [deleted] = await tx.$queryRaw<[Deleted]>`
    WITH roots AS (SELECT id FROM runs WHERE workspace_id = ${scope.workspaceId}::uuid AND ${roots}),
    gone AS (
      DELETE FROM runs WHERE id = ANY (ARRAY(
        SELECT id FROM roots UNION ALL SELECT c.id FROM roots JOIN runs c ON c.root_id = roots.id))
      RETURNING principal_id, finished_at
    )
    SELECT count(*)::integer AS runs, bool_or(principal_id <> ${scope.principalId}::uuid) AS others,
      bool_or(finished_at IS NULL) AS unfinished
    FROM gone`;
  if (deleted.others) demandOthers(scope);
  if (deleted.unfinished) throw unfinished();
  return deleted.runs;
}

function unfinished(): Problem {
  return new Problem('run_not_finished', 'This would delete an unfinished Run. Cancel it or let it end.');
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

  /** Its Runs go with it. */
  deleteThread(scope: WorkspaceScope, id: string): Promise<void> {
    return this.#db.inWorkspace(scope, 'runs/execute', async (tx) => {
      demandReading(scope);
      const { workspaceId } = scope;
      // Submissions take this lock too, so no turn is added from here on.
      await tx.$executeRaw`SELECT FROM threads WHERE workspace_id = ${workspaceId}::uuid AND id = ${id}::uuid FOR UPDATE`;
      const thread = await visibleThread(tx, scope, id);
      const othersMessages = await tx.threadMessage.count({
        where: { workspaceId, threadId: id, principalId: { not: scope.principalId } },
      });
      if (thread.principalId !== scope.principalId || othersMessages > 0) demandOthers(scope);

      const runs = await deleteFamilies(tx, scope, Prisma.sql`thread_id = ${id}::uuid`);
      await tx.thread.deleteMany({ where: { workspaceId, id } });
      await recordChanges(tx, scope, {
        action: 'thread.delete',
        target: { type: 'thread', id },
        details: { runs },
      });
    });
  }
}
