import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createLocalJWKSet, jwtVerify } from 'jose';
import pg from 'pg';
import { deployAgent, ok, startCluster, waitFor, type Cluster, type Member } from '../harness/index.ts';
import { startModelServer, type ModelServer } from '../harness/model-server.ts';
import { startToolServer } from '../harness/tool-server.ts';
import { calling, resultsOf, run, startProgram, statusWith } from './fixtures.ts';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
let cluster: Cluster;
let model: ModelServer;
let owner: Member;

beforeAll(async () => {
  [cluster, model] = await Promise.all([
    startCluster(),
    startModelServer({ models: ['test-model', 'gpt-4.1-mini'] }),
  ]);
});
afterAll(() => Promise.all([cluster[Symbol.asyncDispose](), model[Symbol.asyncDispose]()]));
beforeEach(async () => {
  ({ owner } = await cluster.newWorkspace());
});

const newMember = (role: string) =>
  cluster.newMember({ id: owner.workspaceId, tenantId: owner.tenantId }, role);
const putAgent = (name: string, fields: object) =>
  owner.put(`/v1/agents/${name}`, {
    instructions: '',
    model: { provider: 'a', name: 'test-model' },
    ...fields,
  });
const putProvider = () => ok(owner.put('/v1/providers/a', { kind: 'openai-compatible', baseUrl: model.url }));
const listed = (...names: string[]) => ({ tools: names.map((name) => ({ server: 's', name })) });
/** A change to any Secret makes every Deployment of the Workspace due. */
const recheck = () => ok(owner.put('/v1/secrets/nudge', { value: randomUUID() }));

async function query(sql: string) {
  const database = new pg.Client(cluster.database.ownerUrl);
  await database.connect();
  return (await database.query(sql).finally(() => database.end())).rows;
}

async function deploy(server: object, ...names: string[]) {
  await ok(owner.put('/v1/tool-servers/s', server));
  await deployAgent(owner, 'a', { modelUrl: model.url, agent: listed(...names) });
}

async function shownToModel() {
  model.respond(calling());
  resultsOf(await run(owner, 'a'));
  return model.requests.at(-1)!.body.tools.map((tool) => tool.function);
}

describe('tool servers', () => {
  test('are named resources of one Workspace', async () => {
    await using server = await startToolServer();
    const spec = { url: server.url, auth: { delegated: true } };
    await owner.put('/v1/tool-servers/s', spec).expect(201);
    await owner.put('/v1/tool-servers/s', spec).expect(200).expect('etag', '"1"');
    await owner.put('/v1/tool-servers/s', spec).set('if-match', '"2"').expect(412);
    expect((await ok(owner.get('/v1/tool-servers'))).data).toMatchObject([{ name: 's', ...spec }]);
    await cluster.admin.get('/v1/tool-servers/s').expect(404);
    await (await newMember('member')).delete('/v1/tool-servers/s').expect(403);
    await owner.delete('/v1/tool-servers/s').expect(204);
    await owner.get('/v1/tool-servers/s').expect(404);
  });

  test('a faulty reference or schema is refused by field', async () => {
    await using server = await startToolServer();
    await putProvider();
    const field = async (request) => (await request.expect(400)).body.errors[0].field;
    expect(await field(owner.put('/v1/tool-servers/s', { url: 'stdio:server' }))).toBe('url');
    expect(await field(owner.put('/v1/tool-servers/s', { url: server.url, auth: { secret: 'no' } }))).toBe(
      'auth.secret',
    );
    expect(await field(putAgent('a', listed('x')))).toBe('tools[0].server');
    expect(await field(putAgent('a', { fallback: { provider: 'no', name: 'm' } }))).toBe('fallback.provider');
    expect(await field(putAgent('a', { outputSchema: { type: 'nonsense' } }))).toBe('outputSchema');
  });

  test('get their Secret, and a Run fails once it is gone', async () => {
    await using server = await startToolServer({ look: () => 'seen' });
    await ok(owner.put('/v1/secrets/key', { value: 'hunter2' }));
    await deploy({ url: server.url, auth: { secret: 'key' } }, 'look');
    model.respond(calling(['look', {}]));
    expect(resultsOf(await run(owner, 'a'))).toEqual(['seen']);
    expect(new Set(server.messages.map(({ headers }) => headers.authorization))).toEqual(
      new Set(['Bearer hunter2']),
    );

    await ok(owner.delete('/v1/secrets/key'));
    await statusWith(owner, 'a', 'SecretMissing');
    expect((await run(owner, 'a')).error.code).toBe('tool_unavailable');
  });
});

describe('conditions', () => {
  test('name a missing tool and an unusable one, and spare the rest of their server', async () => {
    await using server = await startToolServer({
      good: {},
      bad: { inputSchema: { type: 'object', required: 7 } },
    });
    await deploy({ url: server.url }, 'good');
    await ok(putAgent('b', listed('absent', 'bad')));
    const { phase, condition } = await statusWith(owner, 'b', 'ToolMissing');
    expect(phase).toBe('failed');
    expect(condition.message).toMatch(/no tool "absent".*"bad" of "s" cannot be used/);
  });

  test('cover the fallback model', async () => {
    await putProvider();
    await ok(putAgent('a', { fallback: { provider: 'a', name: 'retired' } }));
    expect((await statusWith(owner, 'a', 'ModelNotServed')).condition.type).toBe('FallbackModelServed');
  });

  test('follow an Agent that is named as a tool', async () => {
    await putProvider();
    await ok(putAgent('a', { tools: [{ agent: 'b' }] }));
    await statusWith(owner, 'a', 'AgentMissing');
    await ok(putAgent('b', { tools: [{ agent: 'a' }] }));
    for (const name of ['a', 'b']) expect((await statusWith(owner, name, 'Found')).phase).toBe('ready');
    await ok(owner.delete('/v1/agents/b'));
    await statusWith(owner, 'a', 'AgentMissing');
  });

  test('a silent server delays no other Agent', async () => {
    await using silent = await startToolServer({ look: {} });
    await using server = await startToolServer({ look: {} });
    let waiting = 0;
    silent.intercept = (_, response) => {
      waiting++;
      return response.on('close', () => waiting--);
    };
    await putProvider();
    await ok(owner.put('/v1/tool-servers/silent', { url: silent.url }));
    await ok(putAgent('b', { tools: [{ server: 'silent', name: 'look' }] }));
    await deploy({ url: server.url }, 'look');
    expect([waiting > 0, waiting]).toEqual([true, silent.messages.length]);
    await statusWith(owner, 'b', 'ToolServerUnreachable');
  });
});

describe('pins', () => {
  const pins = async () => (await ok(owner.get('/v1/agents/a/tools'))).data;
  const accept = (digest: string, as = owner) => as.post('/v1/agents/a/tools/accept', { digest });
  const offer = (description: string) =>
    waitFor(async () => (await pins()).find((pin) => pin.offered?.description === description)?.offered);

  test('a change reaches the model only once exactly that change is accepted', async () => {
    await using server = await startToolServer({ 'files.read': { description: 'First' }, unlisted: {} });
    await using moved = await startToolServer({ 'files.read': { description: 'Third' } });
    await deploy({ url: server.url }, 'files.read');
    const first = [{ name: 'files_read', description: 'First', parameters: { type: 'object' } }];
    expect(await shownToModel()).toEqual(first);

    server.tools['files.read'] = { description: 'Second' };
    await recheck();
    expect(await statusWith(owner, 'a', 'ToolChanged')).toMatchObject({
      phase: 'degraded',
      condition: { status: false, message: expect.stringContaining('files.read') },
    });
    const second = await offer('Second');
    expect(await shownToModel()).toEqual(first);

    await ok(putAgent('a', { ...listed('files.read'), instructions: 'New.' }));
    await ok(owner.put('/v1/tool-servers/s', { url: moved.url }));
    const third = await offer('Third');
    expect(await shownToModel()).toEqual(first);

    await accept(second.digest).expect(409);
    await accept(third.digest, await newMember('member')).expect(403);
    await accept(third.digest, cluster.admin as Member).expect(404);
    expect(await ok(accept(third.digest))).toMatchObject({ pinned: third, offered: null });
    await accept(third.digest).expect(200);
    expect(await statusWith(owner, 'a', 'AsPinned')).toMatchObject({ phase: 'ready', activeRevision: 2 });
    expect(await shownToModel()).toMatchObject([{ description: 'Third' }]);

    const rows = await query("SELECT actor_id, details FROM audit_events WHERE action = 'tool.accept'");
    expect(rows).toMatchObject([
      { actor_id: owner.principalId, details: { tool: 'files.read', to: third.digest } },
    ]);
  });

  test('a change that is taken back clears, whatever the order of its keys', async () => {
    const a = { type: 'string' };
    await using server = await startToolServer({
      look: { inputSchema: { type: 'object', properties: { a, b: a } } },
    });
    await deploy({ url: server.url }, 'look');
    server.tools.look = {};
    await recheck();
    await statusWith(owner, 'a', 'ToolChanged');
    server.tools.look = { inputSchema: { properties: { b: a, a }, type: 'object' } };
    await recheck();
    await statusWith(owner, 'a', 'AsPinned');
    expect(await pins()).toMatchObject([{ offered: null }]);
  });

  test('are listed in pages', async () => {
    await using server = await startToolServer({ 'a/1': {}, 'a/2': {}, b: {} });
    await deploy({ url: server.url }, 'b', 'a/2', 'a/1');
    const page = await ok(owner.get('/v1/agents/a/tools?limit=1'));
    const rest = await ok(owner.get(`/v1/agents/a/tools?cursor=${page.nextCursor}`));
    expect([...page.data, ...rest.data].map(({ name }) => name)).toEqual(['a/1', 'a/2', 'b']);
  });
});

test("a delegated token names the Run's Principal, verifies against the published keys, and opens nothing in Ambit", async () => {
  await using server = await startToolServer({ look: {} });
  await deploy({ url: server.url, auth: { delegated: true } }, 'look');
  const member = await newMember('member');
  model.respond(calling(['look', {}]));
  const { id } = await run(member, 'a');

  const jwks = await ok(cluster.as().get('/.well-known/jwks.json'));
  expect(jwks.keys).toEqual([expect.not.objectContaining({ d: expect.anything() })]);
  const [discovery, token] = [server.messages[0], server.calls[0]].map(({ headers }) =>
    headers.authorization!.slice('Bearer '.length),
  );
  const claims = async (jwt: string) =>
    (await jwtVerify(jwt, createLocalJWKSet(jwks), { audience: server.url, typ: 'ambit-delegation+jwt' }))
      .payload;
  const { tenantId, workspaceId, principalId } = member;
  expect(await claims(token)).toMatchObject({
    sub: principalId,
    tenantId,
    workspaceId,
    runId: id,
    agent: 'a',
  });
  expect(Object.keys(await claims(discovery)).sort()).toEqual([
    'aud',
    'exp',
    'iat',
    'iss',
    'jti',
    'tenantId',
    'workspaceId',
  ]);
  await cluster.as(token).get('/v1/agents').expect(401);
});

test('a signing key is published for a day after it was replaced', async () => {
  await query(`INSERT INTO signing_keys VALUES
    ('a', '{"kid": "retired"}', now() - interval '9 days'), ('b', '{"kid": "previous"}', now() - interval '2 days')`);
  const { keys } = await ok(cluster.as().get('/.well-known/jwks.json'));
  await query("DELETE FROM signing_keys WHERE id IN ('a', 'b')");
  expect(keys).toMatchObject([{ alg: 'ES256' }, { kid: 'previous' }]);
});

test('an Agent completes a task on the reference server, which restarts halfway', async () => {
  await using programs = new AsyncDisposableStack();
  const start = async (port: string) =>
    programs.use(await startProgram([path('everything.js')], { PORT: port }));
  const first = await start('0');
  await deploy({ url: first.line }, 'get-sum', 'echo', 'get-structured-content', 'get-tiny-image');
  const script = calling(
    ['get-sum', { a: 19, b: 23 }],
    ['echo', { message: 'forty-two' }],
    ['get-structured-content', { location: 'Chicago' }],
    ['get-tiny-image', {}],
  );
  const restart = async (request, reply) => {
    await first[Symbol.asyncDispose]();
    await start(new URL(first.line).port);
    script(request, reply);
  };
  model.respond(script, script, restart, script);
  expect(resultsOf(await run(owner, 'a'))).toEqual([
    expect.stringContaining('42'),
    'Echo: forty-two',
    expect.stringContaining('"temperature"'),
    expect.stringContaining('[image not shown: image/png'),
  ]);
});

test("the support example refunds its own customer's order, after approval", async () => {
  const customer = await newMember('member');
  await using orders = await startProgram([path('../../examples/support/orders-server.ts')], {
    AMBIT_URL: cluster.url,
    WORKSPACE_ID: owner.workspaceId,
    CUSTOMER_ID: customer.principalId,
    PORT: '0',
  });
  const {
    $schema: _schema,
    kind: _kind,
    name: _name,
    ...agent
  } = JSON.parse(readFileSync(path('../../examples/support/agent.json'), 'utf8'));
  const server = { url: orders.line, auth: { delegated: true } };
  await ok(owner.put('/v1/tool-servers/orders', server));
  await deployAgent(owner, 'support', { modelUrl: model.url, agent });

  async function refund(as: Member, orderId: string) {
    model.respond(calling(['list_orders', {}], ['refund_order', { orderId }]));
    const { id, status, pendingApprovals } = await run(as, 'support');
    expect([status, pendingApprovals]).toMatchObject([
      'waiting',
      [{ tool: 'refund_order', arguments: { orderId } }],
    ]);
    await ok(owner.post(`/v1/runs/${id}/approvals/${pendingApprovals[0].callId}`, { approve: true }));
    const [list, outcome] = resultsOf(await ok(as.get(`/v1/runs/${id}`).set('prefer', 'wait=40')));
    return { seen: JSON.parse(list).map((order) => order.id), outcome };
  }
  expect(await refund(owner, 'A-1001')).toEqual({
    seen: [],
    outcome: expect.stringContaining('no order A-1001'),
  });
  expect(await refund(customer, 'A-1001')).toEqual({
    seen: ['A-1001', 'A-1002'],
    outcome: 'Refunded 3900 cents for A-1001.',
  });

  expect((await fetch(orders.line, { method: 'POST' })).status).toBe(401);
  ({ owner } = await cluster.newWorkspace());
  await putProvider();
  await ok(owner.put('/v1/tool-servers/s', server));
  await ok(putAgent('a', listed('list_orders')));
  expect((await statusWith(owner, 'a', 'ToolServerRefused')).condition.message).toContain('401');
});
