import { once } from 'node:events';
import { createServer } from 'node:http';
import { AmbitClient, ConnectionError, RefusalError } from './index.ts';
import { retryDelayMs } from './retry.ts';

async function serve(handler, options: any = { apiKey: 'key' }) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const client = new AmbitClient({
    url: `http://127.0.0.1:${(server.address() as any).port}/`,
    ...options,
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
  expect(await Array.fromAsync(api.client.runs.events('run'))).toEqual([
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
  await expect(api.client.runs.get('run')).rejects.toThrow('No such Run. (not_found)');
  await expect(api.client.runs.events('run').next()).rejects.toThrow(RefusalError);
});

test('an answer that is not JSON is a ConnectionError', async () => {
  using api = await serve((_request, response) => response.end('<html>'), { apiKey: 'key', retries: 0 });
  await expect(api.client.me()).rejects.toThrow(ConnectionError);
});

test('a stream that falls silent is opened again, and leaving it closes the connection', async () => {
  const closed: Promise<unknown>[] = [];
  using api = await serve(
    (_request, response) => {
      const id = closed.push(once(response, 'close'));
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.write(`id: ${id}\nevent: output.reset\ndata: {}\n\n`);
    },
    { apiKey: 'key', timeoutMs: 300 },
  );
  for await (const { id } of api.client.runs.events('run')) if (id >= 2) break;
  expect((await Promise.all(closed)).length).toBeGreaterThan(1);
});

test('a submission is repeated under one idempotency key, with a fresh token each time', async () => {
  const seen: any[] = [];
  let tokens = 0;
  using api = await serve(
    (request, response) => {
      const attempt = seen.push(request.headers);
      if (attempt === 1) response.destroy();
      else if (attempt === 2) response.writeHead(429, { 'retry-after': '0' }).end();
      else response.end('{"id":"run"}');
    },
    { token: async () => `t${++tokens}`, workspace: 'w' },
  );
  expect(await api.client.runs.submit({ agent: 'a', input: '' })).toEqual({ id: 'run' });
  await api.client.runs.submit({ agent: 'a', input: '' });
  const keys = seen.map((headers) => headers['idempotency-key']);
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 0, 3]);
  expect(seen[2]).toMatchObject({ authorization: 'Bearer t3', 'ambit-workspace': 'w' });
});

test('what may have taken effect, and cannot be repeated, is sent once', async () => {
  const conditions: unknown[] = [];
  using api = await serve((request, response) => {
    conditions.push(request.headers['if-match']);
    response.destroy();
  });
  await expect(api.client.tenants.create({ name: 't' })).rejects.toThrow(ConnectionError);
  await expect(api.client.secrets.put('s', { value: 'v' }, { ifMatch: 3 })).rejects.toThrow(ConnectionError);
  expect(conditions).toEqual([undefined, '"3"']);
});

test('Retry-After sets the wait, and a long one is left to the caller', async () => {
  expect(retryDelayMs(new RefusalError(429, undefined, 9000), 0)).toBe(9000);
  using api = await serve((_request, response) => response.writeHead(429, { 'retry-after': '3600' }).end());
  await expect(api.client.me()).rejects.toMatchObject({ status: 429, retryAfterMs: 3_600_000 });
});

test('a list is one page when awaited, and every page when iterated', async () => {
  using api = await serve((request, response) => {
    const isLast = request.url === '/v1/runs?agent=a&cursor=c';
    response.end(
      JSON.stringify(isLast ? { data: [3], nextCursor: null } : { data: [1, 2], nextCursor: 'c' }),
    );
  });
  expect(await api.client.runs.list({ agent: 'a' })).toEqual({ data: [1, 2], nextCursor: 'c' });
  expect(await Array.fromAsync(api.client.runs.list({ agent: 'a' }))).toEqual([1, 2, 3]);
});

test('an abort ends the retries with its reason', async () => {
  const stop = new AbortController();
  using api = await serve(() => stop.abort(new Error('enough')));
  await expect(api.client.me({ signal: stop.signal })).rejects.toThrow('enough');
});

test('no name leads to another route', () => {
  const client = new AmbitClient({ url: 'http://127.0.0.1', apiKey: 'key' });
  for (const id of ['', '.', '..']) expect(() => client.members('w').delete(id)).toThrow(URIError);
});
