import {
  Problem,
  type Page,
  type PageQuery,
  type ServerTool,
  type ToolContract,
  type ToolPin,
  type ToolServerSpec,
} from '@ambit/contracts';
import { recordChanges } from '../audit/record.ts';
import type { Database, ScopedBatch } from '../database/database.ts';
import { lock } from '../database/named.ts';
import { Pager } from '../database/paging.ts';
import type { ToolPin as PinRow } from '../generated/client.ts';
import type { Fence } from '../lookups/claim.ts';
import type { WorkspaceScope } from '../scopes/scopes.ts';
import { existingAgent } from './agents.ts';
import { CHECK_NOW } from './deployments.ts';
import { toSealed, type SealedRow } from './endpoints.ts';
import type { SealedToolServer } from './tool-servers.ts';

export interface ResolvedTools {
  /** The name of the Run's Agent. */
  agent: string;
  servers: SealedToolServer[];
  pins: { server: string; name: string; pinned: ToolContract }[];
}

interface ResolvedRow {
  agent: string;
  servers: SealedRow[] | null;
  pins: Pick<PinRow, 'server' | 'name' | 'pinned'>[] | null;
}

// A server's name holds no "/".
const pager = new Pager<PinRow>('tools', /^[\w.-]+\/\P{Cc}+$/u, (row) => `${row.server}/${row.name}`);

function digested(contract: string, digest: string): ToolPin['pinned'] {
  return { ...(JSON.parse(contract) as ToolContract), digest };
}

function toPin({ server, name, pinned, pinnedDigest, offered, offeredDigest }: PinRow): ToolPin {
  return {
    server,
    name,
    pinned: digested(pinned, pinnedDigest),
    offered: offered === null || offeredDigest === null ? null : digested(offered, offeredDigest),
  };
}

/** The reconciler makes a pin. Only a Principal changes one. */
export class ToolPinStore {
  readonly #db: Database;
  readonly #resolve: ScopedBatch<Fence & { servers: string[]; names: string[] }, ResolvedRow | null>;

  constructor(db: Database) {
    this.#db = db;
    this.#resolve = db.scopedBatch('resolve_tools', 'runs/execute');
  }

  /** The tools of all the Agent's Revisions, since any of them can serve again. */
  list(scope: WorkspaceScope, agent: string, query: PageQuery): Promise<Page<ToolPin>> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) => {
      const { workspaceId } = scope;
      const { id: agentId } = await existingAgent(tx, workspaceId, agent);
      const [server = '', ...rest] = (pager.after(query) ?? '').split('/');
      const rows = await tx.toolPin.findMany({
        where: {
          workspaceId,
          agentId,
          OR: [{ server: { gt: server } }, { server, name: { gt: rest.join('/') } }],
        },
        orderBy: [{ server: 'asc' }, { name: 'asc' }],
        take: query.limit + 1,
      });
      return pager.page(rows, query.limit, toPin);
    });
  }

  /** Pins the offer with this digest. Accepting what is already pinned changes nothing. */
  accept(scope: WorkspaceScope, agent: string, digest: string): Promise<ToolPin> {
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      const { workspaceId } = scope;
      await lock(tx, workspaceId, 'agent', agent);
      const { id: agentId } = await existingAgent(tx, workspaceId, agent);
      // The reconciler writes offers under this row's lock, so none changes from here on.
      await tx.deployment.updateMany({ where: { workspaceId, agent }, data: CHECK_NOW });

      const row = await tx.toolPin.findFirst({
        where: { workspaceId, agentId, OR: [{ offeredDigest: digest }, { pinnedDigest: digest }] },
      });
      if (!row)
        throw new Problem('conflict', "No tool is offered with this digest. Read the Agent's tools again.");
      if (row.offered === null || row.pinnedDigest === digest) return toPin(row);

      const { server, name } = row;
      const accepted = await tx.toolPin.update({
        where: { workspaceId_agentId_server_name: { workspaceId, agentId, server, name } },
        data: { pinned: row.offered, pinnedDigest: digest, offered: null, offeredDigest: null },
      });
      await recordChanges(tx, scope, {
        action: 'tool.accept',
        target: { type: 'agent', id: agent },
        details: { server, tool: name, from: row.pinnedDigest, to: digest },
      });
      return toPin(accepted);
    });
  }

  /** For the worker that holds a Run. Undefined when the attempt no longer does. */
  async resolve(
    scope: WorkspaceScope,
    fence: Fence,
    tools: readonly ServerTool[],
  ): Promise<ResolvedTools | undefined> {
    const row = await this.#resolve(scope, {
      ...fence,
      servers: [...new Set(tools.map((tool) => tool.server))],
      names: tools.map((tool) => tool.name),
    });
    if (!row) return undefined;
    return {
      agent: row.agent,
      servers: (row.servers ?? []).map(toSealed<ToolServerSpec>),
      pins: (row.pins ?? []).map((pin) => ({ ...pin, pinned: JSON.parse(pin.pinned) as ToolContract })),
    };
  }
}
