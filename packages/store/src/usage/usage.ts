import type { Activity, ActivityQuery, Page, UsageGroup, UsageQuery, UsageRow } from '@ambit/contracts';
import type { Database, ScopedBatch } from '../database/database.ts';
import { Pager } from '../database/paging.ts';
import { Prisma } from '../generated/client.ts';
import type { WorkspaceScope } from '../scopes/scopes.ts';
import { readActivity } from './activity.ts';

/** What a Run's budgets depend on, from one snapshot. */
export interface Budgets {
  tokensPerDay: number | null;
  usedToday: number | null;
  /** Null when the Tenant has no daily ceiling. */
  tenant: { tokensPerDay: number; usedToday: number | null } | null;
  /** The Run's root and all below it. Empty when neither the Run nor one above it has a budget. */
  family: { id: string; parentId: string | null; used: number; budget: number | null }[];
}

const COLUMNS: Record<UsageGroup, Prisma.Sql> = {
  day: Prisma.sql`to_char(day, 'YYYY-MM-DD')`,
  agent: Prisma.sql`agent`,
  principal: Prisma.sql`principal_id::text`,
};
const pager = new Pager<{ key: string }>('usage', /^[\w .-]*$/, (row) => row.key);

export class UsageStore {
  readonly #db: Database;
  readonly #budgets: ScopedBatch<{ id: string }, Budgets | null>;

  constructor(db: Database) {
    this.#db = db;
    this.#budgets = db.scopedBatch('read_budgets', 'runs/execute');
  }

  /** Undefined when the Workspace has no such Run. */
  async budgets(scope: WorkspaceScope, id: string): Promise<Budgets | undefined> {
    const budgets = await this.#budgets(scope, { id });
    return budgets?.family ? budgets : undefined;
  }

  /** Runs, failures and waiting time by bucket of time, up to the present one. */
  activity(scope: WorkspaceScope, query: ActivityQuery): Promise<Activity> {
    return this.#db.inWorkspace(scope, 'runs/read', (tx) => readActivity(tx, scope.workspaceId, query));
  }

  /** Tokens by day, Agent and Principal, in that order. What is not grouped by is null. */
  report(scope: WorkspaceScope, query: UsageQuery): Promise<Page<UsageRow>> {
    return this.#db.inWorkspace(scope, 'runs/read', async (tx) => {
      const column = (group: UsageGroup): Prisma.Sql =>
        query.groupBy.includes(group) ? COLUMNS[group] : Prisma.sql`NULL::text`;
      const { from = '-infinity', to = 'infinity', agent = null, principalId = null } = query;
      const rows = await tx.$queryRaw<(UsageRow & { key: string })[]>`
        SELECT * FROM (
          SELECT *, concat_ws(' ', day, agent, "principalId") COLLATE "C" AS key FROM (
            SELECT ${column('day')} AS day, ${column('agent')} AS agent, ${column('principal')} AS "principalId",
              sum(input_tokens)::float8 AS "inputTokens", sum(output_tokens)::float8 AS "outputTokens"
            FROM usage_days
            WHERE workspace_id = ${scope.workspaceId}::uuid AND day BETWEEN ${from}::text::date AND ${to}::text::date
              AND agent = coalesce(${agent}, agent) AND principal_id = coalesce(${principalId}::uuid, principal_id)
            GROUP BY 1, 2, 3
          ) sums
        ) keyed
        WHERE key > ${pager.after(query) ?? ''} ORDER BY key LIMIT ${query.limit + 1}`;
      return pager.page(rows, query.limit, ({ key: _key, ...row }) => row);
    });
  }
}
