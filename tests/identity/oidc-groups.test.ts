import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { caller, ok, startCluster, type Cluster, type TestWorkspace } from '../harness/index.ts';
import { AUDIENCE, CLIENT_ID, startIssuer, type TestIssuer } from '../harness/issuer.ts';
import { hold, startModelServer } from '../harness/model-server.ts';

const DIRECTORY = randomUUID();
const ENTRA_APP = randomUUID();
const ENTRA_GROUP = randomUUID();
const AUTH0_ROLES = 'https://ambit.test/roles';
/** Tokens are dated from here, so that their order does not depend on the clock. */
const EPOCH = Math.floor(Date.now() / 1000) - 1000;

const resources = new AsyncDisposableStack();
let cluster: Cluster;
let apiUrls: string[];
let support: TestWorkspace, sales: TestWorkspace, foreign: TestWorkspace;
let keycloak: TestIssuer, entra: TestIssuer, auth0: TestIssuer;

const me = (token: string) => cluster.as(token).get('/v1/me');
const issued = (sub: string, second: number, groups?: unknown) =>
  keycloak.sign({ sub, iat: EPOCH + second, groups });
const signIn = async (sub: string, second: number, groups?: unknown) => me(await issued(sub, second, groups));

async function principal(subject: string) {
  const [row] = await cluster.database.sql('SELECT *, xmin::text FROM principals WHERE subject = $1', [
    subject,
  ]);
  return row;
}
async function roles(subject: string) {
  const rows = await cluster.database.sql(
    'SELECT workspace_id, role FROM memberships JOIN principals p ON p.id = principal_id WHERE subject = $1',
    [subject],
  );
  return Object.fromEntries(rows.map((row) => [row.workspace_id, row.role]));
}
async function audited(subject: string) {
  const rows = await cluster.database.sql(
    `SELECT action FROM audit_events WHERE reason = 'group_mapping' AND target_id = $1 ORDER BY sequence`,
    [(await principal(subject)).id],
  );
  return rows.map((row) => row.action);
}

beforeAll(async () => {
  cluster = resources.use(await startCluster());
  keycloak = resources.use(await startIssuer({ path: '/realms/acme' }));
  entra = resources.use(await startIssuer({ path: `/${DIRECTORY}/v2.0` }));
  auth0 = resources.use(await startIssuer({ path: '/' }));
  [support, foreign] = await Promise.all([cluster.newWorkspace(), cluster.newWorkspace()]);
  sales = await cluster.newWorkspace(support);

  const { tenantId } = support;
  const rule = (group: string, role = 'member', { id } = support) => ({ group, workspaceId: id, role });
  const rules = [
    rule('/leads', 'admin'),
    rule('/staff'),
    rule('/guests', 'viewer'),
    rule('/sales', 'member', sales),
    rule('/foreign', 'owner', foreign),
  ];
  const issuers = [
    { issuer: keycloak.url, audience: AUDIENCE, tenantId, algorithms: ['RS256'], groups: { roles: rules } },
    {
      issuer: entra.url,
      audience: ENTRA_APP,
      tenantId,
      subjectClaim: 'oid',
      groups: { roles: [rule(ENTRA_GROUP)] },
    },
    {
      issuer: auth0.url,
      audience: AUDIENCE,
      tenantId,
      jwksUri: `${auth0.url}jwks`,
      groups: { claim: AUTH0_ROLES, roles: [rule('Staff')] },
    },
  ];
  const dir = await mkdtemp(join(tmpdir(), 'ambit-test-oidc-'));
  resources.defer(() => rm(dir, { recursive: true }));
  const AMBIT_OIDC_FILE = join(dir, 'issuers.json');
  await writeFile(AMBIT_OIDC_FILE, JSON.stringify({ issuers }));
  await cluster.api.stop();
  const apis = await Promise.all([
    cluster.startApi({ AMBIT_OIDC_FILE }),
    cluster.startApi({ AMBIT_OIDC_FILE }),
  ]);
  apiUrls = apis.map(({ url }) => url);
});

afterAll(() => resources.disposeAsync());

test('first sign-ins that race on two APIs make one Principal, and a token that was seen writes nothing', async () => {
  const token = await keycloak.userToken('alice', {
    name: 'Alice Ünal',
    groups: ['/guests', '/leads', '/staff'],
  });
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, index) => ok(caller(apiUrls[index % 2]!, token).get('/v1/me'))),
  );
  const created = await principal('alice');
  expect(created).toMatchObject({ kind: 'user', display_name: 'Alice Ünal', tenant_id: support.tenantId });
  expect(new Set(answers.map((answer) => answer.principal.id))).toEqual(new Set([created.id]));
  expect(await roles('alice')).toEqual({ [support.id]: 'admin' });

  await me(token).expect(200);
  expect((await principal('alice')).xmin).toBe(created.xmin);
  expect(await audited('alice')).toEqual(['principal.create', 'membership.put']);
});

test.each([[['/other']], [['/foreign']], [undefined]])('groups %j make no Principal', async (groups) => {
  expect((await signIn('stranger', 1, groups)).body).toMatchObject({
    status: 401,
    detail: expect.stringContaining('none of its groups'),
  });
  expect(await principal('stranger')).toBeUndefined();
});

test('memberships follow the newest token, and an older one undoes nothing', async () => {
  await signIn('bob', 1, ['/leads', '/sales', '/foreign']);
  expect(await roles('bob')).toEqual({ [support.id]: 'admin', [sales.id]: 'member' });
  await signIn('bob', 2, ['/guests']);
  await signIn('bob', 4, ['/guests']);
  expect((await signIn('bob', 3, ['/leads'])).body.permissions).not.toContain('runs/execute');
  expect(await roles('bob')).toEqual({ [support.id]: 'viewer' });
  await signIn('bob', 5);
  expect(await roles('bob')).toEqual({});
  expect((await audited('bob')).filter((action) => action === 'membership.delete')).toHaveLength(2);
});

test('of tokens that race, the newest stands', async () => {
  const tokens = await Promise.all(
    Array.from({ length: 20 }, (_, second) => issued('carol', second, second === 19 ? '/sales' : ['/leads'])),
  );
  await Promise.all(
    tokens.map((token, index) =>
      caller(apiUrls[index % 2]!, token)
        .get('/v1/me')
        .expect(200),
    ),
  );
  expect(await roles('carol')).toEqual({ [sales.id]: 'member' });
});

test.each(['viewer', 'member'])('a membership set by hand to %s is left alone', async (role) => {
  const subject = `by-hand-${role}`;
  const { id } = (await signIn(subject, 1, ['/staff'])).body.principal;
  await ok(cluster.admin.put(`/v1/workspaces/${support.id}/members/${id}`, { role }));
  await signIn(subject, 2, ['/leads']);
  expect(await roles(subject)).toEqual({ [support.id]: role });
  await signIn(subject, 3, []);
  expect(await roles(subject)).toEqual({ [support.id]: role });
});

test('a disabled Principal stays disabled', async () => {
  const { id } = (await signIn('dave', 1, ['/staff'])).body.principal;
  await ok(cluster.admin.patch(`/v1/principals/${id}`, { status: 'disabled' }));
  expect((await signIn('dave', 2, ['/leads'])).body).toMatchObject({
    status: 401,
    code: 'principal_disabled',
  });
});

test('a sign-in without the group stops the running Run', async () => {
  await using model = await startModelServer();
  model.respond(hold);
  await cluster.deployAgent(support.owner, 'slow', { modelUrl: model.url });
  const { id } = await ok(
    cluster.as(await issued('erin', 1, ['/staff'])).post('/v1/runs', { agent: 'slow', input: 'hi' }),
  );
  await model.waitForRequest();

  await signIn('erin', 2, ['/guests']);
  const run = await ok(support.owner.get(`/v1/runs/${id}`).set('prefer', 'wait=30'));
  expect(run).toMatchObject({ status: 'failed', error: { code: 'permission_revoked' } });
});

test('a mapping ends the Runs that lost their role, as it withdraws it and before it gives it back', async () => {
  await cluster.deployAgent(support.owner, 'queued');
  const submit = async (second: number) =>
    ok(
      cluster.as(await issued('olga', second, ['/staff'])).post('/v1/runs', { agent: 'queued', input: 'hi' }),
    );
  const denied = { status: 'failed', error: { code: 'permission_revoked' } };
  await ok(cluster.admin.put('/admin/queues/api/queues/runs/pause'));
  await using resuming = new AsyncDisposableStack();
  resuming.defer(() => ok(cluster.admin.put('/admin/queues/api/queues/runs/resume')));

  const first = await submit(1);
  await signIn('olga', 2, []);
  expect(await ok(support.owner.get(`/v1/runs/${first.id}`))).toMatchObject(denied);

  const second = await submit(3);
  await cluster.database.sql('DELETE FROM memberships WHERE principal_id = $1', [second.scope.principalId]);
  await signIn('olga', 4, ['/staff']);
  expect(await ok(support.owner.get(`/v1/runs/${second.id}`))).toMatchObject(denied);
});

test("a dedicated issuer signs in no other Tenant's Principal", async () => {
  await cluster.database.sql('UPDATE principals SET issuer = $1, subject = $2 WHERE id = $3', [
    keycloak.url,
    'frank',
    foreign.owner.principalId,
  ]);
  expect((await signIn('frank', 1, ['/staff', '/foreign'])).status).toBe(401);
  expect(await audited('frank')).toEqual([]);
  const token = await entra.sign({ aud: ENTRA_APP, oid: 'ivan', groups: [ENTRA_GROUP] });
  const { id } = (await ok(me(token))).principal;
  // A token that was seen before maps nothing, so only the lookup's own check stands in its way.
  await cluster.database.sql('DELETE FROM memberships WHERE principal_id = $1', [id]);
  await cluster.database.sql('UPDATE principals SET tenant_id = $1 WHERE id = $2', [foreign.tenantId, id]);
  await me(token).expect(401);
});

test.each<[object, RegExp]>([
  [{ groups: { a: 1 } }, /groups \(groups\) must be/],
  [{ groups: ['/staff', 7] }, /groups \(groups\) must be/],
  [{ iat: undefined }, /iat/],
  [{ iat: 1e30 }, /iat/],
])('claims %j are refused', async (claims, detail) => {
  const token = await keycloak.sign({ sub: 'odd', groups: ['/staff'], ...claims });
  expect((await me(token).expect(401)).body.detail).toMatch(detail);
});

test('a name or a group that holds NUL is passed over', async () => {
  await me(await keycloak.sign({ sub: 'grace', name: 'a\0b', groups: ['\0', '/staff'] })).expect(200);
  expect((await principal('grace')).display_name).toBe('grace');
});

describe("tokens shaped like each provider's", () => {
  async function expectKind(token: string, subject: string, kind: string) {
    expect((await ok(me(token))).workspace.id).toBe(support.id);
    expect((await principal(subject)).kind).toBe(kind);
  }
  const refusal = async (token: string) => (await me(token).expect(401)).body.detail;

  test('Keycloak', async () => {
    const shape = { typ: 'Bearer', azp: 'portal', aud: [AUDIENCE, 'account'], groups: ['/staff'] };
    await expectKind(await keycloak.sign({ ...shape, sub: 'k1', preferred_username: 'heidi' }), 'k1', 'user');
    const account = { sub: 'k2', client_id: 'portal', preferred_username: 'service-account-portal' };
    await expectKind(await keycloak.sign({ ...shape, ...account }), 'k2', 'service');
    await expectKind(
      await keycloak.sign({ ...shape, sub: CLIENT_ID, client_id: CLIENT_ID }),
      CLIENT_ID,
      'service',
    );
    expect(await refusal(await keycloak.sign({ ...shape, sub: 'k1', aud: 'account' }))).toMatch(
      /audience.*"account"/,
    );
    expect(await refusal(await keycloak.sign({ ...shape, sub: 'k1' }, { alg: 'PS256' }))).toMatch(
      /algorithm.*PS256/,
    );
  });

  test('Entra', async () => {
    const shape = {
      ver: '2.0',
      tid: DIRECTORY,
      aud: ENTRA_APP,
      sub: 'pairwise',
      oid: 'e1',
      groups: [ENTRA_GROUP],
      iat: EPOCH,
    };
    await expectKind(await entra.sign({ ...shape, scp: 'access' }), 'e1', 'user');
    await expectKind(await entra.sign({ ...shape, sub: 'e2', oid: 'e2' }), 'e2', 'service');

    const v1 = await entra.sign({ ...shape, ver: '1.0', iss: `https://sts.windows.net/${DIRECTORY}/` });
    expect(await refusal(v1)).toContain(`must be exactly "${entra.url}"`);
    const forGraph = await entra.sign({ ...shape, aud: '00000003-0000-0000-c000-000000000000' });
    expect(await refusal(forGraph.replace(/[^.]+$/, 'AAAA'))).toMatch(/audience/);

    for (const overage of [{ _claim_names: { groups: 'src1' } }, { hasgroups: true }]) {
      expect(
        await refusal(await entra.sign({ ...shape, ...overage, groups: undefined, iat: EPOCH + 1 })),
      ).toMatch(/overage/);
    }
    expect(await roles('e1')).toEqual({ [support.id]: 'member' });
  });

  test('Auth0', async () => {
    const shape = { aud: [AUDIENCE, `${auth0.url}userinfo`], azp: 'app', [AUTH0_ROLES]: ['Staff'] };
    await expectKind(await auth0.sign({ ...shape, sub: 'auth0|1' }), 'auth0|1', 'user');
    await expectKind(
      await auth0.sign({ ...shape, sub: 'app@clients', gty: 'client-credentials' }),
      'app@clients',
      'service',
    );
    expect(await refusal(await auth0.sign({ ...shape, iss: auth0.url.slice(0, -1) }))).toMatch(/spelling/);
    expect(auth0.requests).toEqual(['/jwks']);
  });
});
