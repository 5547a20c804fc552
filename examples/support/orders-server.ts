// An MCP server that trusts Ambit's delegated tokens, and shows each user their own orders only.
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import { createRemoteJWKSet, jwtVerify } from 'jose';
import { z } from 'zod';

const settings = z
  .object({
    AMBIT_URL: z.url(),
    WORKSPACE_ID: z.uuid(),
    CUSTOMER_ID: z.uuid(),
    PORT: z.coerce.number().default(4100),
  })
  .parse(process.env);

const orders = [
  { id: 'A-1001', customer: settings.CUSTOMER_ID, item: 'Kettle', cents: 3900, refunded: false },
  { id: 'A-1002', customer: settings.CUSTOMER_ID, item: 'Teapot', cents: 2400, refunded: false },
  { id: 'B-2001', customer: 'another-customer', item: 'Toaster', cents: 5200, refunded: false },
];
/** The answer to each refund, by call id. A repeated call gets it again, which makes the tool `retrySafe`. */
const refunds = new Map<unknown, CallToolResult>();
const keys = createRemoteJWKSet(new URL('/.well-known/jwks.json', settings.AMBIT_URL));

function ownUrl(): string {
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`;
}

/** The Principal whom the token names. A token for listing the tools names nobody. */
async function userOf(request: IncomingMessage): Promise<string | undefined> {
  const token = request.headers.authorization?.replace(/^Bearer /, '') ?? '';
  const { payload } = await jwtVerify(token, keys, {
    algorithms: ['ES256'],
    typ: 'ambit-delegation+jwt',
    issuer: 'ambit',
    audience: ownUrl(),
  });
  // Any Workspace can register this URL and get a genuine token for it.
  if (payload.workspaceId !== settings.WORKSPACE_ID) throw new Error('Another Workspace');
  return payload.sub;
}

function answer(text: string, isError = false): CallToolResult {
  return { content: [{ type: 'text', text }], isError };
}

function toolsFor(user: string | undefined): McpServer {
  const own = orders.filter((order) => order.customer === user);
  const server = new McpServer({ name: 'orders', version: '1.0.0' });
  server.registerTool('list_orders', { description: "Lists the customer's orders." }, () =>
    answer(JSON.stringify(own)),
  );
  server.registerTool(
    'refund_order',
    { description: 'Refunds one order in full.', inputSchema: z.object({ orderId: z.string() }) },
    ({ orderId }, { mcpReq }) => {
      const order = own.find(({ id }) => id === orderId);
      if (!order) return answer(`There is no order ${orderId}.`, true);
      const callId = mcpReq._meta?.['ambit/callId'];
      if (order.refunded) return refunds.get(callId) ?? answer(`${orderId} was already refunded.`, true);
      order.refunded = true;
      const result = answer(`Refunded ${order.cents} cents for ${orderId}.`);
      refunds.set(callId, result);
      return result;
    },
  );
  return server;
}

async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
  let user: string | undefined;
  try {
    user = await userOf(request);
  } catch {
    response.writeHead(401, { 'www-authenticate': 'Bearer error="invalid_token"' }).end();
    return;
  }
  // With no sessions, each request has a server of its own, made for its user.
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await toolsFor(user).connect(transport);
  await transport.handleRequest(request, response);
}

const http = createServer(
  (request, response) => void serve(request, response).catch(() => response.destroy()),
);
http.listen(settings.PORT, '127.0.0.1', () => console.log(ownUrl()));
