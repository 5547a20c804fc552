import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface VendorRequest {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: any;
  whenClosed: Promise<unknown>;
}

export type VendorHandler = (response: ServerResponse, request: VendorRequest) => unknown;

export interface VendorServer extends AsyncDisposable {
  url: string;
  /** The requests since the last `respond`. */
  requests: VendorRequest[];
  respond(handler: VendorHandler): void;
}

export function json(status: number, body: unknown, headers: Record<string, string> = {}): VendorHandler {
  return (response) =>
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

/** A loopback server that answers every path as it is told. `vendor-wire.ts` has the vendors' formats. */
export async function startVendorServer(): Promise<VendorServer> {
  const requests: VendorRequest[] = [];
  let handler = json(404, {});
  const server = createServer((incoming, response) => {
    const { method = '', url: path = '', headers } = incoming;
    const whenClosed = once(response, 'close');
    void text(incoming).then((body) => {
      const request = { method, path, headers, body: body ? JSON.parse(body) : undefined, whenClosed };
      requests.push(request);
      return handler(response, request);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    respond(next) {
      handler = next;
      requests.length = 0;
    },
    async [Symbol.asyncDispose]() {
      const closed = server[Symbol.asyncDispose]();
      server.closeAllConnections();
      await closed;
    },
  };
}
