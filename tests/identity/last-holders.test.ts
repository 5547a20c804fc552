import pg from 'pg';
import { ok, startCluster, waitFor, type Cluster } from '../harness/index.ts';
import { newAdministrator, outcome, principal, seat } from './people.ts';

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster({ workers: 0 });
});
afterAll(() => cluster[Symbol.asyncDispose]());

/** Holds back every commit of an identity change until all the requests are inside their transactions. */
async function together(...requests: (() => Parameters<typeof outcome>[0])[]) {
  const gate = new pg.Client(cluster.database.ownerUrl);
  await gate.connect();
  const answers = [];
  try {
    await gate.query('BEGIN; LOCK audit_events IN EXCLUSIVE MODE');
    for (const send of requests) {
      answers.push(outcome(send()));
      await waitFor(async () => {
        const waiting = await cluster.database.sql(
          `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
        );
        return waiting.length >= answers.length;
      });
    }
  } finally {
    await gate.end();
  }
  return Promise.all(answers);
}

test('the last owner of a Workspace stays, and a disabled owner is no successor', async () => {
  const workspace = await cluster.newWorkspace();
  const { owner } = workspace;
  const { admin } = cluster;
  await ok(admin.patch(principal(await cluster.newMember(workspace, 'owner')), { status: 'disabled' }));
  expect(await outcome(owner.delete(seat(owner)))).toBe('409 last_owner');
  expect(await outcome(admin.put(seat(owner), { role: 'admin' }))).toBe('409 last_owner');
  expect(await outcome(admin.delete(principal(owner)))).toBe('409 last_owner');
});

test('of two owners of a Workspace who go at once, one stays', async () => {
  const workspace = await cluster.newWorkspace();
  const [first, second] = [workspace.owner, await cluster.newMember(workspace, 'owner')];
  expect(
    await together(
      () => cluster.admin.delete(principal(first)),
      () => second.put(seat(second), { role: 'viewer' }),
    ),
  ).toEqual(['ok', '409 last_owner']);
});

test('a request that was waiting cannot undo the demotion of its sender', async () => {
  const workspace = await cluster.newWorkspace();
  const other = await cluster.newMember(workspace, 'owner');
  expect(
    await together(
      () => workspace.owner.put(seat(other), { role: 'admin' }),
      () => other.put(seat(other), { role: 'owner' }),
    ),
  ).toEqual(['ok', '403 permission_denied']);
});

test('of two owners of a Tenant who go at once, one stays, and only the instance can stop that one', async () => {
  const workspace = await cluster.newWorkspace();
  const first = await newAdministrator(cluster, workspace, { tenantRole: 'owner' });
  const second = await newAdministrator(cluster, workspace, { tenantRole: 'owner' });
  expect(
    await together(
      () => first.patch(principal(first), { tenantRole: null }),
      () => second.delete(principal(second)),
    ),
  ).toEqual(['ok', '409 last_owner']);
  expect(await outcome(second.patch(principal(second), { status: 'disabled' }))).toBe('409 last_owner');
  await ok(cluster.admin.patch(principal(second), { status: 'disabled' }));
});

test('of two instance administrators in different Tenants who go at once, one stays', async () => {
  const { admin } = cluster;
  const other = await newAdministrator(cluster, await cluster.newWorkspace(), { instanceAdmin: true });
  expect(
    await together(
      () => other.patch(principal(other), { instanceAdmin: false }),
      () => admin.patch(principal(admin), { status: 'disabled' }),
    ),
  ).toEqual(['ok', '409 last_administrator']);
  expect(await outcome(admin.patch(principal(admin), { instanceAdmin: false }))).toBe(
    '409 last_administrator',
  );
  expect(await outcome(admin.delete(principal(admin)))).toBe('409 last_administrator');
});
