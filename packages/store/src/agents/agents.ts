import {
  invalidField,
  notFound,
  type Agent,
  type AgentSpec,
  type Page,
  type PageQuery,
  type Revision,
} from '@ambit/contracts';
import { v7 as uuidv7 } from 'uuid';
import { recordChanges } from '../audit/record.ts';
import type { Database, Transaction } from '../database/database.ts';
import {
  checkPrecondition,
  lock,
  namedFields,
  NamePager,
  type NamedRow,
  type Precondition,
  type Written,
} from '../database/named.ts';
import { Pager, rowsThatFit } from '../database/paging.ts';
import type { WorkspaceScope } from '../scopes/scopes.ts';
import { askForChecks, CHECK_NOW } from './deployments.ts';

/** What an Agent depends on: its spec without the text. */
export type Needs = Pick<AgentSpec, 'model' | 'fallback' | 'tools'>;

type AgentRow = NamedRow & { id: string; latest: { spec: string } };

const include = { latest: { select: { spec: true } } } as const;
const agentPager = new NamePager('agents');
const revisionPager = new Pager<{ number: number }>('revisions', /^\d{1,9}$/, (row) => row.number);

function toAgent(row: AgentRow): Agent {
  return { ...namedFields(row), revision: row.version, ...(JSON.parse(row.latest.spec) as AgentSpec) };
}

function toRevision(row: { number: number; createdAt: Date; createdBy: string; spec: string }): Revision {
  return {
    revision: row.number,
    createdAt: row.createdAt.toISOString(),
    createdBy: row.createdBy,
    ...(JSON.parse(row.spec) as AgentSpec),
  };
}

export async function existingAgent(tx: Transaction, workspaceId: string, name: string): Promise<AgentRow> {
  const row = await tx.agent.findFirst({ where: { workspaceId, name }, include });
  if (!row) throw notFound('Agent');
  return row;
}

/** The Providers and tool servers that a spec names. An Agent named as a tool may come later, since two can name each other. */
async function existingReferences(
  tx: Transaction,
  workspaceId: string,
  spec: AgentSpec,
): Promise<{ providers: string[]; toolServers: string[] }> {
  const providers = new Set<string>();
  for (const field of ['model', 'fallback'] as const) {
    const name = spec[field]?.provider;
    if (name === undefined) continue;
    if ((await tx.provider.count({ where: { workspaceId, name } })) === 0) {
      throw invalidField(`${field}.provider`, 'no such Provider');
    }
    providers.add(name);
  }
  const toolServers = new Set<string>();
  for (const [index, tool] of (spec.tools ?? []).entries()) {
    if ('agent' in tool || toolServers.has(tool.server)) continue;
    if ((await tx.toolServer.count({ where: { workspaceId, name: tool.server } })) === 0) {
      throw invalidField(`tools[${index}].server`, 'no such tool server');
    }
    toolServers.add(tool.server);
  }
  return { providers: [...providers], toolServers: [...toolServers] };
}

export class AgentStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** A changed spec makes a Revision; the same spec changes nothing. */
  put(
    scope: WorkspaceScope,
    name: string,
    wanted: AgentSpec,
    expected: Precondition,
  ): Promise<Written<Agent>> {
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      const { tenantId, workspaceId } = scope;
      await lock(tx, workspaceId, 'agent', name);
      const current = await tx.agent.findFirst({ where: { workspaceId, name }, include });
      checkPrecondition(expected, current?.version);

      const references = await existingReferences(tx, workspaceId, wanted);
      const spec = JSON.stringify(wanted);
      if (current?.latest.spec === spec) return { outcome: 'unchanged', resource: toAgent(current) };

      const agentId = current?.id ?? uuidv7();
      const version = (current?.version ?? 0) + 1;
      const needs: Needs = { model: wanted.model, fallback: wanted.fallback, tools: wanted.tools };
      await tx.revision.createMany({
        data: {
          tenantId,
          workspaceId,
          agentId,
          number: version,
          spec,
          needs: JSON.stringify(needs),
          ...references,
          toolAgents: (wanted.tools ?? []).flatMap((tool) => ('agent' in tool ? [tool.agent] : [])),
          tokenBudget: wanted.limits?.tokens ?? null,
          createdBy: scope.principalId,
        },
      });
      const row = await tx.agent.upsert({
        where: { workspaceId_name: { workspaceId, name } },
        create: { workspaceId, name, id: agentId, version },
        update: { version },
      });
      if (current) {
        await tx.deployment.updateMany({
          where: { workspaceId, agent: name, pinnedRevision: null },
          data: { generation: { increment: 1 }, ...CHECK_NOW },
        });
      } else {
        await tx.deployment.createMany({ data: { workspaceId, agent: name, agentId } });
        await askForChecks(tx, workspaceId, 'agent', name);
      }
      await recordChanges(tx, scope, {
        action: 'agent.put',
        target: { type: 'agent', id: name },
        details: { revision: version },
      });
      return { outcome: current ? 'replaced' : 'created', resource: toAgent({ ...row, latest: { spec } }) };
    });
  }

  get(scope: WorkspaceScope, name: string): Promise<Agent> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) =>
      toAgent(await existingAgent(tx, scope.workspaceId, name)),
    );
  }

  list(scope: WorkspaceScope, query: PageQuery): Promise<Page<Agent>> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) => {
      const { workspaceId } = scope;
      const sizes = await tx.$queryRaw<{ bytes: number }[]>`
        SELECT octet_length(v.spec) AS bytes
        FROM agents a JOIN revisions v ON (v.workspace_id, v.agent_id, v.number) = (a.workspace_id, a.id, a.version)
        WHERE a.workspace_id = ${workspaceId}::uuid AND a.name > ${agentPager.after(query) ?? ''}
        ORDER BY a.name LIMIT ${query.limit}`;
      const limit = rowsThatFit(sizes);
      const rows = await tx.agent.findMany({
        ...agentPager.select(workspaceId, { ...query, limit }),
        include,
      });
      return agentPager.page(rows, limit, toAgent);
    });
  }

  /** Removes the Agent and its Deployment. Runs already accepted keep their Revision and go on. */
  delete(scope: WorkspaceScope, name: string, expected: Precondition): Promise<void> {
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      const { workspaceId } = scope;
      await lock(tx, workspaceId, 'agent', name);
      checkPrecondition(expected, (await existingAgent(tx, workspaceId, name)).version);

      await askForChecks(tx, workspaceId, 'agent', name);
      await tx.agent.deleteMany({ where: { workspaceId, name } });
      await recordChanges(tx, scope, { action: 'agent.delete', target: { type: 'agent', id: name } });
    });
  }

  /** Newest first. */
  revisions(scope: WorkspaceScope, name: string, query: PageQuery): Promise<Page<Revision>> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) => {
      const { workspaceId } = scope;
      const agent = await existingAgent(tx, workspaceId, name);
      const below = Number(revisionPager.after(query) ?? agent.version + 1);
      const sizes = await tx.$queryRaw<{ bytes: number }[]>`
        SELECT octet_length(spec) AS bytes FROM revisions
        WHERE workspace_id = ${workspaceId}::uuid AND agent_id = ${agent.id}::uuid AND number < ${below}::integer
        ORDER BY number DESC LIMIT ${query.limit}`;
      const limit = rowsThatFit(sizes);
      const rows = await tx.revision.findMany({
        where: { workspaceId, agentId: agent.id, number: { lt: below } },
        orderBy: { number: 'desc' },
        take: limit + 1,
      });
      return revisionPager.page(rows, limit, toRevision);
    });
  }
}
