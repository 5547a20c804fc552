import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateSecretKey, publicKeyOf, seal, SecretOpener } from '@ambit/control/sealing';
import { connect } from '../../packages/store/src/migrations/connection.ts';
import { caller, deployAgent, ok, runAmbit, spawnAmbit, startCluster, waitFor } from '../harness/index.ts';
import { startModelServer } from '../harness/model-server.ts';

const model = await startModelServer();
afterAll(() => model[Symbol.asyncDispose]());

/** The key that reached the model in a Run that succeeded. */
async function keyUsed(admin) {
  const run = await ok(admin.post('/v1/runs', { agent: 'a', input: 'hi' }).set('prefer', 'wait=30'));
  expect(run.status).toBe('succeeded');
  return model.requests.at(-1)?.headers.authorization;
}

test('a rotation loses nothing to an interruption or to Secrets written meanwhile', async () => {
  await using cluster = await startCluster();
  const { admin, database } = cluster;
  const fresh = generateSecretKey();
  const AMBIT_SECRET_KEY = `${fresh},${database.secretKey}`;
  const owner = { DATABASE_URL: database.ownerUrl, AMBIT_SECRET_KEY };
  const put = (name, value) => ok(admin.put(`/v1/secrets/${name}`, { value }));
  const published = async () =>
    (await database.sql('SELECT public_key FROM sealing_keys')).map((row) => row.public_key);
  const blocked = (count) =>
    waitFor(async () => {
      const waiting = await database.sql(
        `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock' AND query ~ 'secrets|sealing_keys'`,
      );
      return waiting.length === count;
    });
  await using resources = new AsyncDisposableStack();
  const hold = async (name) => {
    const client = resources.adopt(await connect(database.ownerUrl), (opened) => opened.end());
    await client.query(`BEGIN; SELECT FROM secrets WHERE name = '${name}' FOR UPDATE`);
    return client;
  };
  await deployAgent(admin, 'a', { modelUrl: model.url, apiKey: 'sk-a' });
  for (const name of ['b', 'c', 'd']) await put(name, 'first');

  expect(await runAmbit(['keys', 'rotate'], { ...owner, AMBIT_SECRET_KEY: fresh })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Nothing was changed'),
  });
  // Compose gives `migrate` the workers' list before they have it.
  expect(await runAmbit(['migrate'], owner)).toMatchObject({ code: 0, stderr: '' });
  expect(await published()).toEqual([publicKeyOf(database.secretKey)]);
  await cluster.startWorker({ AMBIT_SECRET_KEY });
  await cluster.workers[0]!.stop();

  // A writer has sealed `b` to the old key and not yet committed, so publishing waits for it.
  const [onB, onC] = [await hold('b'), await hold('c')];
  const writing = put('b', 'second');
  await blocked(1);
  await using interrupted = spawnAmbit(['keys', 'rotate'], owner);
  await blocked(2);
  await onB.query('COMMIT');
  await writing;
  await waitFor(
    async () => (await database.sql(`SELECT FROM audit_events WHERE action = 'secret.reseal'`)).length === 2,
  );
  await blocked(1);
  await interrupted.stop('SIGKILL');
  await onC.query('COMMIT');
  expect(await keyUsed(admin)).toBe('Bearer sk-a');
  await expect(cluster.startWorker({ AMBIT_SECRET_KEY: fresh })).rejects.toThrow('AMBIT_SECRET_KEY');

  // `d` is replaced after the rotation has read it.
  const replacement = await seal(publicKeyOf(fresh), { workspaceId: admin.workspaceId, name: 'd' }, 'second');
  const onD = await hold('d');
  await onD.query(`UPDATE secrets SET sealed = $1 WHERE name = 'd'`, [replacement]);
  const resumed = runAmbit(['keys', 'rotate'], owner);
  await blocked(1);
  await onD.query('COMMIT');
  expect(await resumed).toMatchObject({ code: 0, stderr: '' });
  expect((await runAmbit(['keys', 'rotate'], owner)).stdout).toMatch('re-sealed: 0.');

  const opener = new SecretOpener(fresh);
  const rows = await database.sql(
    'SELECT workspace_id AS "workspaceId", name, sealed FROM secrets ORDER BY name',
  );
  expect(await Promise.all(rows.map((row) => opener.open(row, row.sealed)))).toEqual([
    'sk-a',
    'second',
    'first',
    'second',
  ]);
  const audited = await database.sql(
    `SELECT action FROM audit_events WHERE actor_type = 'operator' AND action ~ 'seal' ORDER BY sequence`,
  );
  expect(audited.map((row) => row.action)).toEqual([
    'sealing_key.publish',
    ...Array(3).fill('secret.reseal'),
    'sealing_key.retire',
  ]);
  await cluster.workers[1]!.stop();
  await cluster.startWorker({ AMBIT_SECRET_KEY: fresh });
  expect(await keyUsed(admin)).toBe('Bearer sk-a');

  await database.sql(`UPDATE secrets SET sealed = 'damaged' WHERE name = 'c'`);
  const third = generateSecretKey();
  const again = { ...owner, AMBIT_SECRET_KEY: `${third},${fresh}` };
  expect(await runAmbit(['keys', 'rotate'], again)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Secret c in'),
  });
  expect(await published()).toHaveLength(2);
  await put('c', 'mended');
  expect((await runAmbit(['keys', 'rotate'], again)).code).toBe(0);
  expect(await published()).toEqual([publicKeyOf(third)]);
}, 120_000);

test("the key of an ambit dev's directory is replaced, and its Secrets still open", async () => {
  using dir = mkdtempDisposableSync(join(tmpdir(), 'ambit-rotation-'));
  const read = (file) => JSON.parse(readFileSync(join(dir.path, file), 'utf8'));
  const rotate = () => runAmbit(['keys', 'rotate', '--data-dir', dir.path]);
  async function withDev(use) {
    const dev = spawnAmbit(['dev', '--data-dir', dir.path, '--port', '0']);
    try {
      await waitFor(() => dev.stdout.includes('curl '));
      const { url, apiKey } = read('credentials.json');
      return await use(caller(url, apiKey));
    } finally {
      await dev.stop();
    }
  }
  expect(await rotate()).toMatchObject({ code: 1, stderr: expect.stringContaining('is not one') });
  await withDev((admin) => deployAgent(admin, 'a', { modelUrl: model.url, apiKey: 'sk-dev' }));
  const before = read('state.json').secretKey;

  expect(await rotate()).toMatchObject({ code: 0, stdout: expect.stringContaining('re-sealed: 1.') });
  expect(read('state.json').secretKey).not.toContain(before);
  expect(await withDev(keyUsed)).toBe('Bearer sk-dev');
}, 120_000);
