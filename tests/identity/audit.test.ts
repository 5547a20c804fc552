import { bootstrap } from '@ambit/control/bootstrap';
import { ok, query, startCluster, type Caller, type Cluster } from '../harness/index.ts';
import { keyFor, seat } from './people.ts';

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster({ workers: 0 });
});
afterAll(() => cluster[Symbol.asyncDispose]());

const events = async (reader: Caller, filter = {}) =>
  (await ok(reader.get('/v1/audit-events').query(filter))).data;
const actions = async (reader: Caller, filter = {}) =>
  (await events(reader, filter)).map((event: any) => event.action);
const exported = (reader: Caller, filter = '') =>
  fetch(`${cluster.url}/v1/audit-events/export?${filter}`, {
    headers: { authorization: `Bearer ${reader.key}` },
  });
const fill = (workspace: { id: string; tenantId: string }, count: number, padding: number) =>
  cluster.database.sql(
    `INSERT INTO audit_events (tenant_id, workspace_id, action, outcome, actor_type, target_type, target_id, reason)
    SELECT $1, $2, 'filler', 'succeeded', 'operator', 'number', n, repeat('x', $4) FROM generate_series(1, $3) n`,
    [workspace.tenantId, workspace.id, count, padding],
  );

test('an event says who did what to whom, and filters find it', async () => {
  const workspace = await cluster.newWorkspace();
  const { owner } = workspace;
  const member = await cluster.newMember(workspace, 'viewer');
  await ok(owner.put(seat(member), { role: 'member' }));
  await ok(owner.put(seat(member), { role: 'member' }));

  const actorId = owner.principalId;
  const found = await events(owner, { actorId });
  expect(found).toMatchObject([
    {
      action: 'membership.put',
      outcome: 'succeeded',
      actor: { type: 'principal', id: actorId, name: expect.stringContaining('owner') },
      target: { type: 'principal', id: member.principalId },
      apiKeyId: owner.keyId,
      details: { role: 'member', previousRole: 'viewer' },
    },
  ]);
  expect(await events(owner, { actorId, since: found[0].at })).toEqual(found);
  expect(await events(owner, { actorId, until: found[0].at })).toEqual([]);
  expect(await actions(owner, { targetType: 'api-key', targetId: member.keyId })).toEqual(['api-key.create']);
  expect(await actions(owner, { action: 'workspace.create' })).toEqual(['workspace.create']);
  expect(await events(owner, { workspaceId: cluster.admin.workspaceId })).toEqual([]);
});

test('a change whose event cannot be written is not made', async () => {
  const workspace = await cluster.newWorkspace();
  const member = await cluster.newMember(workspace, 'viewer');
  await cluster.database.sql('ALTER TABLE audit_events ADD CONSTRAINT broken CHECK (false) NOT VALID');
  const { status } = await workspace.owner.put(seat(member), { role: 'admin' });
  await cluster.database.sql('ALTER TABLE audit_events DROP CONSTRAINT broken');
  expect(status).toBe(500);
  expect((await ok(workspace.owner.get(seat(member)))).role).toBe('viewer');
});

test.each([`UPDATE audit_events SET reason = 'x'`, 'DELETE FROM audit_events', 'TRUNCATE audit_events'])(
  'the database refuses %s',
  async (statement) => {
    await expect(query(cluster.database.ownerUrl, statement)).rejects.toThrow('immutable');
    await expect(query(cluster.database.apiUrl, statement)).rejects.toThrow('permission denied');
  },
);

test('the log holds no key, hash, Secret or prompt', async () => {
  const { owner } = await cluster.newWorkspace();
  const { id, key } = await ok(owner.post('/v1/api-keys', keyFor(owner)));
  await ok(owner.put('/v1/secrets/s', { value: 'private-value' }));
  await ok(owner.put('/v1/providers/p', { kind: 'echo' }));
  await ok(
    owner.put('/v1/agents/a', { instructions: 'private-prompt', model: { provider: 'p', name: 'm' } }),
  );
  const [{ hash }] = await cluster.database.sql('SELECT hash FROM api_keys WHERE id = $1', [id]);

  const log = await (await exported(cluster.admin)).text();
  for (const seen of [id, 'secret.put', 'agent.put']) expect(log).toContain(seen);
  for (const hidden of [key, hash, 'private-']) expect(log).not.toContain(hidden);
});

test('anonymous failures add nothing, and a repeated refusal adds one event', async () => {
  const viewer = await cluster.newMember(await cluster.newWorkspace(), 'viewer');
  const count = async () => (await cluster.database.sql('SELECT FROM audit_events')).length;
  const before = await count();
  for (const key of [undefined, 'ambit_unknown', 'a.b.c']) await cluster.as(key).get('/v1/me').expect(401);
  expect(await count()).toBe(before);
  for (let round = 0; round < 3; round += 1) await viewer.get('/v1/audit-events').expect(403);
  expect(await count()).toBe(before + 1);
});

test('the export has every matching event once, in the order of the pages', async () => {
  const workspace = await cluster.newWorkspace();
  await fill(workspace, 2_500, 1);
  const response = await exported(workspace.owner, 'action=filler');
  expect(response.headers.get('content-type')).toContain('application/x-ndjson');
  const all = (await response.text())
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(all.map((event) => Number(event.target.id))).toEqual(
    Array.from({ length: 2_500 }, (_, index) => 2_500 - index),
  );
  const { nextCursor: cursor } = await ok(workspace.owner.get('/v1/audit-events?limit=3'));
  expect(await events(workspace.owner, { limit: 3, cursor })).toEqual(all.slice(3, 6));
});

test('an export breaks off when its key is revoked', async () => {
  const workspace = await cluster.newWorkspace();
  // More than the sockets hold, so the export is still waiting for its reader.
  await fill(workspace, 8_000, 5_000);
  const response = await exported(workspace.owner);
  await ok(cluster.admin.delete(`/v1/api-keys/${workspace.owner.keyId}`));
  await expect(response.text().then((text) => text.length)).rejects.toThrow('terminated');
});

test('recovery gives the same administrator a working key, and the operator is audited', async () => {
  const {
    admin,
    database: { ownerUrl },
  } = cluster;
  const { tenantId, workspaceId, principalId } = admin;
  await ok(admin.patch(`/v1/workspaces/${workspaceId}`, { status: 'disabled' }));
  await ok(admin.patch(`/v1/tenants/${tenantId}`, { status: 'disabled' }));
  expect(await bootstrap({ ownerUrl })).toEqual({ outcome: 'exists' });

  const recovered: any = await bootstrap({ ownerUrl, recover: true });
  expect(recovered).toMatchObject({ outcome: 'recovered', tenantId, workspaceId, principalId });
  await cluster.as(recovered.apiKey).get('/v1/runs').expect(200);
  const trail = await events(admin, { actorType: 'operator', tenantId });
  expect(trail.map((event: any) => `${event.reason} ${event.action}`).toReversed()).toEqual([
    'bootstrap tenant.create',
    'bootstrap principal.create',
    'bootstrap workspace.create',
    'bootstrap membership.put',
    'bootstrap api-key.create',
    'recovery tenant.enable',
    'recovery workspace.enable',
    'recovery api-key.create',
  ]);
});
