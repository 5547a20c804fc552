import { ok, startCluster, type Cluster } from '../harness/index.ts';
import { keyFor, newAdministrator, outcome, principal, seat } from './people.ts';

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster({ workers: 0 });
});
afterAll(() => cluster[Symbol.asyncDispose]());

const DENIED = '403 permission_denied';

test('a Workspace admin cannot make an owner or touch one, and the attempts are audited', async () => {
  const workspace = await cluster.newWorkspace();
  const admin = await cluster.newMember(workspace, 'admin');
  const owner = await cluster.newMember(workspace, 'owner');
  expect(await outcome(admin.put(seat(admin), { role: 'owner' }))).toBe(DENIED);
  expect(await outcome(admin.put(seat(owner), { role: 'viewer' }))).toBe(DENIED);
  expect(await outcome(admin.delete(seat(owner)))).toBe(DENIED);
  expect(await outcome(admin.delete(`/v1/api-keys/${owner.keyId}`))).toBe(DENIED);
  expect(await outcome(admin.post('/v1/api-keys', keyFor(owner)))).toBe(DENIED);
  expect(await outcome(admin.post('/v1/api-keys', keyFor(admin, { permissions: ['roles/manage'] })))).toBe(
    DENIED,
  );

  const { data } = await ok(owner.get(`/v1/audit-events?outcome=denied&actorId=${admin.principalId}`));
  expect(data.map((event: any) => event.reason).toReversed()).toEqual([
    'exceeds_caller',
    'outranked',
    'outranked',
    'outranked',
    'outranked',
    'exceeds_caller',
  ]);
});

test.each([{ tenantRole: 'admin' }, { instanceAdmin: true }])(
  'a Workspace owner cannot act on a viewer who is also %j',
  async (powers) => {
    const workspace = await cluster.newWorkspace();
    const { owner } = workspace;
    const above = await newAdministrator(cluster, workspace, powers);
    expect(await outcome(owner.post('/v1/api-keys', keyFor(above)))).toBe(DENIED);
    expect(
      await outcome(owner.post('/v1/api-keys', keyFor(above, { permissions: ['members/manage'] }))),
    ).toBe(DENIED);
    expect(await outcome(owner.delete(`/v1/api-keys/${above.keyId}`))).toBe(DENIED);
    expect(await outcome(owner.delete(seat(above)))).toBe(DENIED);

    const path = `/v1/workspaces/${workspace.id}/roles/reader`;
    await ok(owner.put(path, { permissions: ['runs/read'] }));
    await ok(cluster.admin.put(seat(above), { role: 'reader' }));
    expect(await outcome(owner.put(path, { permissions: [] }))).toBe(DENIED);
  },
);

test('a Tenant owner cannot become an instance administrator, or act on one who lives there', async () => {
  const workspace = await cluster.newWorkspace();
  const { tenantId } = workspace;
  const boss = await newAdministrator(cluster, await cluster.newWorkspace({ tenantId }), {
    tenantRole: 'owner',
  });
  const root = await newAdministrator(cluster, workspace, { instanceAdmin: true });
  await ok(boss.patch(`/v1/workspaces/${workspace.id}`, { status: 'disabled' }));
  for (const send of [
    () => boss.patch(principal(boss), { instanceAdmin: true }),
    () => boss.post('/v1/principals', { tenantId, kind: 'service', displayName: 'x', instanceAdmin: true }),
    () => boss.patch(principal(root), { status: 'disabled' }),
    () => boss.patch(principal(root), { instanceAdmin: false }),
    () => boss.delete(principal(root)),
    () => boss.post('/v1/api-keys', keyFor(root)),
    () => boss.delete(`/v1/api-keys/${root.keyId}`),
    () => boss.delete(`/v1/workspaces/${workspace.id}`),
    () => boss.patch(`/v1/tenants/${tenantId}`, { status: 'disabled' }),
  ])
    expect(await outcome(send())).toBe(DENIED);
  await ok(boss.patch(`/v1/tenants/${tenantId}`, { name: 'renamed' }));
});

test('a Tenant admin is outranked by no Workspace role, and cannot become a Tenant owner', async () => {
  const workspace = await cluster.newWorkspace();
  const { owner } = workspace;
  const admin = await newAdministrator(cluster, workspace, { tenantRole: 'admin' });
  expect(await outcome(admin.patch(principal(admin), { tenantRole: 'owner' }))).toBe(DENIED);
  const made = await ok(admin.post('/v1/workspaces', { tenantId: workspace.tenantId, name: 'new' }));
  await ok(admin.put(seat({ principalId: owner.principalId, workspaceId: made.id }), { role: 'owner' }));
  await ok(admin.patch(`/v1/workspaces/${made.id}`, { status: 'disabled' }));
  await ok(admin.patch(principal(owner), { displayName: 'Renamed' }));
  await ok(admin.patch(principal(owner), { status: 'disabled' }));
  expect(await outcome(owner.get('/v1/me'))).toBe('401 principal_disabled');
  await ok(admin.delete(`/v1/api-keys/${owner.keyId}`));
});

test('a custom role gives no way to more than it holds', async () => {
  const workspace = await cluster.newWorkspace();
  const roles = `/v1/workspaces/${workspace.id}/roles`;
  const permissions = ['roles/manage', 'members/manage'];
  await ok(workspace.owner.put(`${roles}/clerk`, { permissions }));
  await ok(workspace.owner.put(`${roles}/runner`, { permissions: ['runs/execute'] }));
  const clerk = await cluster.newMember(workspace, 'clerk');
  expect(await outcome(clerk.put(`${roles}/clerk`, { permissions: [...permissions, 'runs/execute'] }))).toBe(
    DENIED,
  );
  expect(await outcome(clerk.put(`${roles}/runner`, { permissions: [] }))).toBe(DENIED);
  expect(await outcome(clerk.put(seat(clerk), { role: 'runner' }))).toBe(DENIED);
});

test('a key makes no key that is wider or lives longer', async () => {
  const { owner } = await cluster.newWorkspace();
  const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString();
  const limits = { permissions: ['keys/own', 'runs/read'], expiresAt: inHours(2) };
  const narrow = cluster.as((await ok(owner.post('/v1/api-keys', keyFor(owner, limits)))).key);
  const mint = (more: object) => outcome(narrow.post('/v1/api-keys', keyFor(owner, { ...limits, ...more })));
  expect(await mint({ permissions: undefined })).toBe(DENIED);
  expect(await mint({ permissions: ['runs/execute'] })).toBe(DENIED);
  expect(await mint({ expiresAt: undefined })).toBe(DENIED);
  expect(await mint({ expiresAt: inHours(3) })).toBe(DENIED);
  expect(await mint({ permissions: ['runs/read'] })).toBe('ok');
});

test('not even an instance administrator makes a key for another user', async () => {
  const { id: workspaceId, tenantId } = await cluster.newWorkspace();
  const { id: principalId } = await ok(
    cluster.admin.post('/v1/principals', { tenantId, kind: 'user', displayName: 'Ada' }),
  );
  await ok(cluster.admin.put(seat({ workspaceId, principalId }), { role: 'viewer' }));
  expect(await outcome(cluster.admin.post('/v1/api-keys', keyFor({ workspaceId, principalId })))).toBe(
    DENIED,
  );
});

test('a Tenant cannot claim an identity of a shared issuer, or learn that it is taken', async () => {
  const workspace = await cluster.newWorkspace();
  const boss = await newAdministrator(cluster, workspace, { tenantRole: 'owner' });
  const identity = { issuer: 'https://id.example', subject: 'ada' };
  const user = { tenantId: workspace.tenantId, kind: 'user', displayName: 'Ada', identity };
  expect(await outcome(boss.post('/v1/principals', user))).toBe(DENIED);
  expect((await ok(cluster.admin.post('/v1/principals', user))).identity).toEqual(identity);
  expect(await outcome(boss.patch(principal(boss), { identity }))).toBe(DENIED);
  expect(await outcome(cluster.admin.post('/v1/principals', user))).toBe('409 conflict');
  expect(await outcome(cluster.admin.patch(principal(boss), { identity }))).toBe('409 conflict');
});

test('a key that names another Workspace is refused and audited', async () => {
  const [{ owner }, other] = await Promise.all([cluster.newWorkspace(), cluster.newWorkspace()]);
  expect(await outcome(owner.get('/v1/runs').set('ambit-workspace', other.id))).toBe(DENIED);
  expect((await ok(owner.get('/v1/audit-events?outcome=denied'))).data).toMatchObject([
    { action: 'sign-in', target: { id: 'Ambit-Workspace' }, apiKeyId: owner.keyId },
  ]);
});

test('a Workspace admin makes no key for a service that has a role in another Workspace', async () => {
  const first = await cluster.newWorkspace();
  const second = await cluster.newWorkspace(first);
  const { principalId } = await cluster.newMember(first, 'member');
  const admin = await cluster.newMember(second, 'admin');
  const borrowed = { workspaceId: second.id, principalId };
  await ok(admin.put(seat(borrowed), { role: 'viewer' }));
  expect(await outcome(admin.post('/v1/api-keys', keyFor(borrowed)))).toBe(DENIED);
});

test('a promotion takes no key beyond its maker, nor the keys that it makes', async () => {
  const workspace = await cluster.newWorkspace();
  const admin = await cluster.newMember(workspace, 'admin');
  const service = await cluster.newMember(workspace, 'viewer');
  const kept = await ok(admin.post('/v1/api-keys', keyFor(service)));
  expect(kept).toMatchObject({ permissions: null, ceiling: { level: 'workspace' } });
  await ok(cluster.admin.put(seat(service), { role: 'owner' }));
  await ok(cluster.admin.patch(principal(service), { tenantRole: 'owner', instanceAdmin: true }));

  const child = await ok(cluster.as(kept.key).post('/v1/api-keys', keyFor(service)));
  const { permissions } = await ok(admin.get('/v1/me'));
  await cluster.newWorkspace(workspace);
  for (const key of [cluster.as(kept.key), cluster.as(child.key)]) {
    expect((await ok(key.get('/v1/me'))).permissions).toEqual(permissions);
    expect((await ok(key.get('/v1/workspaces'))).data).toHaveLength(1);
    expect(await outcome(key.delete(`/v1/api-keys/${service.keyId}`))).toBe(DENIED);
  }
  // An instance administrator made this one.
  expect((await ok(service.get('/v1/me'))).permissions).toContain('instance/manage');
});

test('a narrowed key revokes itself and keys no wider, and no others', async () => {
  const { owner } = await cluster.newWorkspace();
  const make = (...permissions: string[]) => ok(owner.post('/v1/api-keys', keyFor(owner, { permissions })));
  const [own, equal, wider] = await Promise.all([make('keys/own'), make('keys/own'), make('runs/read')]);
  const revoke = (id: string) => outcome(cluster.as(own.key).delete(`/v1/api-keys/${id}`));
  expect(await revoke(owner.keyId)).toBe(DENIED);
  expect(await revoke(wider.id)).toBe(DENIED);
  expect(await revoke(equal.id)).toBe('ok');
  expect(await revoke(own.id)).toBe('ok');
});
