import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { NodeStreamableHTTPServerTransport, toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, Server } from '@modelcontextprotocol/server';
import { waitFor } from './wait.ts';

export interface SeenCall {
  name: string;
  arguments: any;
  /** The stable id from `_meta`. */
  callId: string | undefined;
  headers: Record<string, string>;
  /** The client cancelled the call or dropped its connection before the answer. */
  aborted: boolean;
  whenAborted: Promise<void>;
  /** Drops the call's connection. */
  cut(): void;
}

/** A string is one text part, and anything else the MCP result. Throwing gives an MCP error. */
export type ToolHandler = (input: any, call: SeenCall) => unknown;

export interface ScriptedTool {
  description?: string;
  /** Any object when unset. */
  inputSchema?: unknown;
  /** Answers "ok" when unset. */
  handler?: ToolHandler;
}

export interface SeenMessage {
  /** The JSON-RPC method, or the HTTP method of a request with no body. */
  method: string;
  headers: IncomingHttpHeaders;
  remotePort: number | undefined;
}

export interface ToolServerOptions {
  /** `stateful` when unset. `modern` speaks only the 2026 protocol, which has no sessions. */
  mode?: 'stateful' | 'stateless' | 'modern';
  /** Answers with JSON instead of an event stream. */
  json?: boolean;
  /** Tools per page of the list. */
  pageSize?: number;
}

export interface ToolServer extends AsyncDisposable {
  url: string;
  /** By name. Change it at any time. */
  tools: Record<string, ScriptedTool>;
  /** The calls that reached a handler. */
  calls: SeenCall[];
  /** Every HTTP request. */
  messages: SeenMessage[];
  /** Sees each request before the SDK does, and returns true if it took the request over. */
  intercept: ((message: SeenMessage, response: ServerResponse) => unknown) | undefined;
  /** Resolves with the first call that matches, past or future. */
  waitForCall(matches?: (call: SeenCall, index: number) => boolean): Promise<SeenCall>;
  /** Forgets every session and drops every connection under way, as a restart does. */
  restart(): void;
}

export const hang: ToolHandler = () => new Promise(() => {});

/** A scriptable MCP server on loopback. A tool may be given as its handler alone. */
export async function startToolServer(
  tools: Record<string, ScriptedTool | ToolHandler> = {},
  { mode = 'stateful', json = false, pageSize = Infinity }: ToolServerOptions = {},
): Promise<ToolServer> {
  const sessions = new Map<string, NodeStreamableHTTPServerTransport>();
  const open = new Map<string, ServerResponse>();

  function mcpServer(): Server {
    const server = new Server({ name: 'scripted', version: '1.0.0' }, { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', ({ params }) => {
      const all = Object.entries(scripted.tools).map(([name, { description, inputSchema }]) => ({
        name,
        description,
        inputSchema: (inputSchema ?? { type: 'object' }) as { type: 'object' },
      }));
      const start = Number(params?.cursor ?? 0);
      const end = start + pageSize;
      return { tools: all.slice(start, end), ...(end < all.length && { nextCursor: String(end) }) };
    });
    server.setRequestHandler('tools/call', async ({ params }, context) => {
      const tool = scripted.tools[params.name];
      if (!tool) throw new Error(`Unknown tool ${params.name}`);
      const headers = Object.fromEntries(context.http!.req!.headers);
      const response = open.get(headers['x-test-request']!);
      const aborted = Promise.withResolvers<void>();
      const call: SeenCall = {
        name: params.name,
        arguments: params.arguments,
        callId: params._meta?.['ambit/callId'] as string | undefined,
        headers,
        aborted: false,
        whenAborted: aborted.promise,
        cut: () => response?.destroy(),
      };
      const abort = (): void => {
        call.aborted = true;
        aborted.resolve();
      };
      context.mcpReq.signal.addEventListener('abort', abort);
      response?.on('close', abort);
      scripted.calls.push(call);
      try {
        const result = await (tool.handler ?? (() => 'ok'))(params.arguments, call);
        return (typeof result === 'string' ? { content: [{ type: 'text', text: result }] } : result) as any;
      } finally {
        context.mcpReq.signal.removeEventListener('abort', abort);
        response?.off('close', abort);
      }
    });
    return server;
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const raw = await text(request);
    const body = raw ? JSON.parse(raw) : undefined;
    const { headers } = request;
    const message = {
      method: body?.method ?? request.method,
      headers,
      remotePort: request.socket.remotePort,
    };
    scripted.messages.push(message);
    if (scripted.intercept?.(message, response)) return undefined;

    // Lets a tool's handler find the response that it will be sent on.
    const id = (headers['x-test-request'] = randomUUID());
    request.rawHeaders.push('x-test-request', id);
    open.set(
      id,
      response.on('close', () => open.delete(id)),
    );
    if (mode === 'modern')
      return toNodeHandler(createMcpHandler(mcpServer, { legacy: 'reject' }))(request, response, body);

    const sessionId = headers['mcp-session-id'] as string | undefined;
    if (sessionId !== undefined) {
      const known = sessions.get(sessionId);
      return known ? known.handleRequest(request, response, body) : response.writeHead(404).end();
    }
    const transport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: mode === 'stateful' ? randomUUID : undefined,
      enableJsonResponse: json,
      onsessioninitialized: (started) => void sessions.set(started, transport),
      onsessionclosed: (closed) => void sessions.delete(closed),
    });
    await mcpServer().connect(transport);
    return transport.handleRequest(request, response, body);
  }

  const http = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    serve(request, response).catch(() => response.destroy());
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');

  const scripted: ToolServer = {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`,
    tools: Object.fromEntries(
      Object.entries(tools).map(([name, tool]) => [
        name,
        typeof tool === 'function' ? { handler: tool } : tool,
      ]),
    ),
    calls: [],
    messages: [],
    intercept: undefined,
    waitForCall: (matches = () => true) => waitFor(() => scripted.calls.find(matches), { intervalMs: 5 }),
    restart() {
      sessions.clear();
      for (const response of open.values()) response.destroy();
    },
    async [Symbol.asyncDispose]() {
      const closed = new Promise((resolve) => http.close(resolve));
      http.closeAllConnections();
      await closed;
    },
  };
  return scripted;
}
