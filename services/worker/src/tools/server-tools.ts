import { loadMcp, RunFailure, type Egress, type Tool, type ToolServerClient } from '@ambit/agent';
import { toolName, type AgentSpec } from '@ambit/contracts';
import type { Control } from '@ambit/control';
import { openToolServer, type WorkerKeys } from '@ambit/control/system';
import { Interruption, type Claim, type WorkspaceScope } from '@ambit/store';

/** The Agent's MCP tools, as they are pinned, for one attempt at one Run. Nothing connects until a tool is called. */
export async function openServerTools(
  { store }: Control,
  tooling: WorkerKeys & { egress: Egress },
  { scope, claim }: { scope: WorkspaceScope; claim: Claim },
  agent: AgentSpec,
): Promise<{ tools: Tool[] } & AsyncDisposable> {
  const choices = (agent.tools ?? []).filter((choice) => 'server' in choice);
  const [resolved, mcp] = await Promise.all([store.toolPins.resolve(scope, claim.fence, choices), loadMcp()]);
  if (!resolved) throw new Interruption({ kind: 'lease_lost' });

  const { tenantId, workspaceId, principalId } = scope;
  const delegation = { tenantId, workspaceId, principalId, runId: claim.runId, agent: resolved.agent };
  const pins = new Map(resolved.pins.map(({ server, name, pinned }) => [`${server}/${name}`, pinned]));
  const clients = new Map<string, ToolServerClient>();
  await using opening = new AsyncDisposableStack();

  const clientOf = async (name: string): Promise<ToolServerClient> => {
    const known = clients.get(name);
    if (known) return known;
    const server = await openToolServer(tooling, delegation, resolved.servers, name);
    if ('reason' in server) throw new RunFailure('tool_unavailable', server.message);
    const client = opening.use(new mcp.ToolServerClient(server, tooling.egress));
    clients.set(name, client);
    return client;
  };

  const tools: Tool[] = [];
  for (const choice of choices) {
    const { server, name, approval = false, retrySafe = false } = choice;
    const client = await clientOf(server);
    const pinned = pins.get(`${server}/${name}`);
    if (!pinned) throw new RunFailure('tool_unavailable', `The tool "${name}" of "${server}" is not pinned.`);
    const { description, inputSchema } = pinned;
    tools.push({
      definition: { name: toolName(choice), description: description || undefined, inputSchema },
      approval,
      retrySafe,
      invoke: (invocation) => client.call({ name, inputSchema }, invocation),
    });
  }
  return Object.assign(opening.move(), { tools });
}
