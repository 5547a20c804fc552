import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  path: string;
  headers: Record<string, string>;
  body: string;
}

/** An endpoint for webhooks. `answer` gives each request's status, or undefined to leave it hanging. */
export async function startReceiver(
  answer: (request: Received) => number | undefined = () => 204,
  host = '127.0.0.1',
): Promise<{ url: string; received: Received[] } & AsyncDisposable> {
  const received: Received[] = [];
  const server = createServer((request, response) => {
    const [path, headers] = [request.url!, request.headers as Record<string, string>];
    text(request).then(
      (body) => {
        const status = answer({ path, headers, body });
        received.push({ path, headers, body });
        if (status) response.writeHead(status, { location: '/moved' }).end();
      },
      () => response.destroy(),
    );
  });
  await once(server.listen(0, host), 'listening');
  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}`,
    received,
    [Symbol.asyncDispose]: async () => server.close().closeAllConnections(),
  };
}
