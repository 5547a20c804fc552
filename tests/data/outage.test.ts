import pg from 'pg';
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
