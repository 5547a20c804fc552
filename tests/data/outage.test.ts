import { DISPATCH } from '@ambit/store/system';
import pg from 'pg';
import { Database } from '../../packages/store/src/database/database.ts';
import { SystemScope } from '../../packages/store/src/scopes/scopes.ts';
import { useStage } from '../acting/stage.ts';
import { startLink } from '../faults/rig/proxy.ts';
import { waitFor } from '../harness/index.ts';

const stage = useStage();
let scene: Awaited<ReturnType<typeof stage.scene>>;
beforeAll(async () => {
  scene = await stage.scene();
});

// Without the watchdog, each flush would wait 30 s in its turn, and these would run out of time.
test.each(['refuse', 'stall', 'silence'] as const)(
  'when the network starts to %s connections, requests get a 503, and the API recovers unaided',
  async (fault) => {
    const { cluster } = stage;
    const { owner } = scene;
    await using link = await startLink(cluster.database.apiUrl);
    await using _api = await cluster.startApi({
      DATABASE_URL: link.url,
      AMBIT_DIRECT_DATABASE_URL: cluster.database.apiUrl,
    });
    const submit = () => owner.post('/v1/runs', { agent: 'main', input: 'Hi' }).set('prefer', 'wait=20');
    expect((await submit()).body.status).toBe('succeeded');

    const outage = link[fault]();
    // More than one flush takes, so some wait behind the one that is stuck.
    const strangers = Array.from({ length: 300 }, (_, n) => cluster.as(`ambit_${n}`).get('/v1/me'));
    const [refused, ...others] = await Promise.all([submit(), ...strangers]);
    expect([refused.status, refused.headers['retry-after']]).toEqual([503, '1']);
    // After `silence` new connections work, so those that waited may get their real answer.
    expect(others.filter(({ status }) => status !== 503 && !(fault === 'silence' && status === 401))).toEqual(
      [],
    );

    outage?.[Symbol.dispose]();
    await waitFor(() => owner.get('/v1/runs').expect(200));
    expect((await submit()).body.status).toBe('succeeded');
  },
  28_000,
);

test('a slow statement is not taken for an outage', async () => {
  const { cluster } = stage;
  await cluster.startApi();
  const client = new pg.Client(cluster.database.ownerUrl);
  await client.connect();
  await client.query('BEGIN; LOCK TABLE threads');
  const [answer] = await Promise.all([
    cluster.admin.get('/v1/threads'),
    client.query('SELECT pg_sleep(4)').then(() => client.end()),
  ]);
  expect(answer.status).toBe(200);
});

test('a connection that is ended just as it passes to a transaction fails that alone', async () => {
  const { database } = stage.cluster;
  await using link = await startLink(database.workerUrl);
  await using cleanUp = new AsyncDisposableStack();
  const db = cleanUp.adopt(new Database(link.url, 1), (opened) => opened.close());
  const holder = cleanUp.adopt(new pg.Client(database.ownerUrl), (client) => client.end());
  await holder.connect();
  await holder.query('SELECT pg_advisory_lock(1)');
  const session = `FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'SELECT ''first''%'`;
  const until = (condition: string) =>
    waitFor(async () => (await database.sql(`SELECT ${session} AND ${condition}`)).length > 0);

  const first = db.unscoped((tx) => tx.$executeRaw`SELECT 'first', pg_advisory_xact_lock(1)`).catch(() => {});
  await until(`wait_event_type = 'Lock'`);
  const second = db.inSystem(new SystemScope(DISPATCH), 'dispatch', async () => {}).catch((error) => error);
  {
    // The first answer and the server's farewell then arrive in one read.
    using _stalled = link.stall();
    await holder.query('SELECT pg_advisory_unlock(1)');
    await until(`state = 'idle'`);
    await database.sql(`SELECT pg_terminate_backend(pid, 10000) ${session}`);
  }
  await first;
  expect(await second).toMatchObject({ code: 'unavailable' });
  await waitFor(() => db.unscoped((tx) => tx.$queryRaw`SELECT 1`));
});
