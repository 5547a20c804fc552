import { Problem } from '@ambit/contracts';
import { Interruption } from '@ambit/store';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, ProtocolError, ProtocolErrorCode, Server } from '@modelcontextprotocol/server';
import type { Response } from 'express';
import { allAgents } from '../agents/all-agents.ts';
import { asProblem } from '../http/problems.ts';
import type { Requester } from '../runs/attend.ts';
import { callAgent, toolOf } from './agent-tool.ts';

/** Serves one request with a server of its own, which holds the request's scope and nothing else. */
export async function serveMcp(requester: Requester, response: Response, body: unknown): Promise<void> {
  let fault: { error: unknown } | undefined;
  /** The SDK would send the text of any error to the caller. */
  function publicText(error: unknown): string {
    if (!(error instanceof Problem || error instanceof Interruption)) fault = { error };
    return asProblem(error).message;
  }

  function newServer(): Server {
    const server = new Server({ name: 'ambit', version: '1' }, { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', async () => ({
      tools: await allAgents(requester, toolOf).catch((error: unknown) => {
        throw new ProtocolError(ProtocolErrorCode.InternalError, publicText(error));
      }),
    }));
    server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => {
      const progressToken = mcpReq._meta?.progressToken;
      let progress = 0;
      const report =
        progressToken === undefined
          ? undefined
          : (message: string): Promise<void> =>
              mcpReq.notify({
                method: 'notifications/progress',
                params: { progressToken, progress: ++progress, message },
              });
      return callAgent(requester, params.name, params.arguments ?? {}, report).catch((error: unknown) => ({
        isError: true,
        content: [{ type: 'text' as const, text: publicText(error) }],
      }));
    });
    return server;
  }

  await toNodeHandler(createMcpHandler(newServer, { maxSubscriptions: 0 }))(response.req, response, body);
  // The caller has its answer. This is for the log.
  if (fault) throw fault.error;
}
