import { randomUUID } from 'node:crypto';
import { ok, startCluster, type Cluster } from '../harness/index.ts';
import { keyFor, newAdministrator, outcome, principal, seat } from './people.ts';

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster({ workers: 0 });
});
afterAll(() => cluster[Symbol.asyncDispose]());

const ids = (page: any) => page.data.map((item: any) => item.id);

test('lists show what is within reach, page by page, and the rest does not exist', async () => {
  const [first, foreign] = [await cluster.newWorkspace(), await cluster.newWorkspace()];
  const second = await cluster.newWorkspace({ tenantId: first.tenantId });
  const boss = await newAdministrator(cluster, first, { tenantRole: 'admin' });

  expect(ids(await ok(first.owner.get('/v1/workspaces')))).toEqual([first.id]);
  const page = await ok(boss.get('/v1/workspaces?limit=1'));
  const rest = await ok(boss.get(`/v1/workspaces?limit=1&cursor=${page.nextCursor}`));
  expect([ids(page), ids(rest), rest.nextCursor]).toEqual([[first.id], [second.id], null]);
  expect(await outcome(boss.get(`/v1/tenants?cursor=${page.nextCursor}`))).toBe('400 invalid_cursor');
  expect(ids(await ok(boss.get('/v1/tenants')))).toEqual([first.tenantId]);
  expect(ids(await ok(boss.get(`/v1/principals?tenantId=${foreign.tenantId}`)))).toEqual([]);
  expect(ids(await ok(first.owner.get('/v1/api-keys')))).toEqual([first.owner.keyId, boss.keyId]);
  expect(await ok(first.owner.get(principal(boss)))).not.toHaveProperty('identity');

  const beyond = {
    tenants: foreign.tenantId,
    workspaces: foreign.id,
    principals: foreign.owner.principalId,
    'api-keys': foreign.owner.keyId,
  };
  for (const [kind, id] of Object.entries(beyond)) {
    const { body } = await boss.get(`/v1/${kind}/${id}`).expect(404);
    expect(body.detail).toBe((await boss.get(`/v1/${kind}/${randomUUID()}`)).body.detail);
  }
  const across = seat({ workspaceId: first.id, principalId: foreign.owner.principalId });
  expect(await outcome(cluster.admin.put(across, { role: 'viewer' }))).toBe('404 not_found');
});

test('a Workspace and a Tenant are disabled before they are deleted, and their events remain', async () => {
  const { id, tenantId, owner } = await cluster.newWorkspace();
  const { admin } = cluster;
  const [workspace, tenant] = [`/v1/workspaces/${id}`, `/v1/tenants/${tenantId}`];
  await ok(owner.put('/v1/providers/echo', { kind: 'echo' }));
  await ok(owner.put('/v1/agents/a', { instructions: '', model: { provider: 'echo', name: 'm' } }));

  expect(await outcome(admin.delete(workspace))).toBe('409 conflict');
  expect(await ok(owner.patch(workspace, { name: 'old', status: 'disabled' }))).toMatchObject({
    name: 'old',
  });
  expect(await outcome(owner.get('/v1/me'))).toBe('403 workspace_disabled');
  expect(await outcome(admin.delete(tenant))).toBe('409 in_use');
  await admin.delete(workspace).expect(204);
  await owner.get('/v1/me').expect(401);
  expect(await outcome(admin.delete(tenant))).toBe('409 conflict');
  await ok(admin.patch(tenant, { status: 'disabled' }));
  await admin.delete(tenant).expect(204);
  await admin.get(principal(owner)).expect(404);

  const { data } = await ok(admin.get(`/v1/audit-events?tenantId=${tenantId}&outcome=succeeded&limit=4`));
  expect(data.map((event: any) => event.action)).toEqual([
    'tenant.delete',
    'tenant.disable',
    'workspace.delete',
    'workspace.disable',
  ]);
});

test('a key cannot delete the Workspace that it belongs to', async () => {
  const workspace = await cluster.newWorkspace();
  const boss = await newAdministrator(cluster, workspace, { tenantRole: 'owner' });
  await ok(boss.patch(`/v1/workspaces/${workspace.id}`, { status: 'disabled' }));
  expect(await outcome(boss.delete(`/v1/workspaces/${workspace.id}`))).toBe('409 in_use');
  await ok(boss.patch(`/v1/workspaces/${workspace.id}`, { status: 'active' }));
});

test('every member looks after their own keys, and no others', async () => {
  const workspace = await cluster.newWorkspace();
  await ok(workspace.owner.put(`/v1/workspaces/${workspace.id}/roles/bare`, { permissions: [] }));
  const member = await cluster.newMember(workspace, 'bare');
  const { id, key } = await ok(member.post('/v1/api-keys', keyFor(member)));
  expect(await ok(member.patch(`/v1/api-keys/${id}`, { name: 'laptop' }))).not.toHaveProperty('key');
  expect(ids(await ok(member.get('/v1/api-keys')))).toEqual([member.keyId, id]);
  await member.delete(`/v1/api-keys/${workspace.owner.keyId}`).expect(403);
  await member.delete(`/v1/api-keys/${id}`).expect(204);
  await member.delete(`/v1/api-keys/${id}`).expect(204);
  expect(await outcome(cluster.as(key).get('/v1/me'))).toBe('401 credential_revoked');
});

test('bad input is refused by the name of its field', async () => {
  const { id, tenantId, owner } = await cluster.newWorkspace();
  const { owner: stranger } = await cluster.newWorkspace({ tenantId });
  const requests = {
    role: () => owner.put(seat(owner), { role: 'constructor' }),
    name: () => owner.put(`/v1/workspaces/${id}/roles/Owner`, { permissions: [] }),
    'permissions[0]': () => owner.put(`/v1/workspaces/${id}/roles/r`, { permissions: ['tenant/own'] }),
    expiresAt: () => owner.post('/v1/api-keys', keyFor(owner, { expiresAt: '2020-01-01T00:00:00Z' })),
    principalId: () => cluster.admin.post('/v1/api-keys', keyFor({ ...stranger, workspaceId: id })),
    since: () => owner.get('/v1/audit-events?since=0000-01-01T00:00:00Z'),
    'identity.subject': () =>
      cluster.admin.patch(principal(owner), { identity: { issuer: 'i', subject: '\0' } }),
  };
  for (const [field, send] of Object.entries(requests))
    expect((await send().expect(400)).body.errors[0].field).toBe(field);
});

test('a custom role has versions, takes effect at once, and stays while it is in use', async () => {
  const workspace = await cluster.newWorkspace();
  const { owner } = workspace;
  const path = `/v1/workspaces/${workspace.id}/roles/auditor`;
  await owner
    .put(path, { permissions: ['audit/read', 'runs/read'] })
    .expect(201)
    .expect('etag', '"1"');
  await owner
    .put(path, { permissions: ['runs/read', 'audit/read'] })
    .expect(200)
    .expect('etag', '"1"');
  const auditor = await cluster.newMember(workspace, 'auditor');
  await auditor.get('/v1/audit-events').expect(200);

  await owner.put(path, { permissions: [] }).set('if-match', '"7"').expect(412);
  await owner.put(path, { permissions: [] }).set('if-match', '"1"').expect('etag', '"2"');
  await auditor.get('/v1/audit-events').expect(403);
  expect(await outcome(owner.delete(path))).toBe('409 in_use');
  await owner.delete(seat(auditor)).expect(204);
  await owner.delete(path).expect(204);
  await owner.get(path).expect(404);
});

test('a membership that is put by hand stops following groups', async () => {
  const workspace = await cluster.newWorkspace();
  const member = await cluster.newMember(workspace, 'member');
  await cluster.database.sql('UPDATE memberships SET mapped = true WHERE principal_id = $1', [
    member.principalId,
  ]);
  expect((await ok(workspace.owner.get(seat(member)))).mapped).toBe(true);
  expect((await ok(workspace.owner.put(seat(member), { role: 'member' }))).mapped).toBe(false);
});

test('explain names the role, key or status that decides', async () => {
  const workspace = await cluster.newWorkspace();
  const member = await cluster.newMember(workspace, 'member');
  const { workspaceId, principalId } = member;
  const ask = async (permission: string, apiKeyId?: string) => {
    const answer = await ok(
      cluster.admin.get('/v1/access/explain').query({ workspaceId, principalId, permission, apiKeyId }),
    );
    return [answer.allowed, answer.decidedBy, answer.role];
  };
  expect(await ask('runs/execute')).toEqual([true, 'workspace_role', 'member']);
  expect(await ask('resources/write')).toEqual([false, 'workspace_role', 'member']);
  const narrow = await ok(member.post('/v1/api-keys', keyFor(member, { permissions: ['runs/read'] })));
  expect(await ask('runs/execute', narrow.id)).toEqual([false, 'key_permissions', null]);
  await ok(member.delete(`/v1/api-keys/${narrow.id}`));
  expect(await ask('runs/read', narrow.id)).toEqual([false, 'key_status', null]);
  await ok(cluster.admin.delete(seat(member)));
  expect(await ask('runs/read')).toEqual([false, 'no_role', null]);
  await ok(cluster.admin.patch(principal(member), { tenantRole: 'admin' }));
  expect(await ask('resources/write')).toEqual([true, 'tenant_role', 'admin']);
  await ok(cluster.admin.patch(`/v1/workspaces/${workspaceId}`, { status: 'disabled' }));
  expect(await ask('runs/execute')).toEqual([false, 'workspace_status', null]);
});
