import {
  invalidField,
  notFound,
  type Condition,
  type Deployment,
  type DeploymentPatch,
  type DeploymentPhase,
  type DeploymentState,
  type Page,
  type PageQuery,
} from '@ambit/contracts';
import { recordChanges } from '../audit/record.ts';
import type { Database, Transaction } from '../database/database.ts';
import { checkPrecondition, lock, type Precondition } from '../database/named.ts';
import { CURSOR_KEYS, Pager } from '../database/paging.ts';
import { Prisma, type Deployment as DeploymentRow } from '../generated/client.ts';
import type { WorkspaceScope } from '../scopes/scopes.ts';

const pager = new Pager<{ agent: string }>('deployments', CURSOR_KEYS.name, (row) => row.agent);

/** Makes a Deployment due at once, and voids any check that is under way. */
export const CHECK_NOW = {
  checkAt: new Date(0),
  checkNumber: { increment: 1 },
  failures: 0,
  stale: true,
} as const;

/** What a Deployment can depend on. */
export type Dependency = 'secret' | 'provider' | 'tool-server' | 'agent';

/** The condition under which the Revision `v` needs this one. */
function needs(workspaceId: string, type: Dependency, name: string): Prisma.Sql {
  const usersOfSecret = (table: 'providers' | 'tool_servers'): Prisma.Sql => Prisma.sql`
    ARRAY(SELECT name FROM ${Prisma.raw(table)} WHERE workspace_id = ${workspaceId}::uuid AND secret = ${name})`;
  switch (type) {
    case 'secret':
      return Prisma.sql`v.providers && ${usersOfSecret('providers')} OR v.tool_servers && ${usersOfSecret('tool_servers')}`;
    case 'provider':
      return Prisma.sql`${name} = ANY (v.providers)`;
    case 'tool-server':
      return Prisma.sql`${name} = ANY (v.tool_servers)`;
    case 'agent':
      return Prisma.sql`v.tool_agents <> '{}' AND ${name} = ANY (v.tool_agents)`;
  }
}

/** After a change to something, does what `CHECK_NOW` does to each Deployment with a Revision that needs it. */
export async function askForChecks(
  tx: Transaction,
  workspaceId: string,
  type: Dependency,
  name: string,
): Promise<void> {
  const needing = await tx.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT v.agent_id AS id FROM revisions v
    WHERE v.workspace_id = ${workspaceId}::uuid AND (${needs(workspaceId, type, name)})`;
  if (needing.length === 0) return;
  // Locked in the reconciler's order, so that the two cannot deadlock. So is the Deployment of an Agent that is
  // about to be deleted.
  await tx.$executeRaw`
    UPDATE deployments SET check_at = 'epoch', check_number = check_number + 1, failures = 0, stale = true
    WHERE workspace_id = ${workspaceId}::uuid AND agent = ANY (ARRAY(
      SELECT agent FROM deployments
      WHERE workspace_id = ${workspaceId}::uuid
        AND (agent_id = ANY (${needing.map(({ id }) => id)}::uuid[]) OR agent = ${type === 'agent' ? name : null})
      ORDER BY agent FOR NO KEY UPDATE))`;
}

function toDeployment(row: DeploymentRow): Deployment {
  return {
    agent: row.agent,
    state: row.state as DeploymentState,
    revision: row.pinnedRevision ?? 'latest',
    generation: row.generation,
    status: {
      // A phase observed for an older generation says nothing of this one.
      phase: row.observedGeneration < row.generation ? 'pending' : (row.phase as DeploymentPhase),
      observedGeneration: row.observedGeneration,
      stale: row.stale,
      activeRevision: row.activeRevision,
      conditions: JSON.parse(row.conditions) as Condition[],
    },
  };
}

async function existingDeployment(
  tx: Transaction,
  workspaceId: string,
  agent: string,
): Promise<DeploymentRow> {
  const row = await tx.deployment.findFirst({ where: { workspaceId, agent } });
  if (!row) throw notFound('Agent');
  return row;
}

/** Desired state. The observed state is the reconciler's to write. */
export class DeploymentStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  get(scope: WorkspaceScope, agent: string): Promise<Deployment> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) =>
      toDeployment(await existingDeployment(tx, scope.workspaceId, agent)),
    );
  }

  list(scope: WorkspaceScope, query: PageQuery): Promise<Page<Deployment>> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) => {
      const rows = await tx.deployment.findMany({
        where: { workspaceId: scope.workspaceId, agent: { gt: pager.after(query) ?? '' } },
        orderBy: { agent: 'asc' },
        take: query.limit + 1,
      });
      return pager.page(rows, query.limit, toDeployment);
    });
  }

  change(
    scope: WorkspaceScope,
    agent: string,
    patch: DeploymentPatch,
    expected: Precondition,
  ): Promise<Deployment> {
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      const { workspaceId } = scope;
      await lock(tx, workspaceId, 'agent', agent);
      const current = await existingDeployment(tx, workspaceId, agent);
      checkPrecondition(expected, current.generation);

      const { state = current.state, revision = current.pinnedRevision ?? 'latest' } = patch;
      const pinnedRevision = revision === 'latest' ? null : revision;
      if (state === current.state && pinnedRevision === current.pinnedRevision) return toDeployment(current);
      if (
        pinnedRevision !== null &&
        (await tx.revision.count({
          where: { workspaceId, agentId: current.agentId, number: pinnedRevision },
        })) === 0
      ) {
        throw invalidField('revision', 'no such Revision');
      }

      const row = await tx.deployment.update({
        where: { workspaceId_agent: { workspaceId, agent } },
        data: { state, pinnedRevision, generation: { increment: 1 }, ...CHECK_NOW },
      });
      await recordChanges(tx, scope, {
        action: 'deployment.change',
        target: { type: 'deployment', id: agent },
        details: { state, revision },
      });
      return toDeployment(row);
    });
  }
}
