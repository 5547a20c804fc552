// No worker runs here, so whatever ends a Run is the request itself.
import { request } from 'node:http';
import { bootstrap } from '@ambit/control/bootstrap';
import { ok, startCluster, waitFor, type Cluster } from '../harness/index.ts';
import { principal, seat } from '../identity/people.ts';
import type { Place, PlaceOptions } from './place.ts';
import { seedPlace } from './seed.ts';
import { WITHDRAWALS } from './withdrawals.ts';

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster({ workers: 0 });
});
afterAll(() => cluster[Symbol.asyncDispose]());

async function queuedRun(options?: PlaceOptions): Promise<[Place, () => Promise<string>]> {
  const at = await seedPlace(cluster.database, { role: 'member', runs: false, ...options });
  const { id } = await ok(cluster.as(at.key).post('/v1/runs', { agent: at.agent, input: 'x' }));
  const sql = `SELECT coalesce(error::json ->> 'code', status) AS state FROM runs WHERE id = $1`;
  return [at, async () => (await cluster.database.sql(sql, [id]))[0].state];
}

test.each(WITHDRAWALS.filter((way) => way.restore))(
  'when $name unannounced, the restore ends the Run',
  async (way) => {
    const [at, state] = await queuedRun();
    await ok(way.restore!(cluster.admin, at));
    expect(await state()).toBe('queued');
    await cluster.database.sql(way.sql(at));
    await ok(way.restore!(cluster.admin, at));
    expect(await state()).toBe(way.code);
  },
);

test('so does a Tenant role, or an edit of a role', async () => {
  for (const restore of [
    (at: Place) => cluster.admin.patch(principal(at), { tenantRole: 'admin' }),
    (at: Place) =>
      cluster.admin.put(`/v1/workspaces/${at.workspaceId}/roles/idle`, { permissions: ['runs/execute'] }),
  ]) {
    const [at, state] = await queuedRun();
    await ok(cluster.admin.put(`/v1/workspaces/${at.workspaceId}/roles/idle`, { permissions: [] }));
    await cluster.database.sql(`UPDATE memberships SET role = 'idle' WHERE principal_id = $1`, [
      at.principalId,
    ]);
    await ok(restore(at));
    expect(await state()).toBe('permission_revoked');
  }
});

test('a restore that cannot end the Runs is refused', async () => {
  const [at] = await queuedRun();
  const { database, admin } = cluster;
  await database.sql('DELETE FROM memberships WHERE principal_id = $1', [at.principalId]);
  await database.sql('REVOKE EXECUTE ON FUNCTION deny_runs FROM ambit_api');
  const { status } = await admin.put(seat(at), { role: 'member' });
  await database.sql('GRANT EXECUTE ON FUNCTION deny_runs TO ambit_api');
  expect(status).toBe(503);
  await admin.get(seat(at)).expect(404);
});

test('a revocation ends its Runs although its sender hangs up', async () => {
  const [at, state] = await queuedRun();
  const { database, admin, url } = cluster;
  const waiting = (query: string) =>
    waitFor(
      async () =>
        (await database.sql(`SELECT FROM pg_stat_activity WHERE datname = current_database() AND ${query}`))
          .length > 0,
    );
  const holding = database
    .sql(`SELECT pg_advisory_xact_lock(hashtextextended('${at.tenantId}/identities', 0)), pg_sleep(60)`)
    .catch(() => {});
  await waiting(`wait_event = 'PgSleep'`);
  const revoking = request(url + seat(at), {
    method: 'DELETE',
    headers: { authorization: `Bearer ${admin.key}` },
  });
  revoking.on('error', () => {}).end();
  await waiting(`wait_event = 'advisory'`);
  revoking.destroy();
  // A round trip, so that the API has seen the connection close.
  await ok(admin.get('/v1/me'));
  await database.sql(
    `SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'`,
  );
  await holding;
  await waitFor(async () => (await state()) !== 'queued');
  expect(await state()).toBe('permission_revoked');
});

test("the operator's recovery revives no Run", async () => {
  const [at, state] = await queuedRun({ instanceAdmin: true });
  const { database, admin } = cluster;
  await database.sql(`UPDATE principals SET status = 'disabled' WHERE id = $1`, [at.principalId]);
  await database.sql('UPDATE principals SET instance_admin = false WHERE id = $1', [admin.principalId]);
  await bootstrap({ ownerUrl: database.ownerUrl, recover: true });
  await database.sql('UPDATE principals SET instance_admin = true WHERE id = $1', [admin.principalId]);
  expect(await state()).toBe('principal_disabled');
});
