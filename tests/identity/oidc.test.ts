import { randomUUID } from 'node:crypto';
import { SignJWT, UnsecuredJWT } from 'jose';
import { ok, startCluster, waitFor, type Cluster, type TestWorkspace } from '../harness/index.ts';
import { AUDIENCE, CLIENT_ID, OPAQUE_RESOURCE, startIssuer, type TestIssuer } from '../harness/issuer.ts';

let cluster: Cluster;
let workspace: TestWorkspace;
let issuer: TestIssuer, second: TestIssuer, rotating: TestIssuer, late: TestIssuer, misspelled: TestIssuer;
let issuers: TestIssuer[];
let alice: string;

const me = (token: string, selected?: string) =>
  cluster.as(token, selected === undefined ? {} : { 'ambit-workspace': selected }).get('/v1/me');
const keyFetches = ({ requests }: TestIssuer) => requests.filter((path) => path.endsWith('/jwks')).length;
const now = () => Math.floor(Date.now() / 1000);

async function link(from: TestIssuer, subject: string, workspaceIds = [workspace.id], kind = 'user') {
  const identity = { issuer: from.url, subject };
  const { id } = await ok(
    cluster.admin.post('/v1/principals', {
      tenantId: workspace.tenantId,
      kind,
      displayName: subject,
      identity,
    }),
  );
  for (const workspaceId of workspaceIds) {
    await ok(cluster.admin.put(`/v1/workspaces/${workspaceId}/members/${id}`, { role: 'member' }));
  }
  return id as string;
}

beforeAll(async () => {
  issuers = await Promise.all([{}, { alg: 'ES256' }, {}, {}, {}].map(startIssuer));
  [issuer, second, rotating, late, misspelled] = issuers as [
    TestIssuer,
    TestIssuer,
    TestIssuer,
    TestIssuer,
    TestIssuer,
  ];
  late.down = true;
  const urls = [issuer.url, second.url, rotating.url, late.url, `${misspelled.url}/`];
  cluster = await startCluster({ env: { AMBIT_OIDC_ISSUER: urls.join(), AMBIT_OIDC_AUDIENCE: AUDIENCE } });
  workspace = await cluster.newWorkspace();
  alice = await link(issuer, 'alice');
});

afterAll(async () => {
  await cluster?.[Symbol.asyncDispose]();
  await Promise.all(issuers.map(async (one) => one[Symbol.asyncDispose]()));
});

test('a client-credentials token runs an Agent as its service Principal', async () => {
  const principalId = await link(issuer, CLIENT_ID, [workspace.id], 'service');
  await cluster.deployAgent(workspace.owner, 'echo');
  const client = cluster.as(await issuer.clientToken());
  expect(
    await ok(client.post('/v1/runs', { agent: 'echo', input: 'hi' }).set('prefer', 'wait=30')),
  ).toMatchObject({
    status: 'succeeded',
    scope: { principalId, workspaceId: workspace.id },
  });
});

test("a user's token stops working the moment its Principal is disabled", async () => {
  const id = await link(issuer, 'bob');
  const token = await issuer.userToken('bob');
  expect(await ok(me(token))).toMatchObject({ principal: { id }, workspace: { id: workspace.id } });
  await ok(cluster.admin.patch(`/v1/principals/${id}`, { status: 'disabled' }));
  expect((await me(token).expect(401)).body.code).toBe('principal_disabled');
  expect((await me(token, randomUUID()).expect(401)).body.code).toBe('principal_disabled');
});

test('one subject at two issuers is two identities, also within one batch', async () => {
  const other = await link(second, 'alice');
  const tokens = [
    await issuer.userToken('alice'),
    await issuer.sign({ sub: 'nobody' }),
    await second.userToken('alice'),
  ];
  const answers = await Promise.all(Array.from({ length: 30 }, (_, index) => me(tokens[index % 3]!)));
  expect(answers.map(({ body }) => body.principal?.id)).toEqual(
    Array.from({ length: 30 }, (_, index) => [alice, undefined, other][index % 3]),
  );
});

test('a clock that is a few seconds off is tolerated', async () => {
  const token = await issuer.sign({ sub: 'alice', nbf: now() + 10, exp: now() - 5 });
  expect((await ok(me(token))).principal.id).toBe(alice);
});

describe('a refusal names the mismatch', () => {
  const signed = (claims: object, header?: object) => () => issuer.sign({ sub: 'alice', ...claims }, header);
  const claims = () => ({ iss: issuer.url, aud: AUDIENCE, sub: 'alice', exp: now() + 60 });
  const spliced = (signature: (token: string) => Promise<string> | string) => async () => {
    const token = await signed({})();
    return token.replace(/[^.]+$/, (await signature(token)).split('.').at(-1)!);
  };

  test.each<[string, () => Promise<string> | string, RegExp]>([
    [
      'another audience',
      () => issuer.clientToken('https://other.test/'),
      /audience.*other\.test.*ambit\.test/,
    ],
    ['no audience', signed({ aud: undefined }), /audience \(aud\) is missing/],
    ['an audience of another type', signed({ aud: { a: 1 } }), /audience \(aud\) is not text/],
    [
      'a second issuer spelling',
      () => issuer.sign({ iss: `${issuer.url}/` }),
      /issuer.*spelling must be exactly/,
    ],
    ['an unknown issuer', signed({ iss: 'https://ambit.test' }), /not a configured issuer\.$/],
    [
      'an issuer in a list',
      () => issuer.sign({ sub: 'alice', iss: [issuer.url] }),
      /not a configured issuer/,
    ],
    ['an opaque token', () => issuer.clientToken(OPAQUE_RESOURCE), /opaque/],
    ['an encrypted token', () => 'eyJhbGciOiJkaXIifQ..aXY.Ym9keQ.dGFn', /encrypted/],
    ['an expired token', signed({ exp: now() - 60 }), /expired/],
    ['no expiry', signed({ exp: undefined }), /no expiry/],
    ['an expiry in text', signed({ exp: 'never' }), /exp/],
    ['a token for later', signed({ nbf: 1e300 }), /not valid yet/],
    ['an unknown key', signed({}, { kid: 'gone' }), /unknown signing key.*gone/],
    ['a key id of another type', signed({}, { kid: 7 }), /signing key.*not text/],
    ["another issuer's key", () => second.sign(claims()), /unknown signing key/],
    ["another token's signature", spliced(signed({ sub: 'bob' })), /invalid signature/],
    ['no signature', () => new UnsecuredJWT(claims()).encode(), /algorithm.*none/],
    [
      'a shared secret',
      () => new SignJWT(claims()).setProtectedHeader({ alg: 'HS256' }).sign(Buffer.alloc(32)),
      /algorithm.*HS256/,
    ],
    ['a token bound to a key', signed({ cnf: { jkt: 'x' } }), /bound/],
    ['an unlinked identity', signed({ sub: 'Alice', email: 'alice' }), /"Alice".*not linked/],
    ['no subject', signed({ sub: undefined }), /subject \(sub\)/],
    ['a subject with NUL', signed({ sub: 'alice\0' }), /subject \(sub\)/],
    ['a subject with half a character', signed({ sub: '\ud800' }), /subject \(sub\)/],
    ['a subject of another type', signed({ sub: ['alice'] }), /subject \(sub\)/],
    ['a very long subject', signed({ sub: 'a'.repeat(5000) }), /subject \(sub\)/],
  ])('%s', async (_name, make, detail) => {
    const token = await make();
    const { body, headers } = await me(token).expect(401);
    expect(body).toMatchObject({ code: 'unauthenticated', detail: expect.stringMatching(detail) });
    await waitFor(() => cluster.api.logs.some(({ requestId }) => requestId === headers['x-request-id']));
    expect(cluster.api.stdout + cluster.api.stderr + body.detail).not.toContain(token);
  });
});

describe('keys', () => {
  test('are cached, follow a rotation, and are not fetched for every unknown key id', async () => {
    await link(rotating, 'carol');
    const old = await rotating.userToken('carol');
    await Promise.all(Array.from({ length: 10 }, () => me(old).expect(200)));
    expect(keyFetches(rotating)).toBe(1);

    await rotating.rotate();
    const fresh = await rotating.userToken('carol');
    await waitFor(() => me(fresh).expect(200));
    expect(keyFetches(rotating)).toBe(2);

    const startedAtMs = Date.now();
    for (let count = 0; count < 30; count += 1) await me(old).expect(401);
    expect(keyFetches(rotating) - 2).toBeLessThanOrEqual(1 + (Date.now() - startedAtMs) / 2000);
  });

  test('an issuer that is down is a 503 for its own callers only, until its keys are cached', async () => {
    await link(late, 'dave');
    expect(late.requests).toEqual([]);
    const token = await late.sign({ sub: 'dave' });
    const startedAtMs = Date.now();
    for (let count = 0; count < 10; count += 1)
      expect((await me(token).expect(503)).body.code).toBe('unavailable');
    expect(late.requests.length).toBeLessThanOrEqual(1 + (Date.now() - startedAtMs) / 2000);
    await workspace.owner.get('/v1/me').expect(200);
    await me(await issuer.sign({ sub: 'alice' })).expect(200);

    late.down = false;
    await waitFor(() => me(token).expect(200));
    late.down = true;
    const unknown = await late.sign({ sub: 'dave' }, { kid: 'next' });
    await waitFor(() => me(unknown).expect(503));
    await me(token).expect(200);
  });

  test('are not taken from a discovery document that names another issuer', async () => {
    await me(await misspelled.sign({ iss: `${misspelled.url}/`, sub: 'alice' })).expect(503);
    await waitFor(() => cluster.api.stdout.includes('Discovery spells the issuer'));
    expect(keyFetches(misspelled)).toBe(0);
  });
});

describe('Ambit-Workspace', () => {
  let sibling: TestWorkspace, foreign: TestWorkspace;
  beforeAll(async () => {
    [sibling, foreign] = await Promise.all([cluster.newWorkspace(workspace), cluster.newWorkspace()]);
  });

  test('is required of a member of several Workspaces', async () => {
    await link(issuer, 'erin', [workspace.id, sibling.id]);
    const token = await issuer.userToken('erin');
    const { body } = await me(token).expect(400);
    expect(body).toMatchObject({ code: 'workspace_required', detail: expect.stringContaining(sibling.id) });
    for (const { id } of [workspace, sibling])
      expect((await ok(me(token, id.toUpperCase()))).workspace.id).toBe(id);
  });

  test("its refusal lists the caller's own active Workspaces, with their names", async () => {
    const { tenantId } = workspace;
    const make = (name) => ok(cluster.admin.post('/v1/workspaces', { tenantId, name }));
    const [sales, closed, billing] = [await make('Sales'), await make('Closed'), await make('Billing')];
    await link(issuer, 'olga', [sales.id, closed.id, billing.id]);
    await ok(cluster.admin.patch(`/v1/workspaces/${closed.id}`, { status: 'disabled' }));
    expect((await me(await issuer.userToken('olga')).expect(400)).body.workspaces).toEqual([
      { id: sales.id, name: 'Sales' },
      { id: billing.id, name: 'Billing' },
    ]);
  });

  test('grants nothing, and does not tell which Workspaces exist', async () => {
    const token = await issuer.sign({ sub: 'alice' });
    const details = new Set();
    for (const id of [sibling.id, foreign.id, randomUUID()])
      details.add((await me(token, id).expect(403)).body.detail);
    expect(details.size).toBe(1);
    expect((await me(token, 'default').expect(400)).body.errors[0].field).toBe('Ambit-Workspace');
    const { data } = await ok(sibling.owner.get('/v1/audit-events'));
    expect(data).toContainEqual(expect.objectContaining({ action: 'sign-in', outcome: 'denied' }));
  });

  test("a Tenant administrator needs none to administer, and selects any of the Tenant's Workspaces", async () => {
    const id = await link(issuer, 'frank', []);
    const token = await issuer.userToken('frank');
    await cluster.as(token).get('/v1/agents').expect(403);

    await cluster.database.sql(`UPDATE principals SET tenant_role = 'admin' WHERE id = $1`, [id]);
    await ok(cluster.as(token).post('/v1/workspaces', { tenantId: workspace.tenantId, name: 'new' }));
    expect((await cluster.as(token).get('/v1/agents').expect(400)).body.code).toBe('workspace_required');
    await cluster.as(token, { 'ambit-workspace': sibling.id }).get('/v1/agents').expect(200);
    await me(token, foreign.id).expect(403);
  });
});
