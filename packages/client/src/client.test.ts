import { once } from 'node:events';
import { createServer } from 'node:http';
import { AmbitClient, ConnectionError, RefusalError } from './index.ts';

async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const client = new AmbitClient({
    url: `http://127.0.0.1:${(server.address() as any).port}/`,
    apiKey: 'key',
  });
  return { client, [Symbol.dispose]: () => server.close().closeAllConnections() };
}

test('events resume after the last whole one, through a cut stream and an unavailable server', async () => {
  const resumedFrom: unknown[] = [];
  using api = await serve((request, response) => {
    const attempt = resumedFrom.push(request.headers['last-event-id']);
    if (attempt === 2) return response.writeHead(503).end();
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    if (attempt === 1) response.end('id: 1\nevent: run.queued\ndata: {}\n\nid: 2\nevent: run.fini');
    else response.end('id: 2\nevent: run.finished\ndata: {"status":"succeeded"}\n\n');
  });
  expect(await Array.fromAsync(api.client.events('run'))).toEqual([
    { id: 1, type: 'run.queued', data: {} },
    { id: 2, type: 'run.finished', data: { status: 'succeeded' } },
  ]);
  expect(resumedFrom).toEqual([undefined, '1', '1']);
});

test('a refusal carries its problem document, and ends a stream at once', async () => {
  using api = await serve((_request, response) => {
    response.writeHead(404, { 'content-type': 'application/problem+json' });
    response.end(JSON.stringify({ code: 'not_found', detail: 'No such Run.' }));
  });
  await expect(api.client.getRun('run')).rejects.toThrow('No such Run. (not_found)');
  await expect(api.client.events('run').next()).rejects.toThrow(RefusalError);
});

test('an answer that is not JSON is a ConnectionError', async () => {
  using api = await serve((_request, response) => response.end('<html>'));
  await expect(api.client.me()).rejects.toThrow(ConnectionError);
});
