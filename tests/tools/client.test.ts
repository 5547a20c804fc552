import { randomUUID } from 'node:crypto';
import { Egress, loadMcp } from '@ambit/agent';
import { hang, startToolServer, type ToolServer } from '../harness/tool-server.ts';
import { waitFor } from '../harness/wait.ts';

const { ToolServerClient, discoverTools } = await loadMcp();
const egress = new Egress(['127.0.0.1']);
const never = new AbortController().signal;
const TOKEN = 'tool-server-token';

afterAll(() => egress.close());

function connect({ url }: { url: string }, through = egress) {
  const client = new ToolServerClient({ url, credential: async () => TOKEN }, through);
  return {
    call: (name: string, overrides = {}) =>
      client.call(
        { name, inputSchema: { type: 'object' } },
        {
          id: randomUUID(),
          arguments: {},
          signal: never,
          timeoutMs: 30_000,
          checkAuthority: async () => {},
          begin: async () => {},
          ...overrides,
        },
      ),
    [Symbol.dispose]: () => client[Symbol.dispose](),
  };
}

const methods = (server: ToolServer) => server.messages.map(({ method }) => method);
const answered = (content: string) => ({ outcome: 'answered', content, isError: false });
const failed = (text: string) => ({
  outcome: 'answered',
  content: expect.stringContaining(text),
  isError: true,
});

describe.each([{ mode: 'stateful' }, { mode: 'stateless', json: true }, { mode: 'modern' }] as const)(
  'a $mode server',
  (options) => {
    test('receives the arguments, the call id and the credential', async () => {
      await using server = await startToolServer({ add: ({ a, b }) => String(a + b) }, options);
      using client = connect(server);
      expect(await client.call('add', { id: 'call-7', arguments: { a: 2, b: 3 } })).toEqual(answered('5'));
      expect(server.calls).toMatchObject([
        { callId: 'call-7', headers: { 'idempotency-key': 'call-7', authorization: `Bearer ${TOKEN}` } },
      ]);
    });

    test('lists its tools over several pages', async () => {
      await using server = await startToolServer({ a: {}, b: {}, c: {} }, { ...options, pageSize: 2 });
      expect(await discoverTools(server, egress, never)).toMatchObject({
        tools: [{ name: 'a' }, { name: 'b' }, { name: 'c' }],
      });
    });

    test('sees an abort, and the call rejects with its reason', async () => {
      await using server = await startToolServer({ hang }, options);
      using client = connect(server);
      const controller = new AbortController();
      const calling = client.call('hang', { signal: controller.signal });
      const call = await server.waitForCall();
      const reason = new Error('revoked');
      controller.abort(reason);
      await expect(calling).rejects.toBe(reason);
      await call.whenAborted;
    });

    test('that cuts the connection leaves the outcome unknown, and gets the call once', async () => {
      await using server = await startToolServer({ hang, fine: {} }, options);
      using client = connect(server);
      const calling = client.call('hang');
      (await server.waitForCall()).cut();
      expect(await calling).toEqual({ outcome: 'unknown', message: expect.not.stringContaining('within') });
      expect(await client.call('fine')).toEqual(answered('ok'));
      expect(server.calls.map(({ name }) => name)).toEqual(['hang', 'fine']);
    });
  },
);

test('calls share one lazy handshake, open no standing stream, and end their session', async () => {
  await using server = await startToolServer({ a: {} });
  {
    using _unused = connect(server);
    using client = connect(server);
    await Promise.all([client.call('a'), client.call('a')]);
    await client.call('a');
  }
  await waitFor(() => methods(server).includes('DELETE'));
  expect(methods(server)).toEqual([
    'initialize',
    'notifications/initialized',
    'tools/call',
    'tools/call',
    'tools/call',
    'DELETE',
  ]);
});

test('two clients share neither a session nor a socket', async () => {
  await using server = await startToolServer({ a: {} });
  using first = connect(server);
  using second = connect(server);
  await first.call('a');
  const ports = server.messages.splice(0).map(({ remotePort }) => remotePort);
  await second.call('a');
  expect(server.messages.filter(({ remotePort }) => ports.includes(remotePort))).toEqual([]);
  expect(new Set(server.calls.map(({ headers }) => headers['mcp-session-id'])).size).toBe(2);
});

test.each([0, 1, 2])('a refusal by the gate at request %i stops it and propagates', async (allowed) => {
  await using server = await startToolServer({ a: {} });
  using client = connect(server);
  const refusal = new Error('revoked');
  let asked = 0;
  const gate = async () => {
    if (asked++ === allowed) throw refusal;
  };
  await expect(client.call('a', { checkAuthority: gate, begin: gate })).rejects.toBe(refusal);
  expect(server.messages).toHaveLength(allowed);
});

test('after a restart, calls share one new session and each takes effect once', async () => {
  await using server = await startToolServer({ a: {} });
  using client = connect(server);
  await client.call('a');
  server.restart();
  let begun = 0;
  const begin = async () => (begun += 1);
  expect(await Promise.all([client.call('a', { begin }), client.call('a', { begin })])).toEqual([
    answered('ok'),
    answered('ok'),
  ]);
  expect([begun, server.calls.length]).toEqual([2, 3]);
  expect(methods(server).filter((method) => method === 'initialize')).toHaveLength(2);
});

test.each([
  [404, 2],
  [401, 1],
  [500, 1],
  [307, 1],
])('a %i is an error for the model, after %i sendings, without the credential', async (status, sendings) => {
  await using server = await startToolServer({ a: {} });
  server.intercept = ({ method, headers }, response) =>
    method === 'tools/call' &&
    response.writeHead(status, { location: server.url }).end(`Bad ${headers.authorization}`);
  using client = connect(server);
  const answer = await client.call('a');
  expect(answer).toEqual(failed(`answered ${status}`));
  expect(JSON.stringify(answer)).not.toContain(TOKEN);
  expect(methods(server).filter((method) => method === 'tools/call')).toHaveLength(sendings);
});

test('an MCP error and an error result are errors for the model, without the credential', async () => {
  await using server = await startToolServer({
    throws: () => Promise.reject(new Error(`Bad ${TOKEN}`)),
    refuses: () => ({ isError: true, content: [{ type: 'text', text: `No ${TOKEN}` }] }),
  });
  using client = connect(server);
  expect(await client.call('throws')).toEqual(failed('Bad [redacted]'));
  expect(await client.call('refuses')).toEqual(failed('No [redacted]'));
});

test('a timeout is unknown after the call was sent, and an error before', async () => {
  await using server = await startToolServer({ hang, a: {} });
  using client = connect(server);
  server.intercept = () => true;
  expect(await client.call('a', { timeoutMs: 50 })).toEqual(failed('within 0.05 s'));
  server.intercept = undefined;
  expect(await client.call('a')).toEqual(answered('ok'));
  expect(await client.call('hang', { timeoutMs: 1000 })).toMatchObject({ outcome: 'unknown' });
  await (
    await server.waitForCall(({ name }) => name === 'hang')
  ).whenAborted;
});

test('a server that went down within a session certainly did not act', async () => {
  const server = await startToolServer({ a: {} });
  server.intercept = (_, response) => void (response.shouldKeepAlive = false);
  using client = connect(server);
  await client.call('a');
  await server[Symbol.asyncDispose]();
  expect(await client.call('a')).toEqual(failed('ECONNREFUSED'));
});

test('the egress guard covers calls and discovery', async () => {
  await using server = await startToolServer({ a: {} });
  const strict = new Egress([]);
  using client = connect(server, strict);
  expect(await client.call('a')).toEqual(failed('AMBIT_EGRESS_ALLOW'));
  expect(await discoverTools(server, strict, never)).toMatchObject({
    answered: false,
    message: expect.stringContaining('AMBIT_EGRESS_ALLOW'),
  });
  expect(server.messages).toEqual([]);
});

test.each([true, false])('an answer past the limit is dropped (JSON: %s)', async (json) => {
  await using server = await startToolServer({ big: () => 'x'.repeat(17 * 1024 * 1024) }, { json });
  using client = connect(server);
  expect(await client.call('big')).toEqual(failed('larger than'));
});

test('a stream that the server closes early is resumed, not sent again', async () => {
  await using server = await startToolServer();
  const stream = { 'content-type': 'text/event-stream' };
  const result = { jsonrpc: '2.0', id: 1, result: { content: [{ type: 'text', text: 'late' }] } };
  server.intercept = ({ method, headers }, response) => {
    if (method === 'tools/call') return response.writeHead(200, stream).end('id: e1\nretry: 1\ndata: \n\n');
    return (
      headers['last-event-id'] === 'e1' &&
      response.writeHead(200, stream).end(`data: ${JSON.stringify(result)}\n\n`)
    );
  };
  using client = connect(server);
  expect(await client.call('slow')).toEqual(answered('late'));
  expect(methods(server).slice(2)).toEqual(['tools/call', 'GET']);
});

test('every kind of content becomes text, and structured content is shown once', async () => {
  await using server = await startToolServer({
    mixed: () => ({
      content: [
        { type: 'image', mimeType: 'image/png', data: 'AAAA' },
        { type: 'resource', resource: { uri: 'file:///a', text: 'Hello' } },
        { type: 'resource_link', name: 'b', uri: 'file:///b' },
      ],
      structuredContent: { n: 1 },
    }),
    twice: () => ({ content: [{ type: 'text', text: '{ "n": 1 }' }], structuredContent: { n: 1 } }),
  });
  using client = connect(server);
  expect(await client.call('mixed')).toEqual(
    answered(
      '[image not shown: image/png, 3 bytes]\n[resource file:///a]\nHello\n[link to b: file:///b]\n{"n":1}',
    ),
  );
  expect(await client.call('twice')).toEqual(answered('{ "n": 1 }'));
});

test('a list that never ends is given up', async () => {
  await using server = await startToolServer({ a: {} }, { pageSize: 0 });
  expect(await discoverTools(server, egress, never)).toMatchObject({
    answered: false,
    message: expect.stringContaining('100 pages'),
  });
});
