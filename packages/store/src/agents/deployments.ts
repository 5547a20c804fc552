import {
  invalidField,
  notFound,
  type Condition,
  type Deployment,
  type DeploymentPatch,
  type DeploymentPhase,
  type DeploymentState,
} from '@ambit/contracts';
import { recordChanges } from '../audit/record.ts';
import type { Database, Transaction } from '../database/database.ts';
import { checkPrecondition, lock, type Precondition } from '../database/named.ts';
import type { Deployment as DeploymentRow } from '../generated/client.ts';
import type { WorkspaceScope } from '../scopes/scopes.ts';

/** Makes a Deployment due at once, and voids any check that is under way. */
export const CHECK_NOW = {
  checkAt: new Date(0),
  checkNumber: { increment: 1 },
  failures: 0,
  stale: true,
} as const;

/** After a change to something that Deployments depend on. */
export async function askForChecks(tx: Transaction, workspaceId: string): Promise<void> {
  // Locked in the reconciler's order, so that the two cannot deadlock.
  await tx.$executeRaw`SELECT FROM deployments WHERE workspace_id = ${workspaceId}::uuid ORDER BY agent FOR NO KEY UPDATE`;
  await tx.deployment.updateMany({ where: { workspaceId }, data: CHECK_NOW });
}

/** After an Agent is made or before it is deleted: its own Deployment, and those that may name it as a tool. */
export async function askCallersForChecks(
  tx: Transaction,
  workspaceId: string,
  agent: string,
): Promise<void> {
  const callers = await tx.$queryRaw<{ agent: string }[]>`
    SELECT agent FROM deployments WHERE workspace_id = ${workspaceId}::uuid AND (agent = ${agent} OR agent_id IN (
      SELECT agent_id FROM revisions
      WHERE workspace_id = ${workspaceId}::uuid AND tool_agents <> '{}' AND ${agent} = ANY (tool_agents)))
    ORDER BY agent FOR NO KEY UPDATE`;
  await tx.deployment.updateMany({
    where: { workspaceId, agent: { in: callers.map((row) => row.agent) } },
    data: CHECK_NOW,
  });
}

function toDeployment(row: DeploymentRow): Deployment {
  return {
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
