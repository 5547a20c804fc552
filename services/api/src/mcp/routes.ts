import { JsonObject } from '@ambit/contracts';
import { workspaceRoute, type Route } from '../http/route.ts';

let server: Promise<typeof import('./server.ts')> | undefined;

export const mcpRoute: Route = workspaceRoute('runs/execute', {
  id: 'mcp',
  method: 'post',
  path: '/mcp',
  tag: 'MCP',
  summary: "Offer the caller's Agents as tools, over stateless Streamable HTTP",
  body: JsonObject,
  answer: { statuses: [200, 202], schema: JsonObject, events: JsonObject, empty: [202], refusal: JsonObject },
  async handle(call) {
    const { serveMcp } = await (server ??= import('./server.ts'));
    return { stream: (response) => serveMcp(call, response, call.body) };
  },
});
