// Ambit on a database as it is hosted in production: an owner who is no superuser, and a pooler.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, tether } from '@ambit/cli/postgres';
import { generateSecretKey } from '@ambit/control/sealing';
import { eventsOf, runToRest } from '../acting/stage.ts';
import {
  caller,
  deployAgent,
  ok,
  query,
  runAmbit,
  spawnAmbit,
  startRedis,
  startScratchPostgres,
  waitFor,
  type Env,
} from '../harness/index.ts';

const PASSWORD = 'hosted';
const env = { PATH: `${process.env.PATH}:/usr/sbin` };
const pooled = process.env.CI || spawnSync('pgbouncer', ['--version'], { env }).status === 0;
if (!pooled) console.warn('pgbouncer is not installed, so the tests behind a pooler are skipped.');

const resources = new AsyncDisposableStack();
const secretKey = generateSecretKey();
let superuserUrl: URL;
let adminKey: string;
const urlOf = (role: string, port: string | number = superuserUrl.port) =>
  `postgres://${role}:${PASSWORD}@127.0.0.1:${port}/hosted`;

beforeAll(async () => {
  superuserUrl = new URL(resources.use(await startScratchPostgres()).url);
  await query(superuserUrl.href, `CREATE ROLE keeper LOGIN CREATEROLE PASSWORD '${PASSWORD}'`);
  await query(superuserUrl.href, 'CREATE DATABASE hosted OWNER keeper');
  const owner = {
    DATABASE_URL: urlOf('keeper'),
    AMBIT_SECRET_KEY: secretKey,
    AMBIT_API_DATABASE_PASSWORD: PASSWORD,
    AMBIT_WORKER_DATABASE_PASSWORD: PASSWORD,
  };
  for (const _twice of [1, 2])
    expect(await runAmbit(['migrate'], owner)).toMatchObject({ code: 0, stderr: '' });
  adminKey = (await runAmbit(['bootstrap'], owner)).stdout.trim();
});
afterAll(() => resources.disposeAsync());

/** Two server connections for each role, so that every client has to share them. */
async function startPgBouncer(): Promise<number> {
  const dir = await mkdtemp(join(tmpdir(), 'ambit-test-pgbouncer-'));
  resources.defer(() => rm(dir, { recursive: true }));
  await chmod(dir, 0o755);
  const port = await freePort();
  const users = ['keeper', 'ambit_api', 'ambit_worker'].map((role) => `"${role}" "${PASSWORD}"\n`);
  await writeFile(join(dir, 'users'), users.join(''));
  const settings = [
    '[databases]',
    `hosted = host=127.0.0.1 port=${superuserUrl.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    `auth_file = ${join(dir, 'users')}`,
    'pool_mode = transaction',
    'default_pool_size = 2',
  ];
  await writeFile(join(dir, 'pgbouncer.ini'), settings.join('\n'));
  // It does not run as root.
  const user = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  const child = spawn('pgbouncer', [...user, join(dir, 'pgbouncer.ini')], { env, stdio: 'ignore' });
  tether(child, 'KILL');
  const exited = once(child, 'close');
  resources.defer(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  await waitFor(() => query(urlOf('keeper', port), 'SELECT'));
  return port;
}

/** Two Workspaces side by side, from their creation to the purge of one. */
async function expectAllToWork(envOf: (role: string) => Env): Promise<void> {
  await using api = spawnAmbit(['api'], { AMBIT_PORT: '0', ...envOf('ambit_api') });
  await using worker = spawnAmbit(['worker'], {
    AMBIT_SECRET_KEY: secretKey,
    AMBIT_SWEEP_INTERVAL_SECONDS: '0.2',
    ...envOf('ambit_worker'),
  });
  const [url] = await Promise.all([api.ready(), worker.ready()]);
  const admin = caller(url!, adminKey);
  const { tenant, principal } = await ok(admin.get('/v1/me'));

  async function work(input: string): Promise<string> {
    const { id: workspaceId } = await ok(admin.post('/v1/workspaces', { tenantId: tenant.id, name: input }));
    const { key } = await ok(
      admin.post('/v1/api-keys', { principalId: principal.id, workspaceId, name: input }),
    );
    const owner = caller(url!, key);
    await deployAgent(owner, 'echo');
    await Promise.all(Array.from({ length: 10 }, () => runToRest(owner, { agent: 'echo', input })));
    const { data: runs } = await ok(owner.get('/v1/runs'));
    expect(runs.map((run) => run.output?.text)).toEqual(Array(10).fill(input));
    expect((await eventsOf(owner, runs[0].id)).at(-1)?.type).toBe('run.finished');
    await owner.delete(`/v1/runs/${runs[0].id}`).expect(204);
    return workspaceId;
  }
  const [id] = await Promise.all([work('first'), work('second')]);
  await ok(admin.patch(`/v1/workspaces/${id}`, { status: 'disabled' }));
  await admin.delete(`/v1/workspaces/${id}`).expect(204);
  await waitFor(
    async () => (await query(urlOf('keeper'), 'SELECT FROM holdings WHERE deleted')).length === 0,
  );
  expect([...api.logs, ...worker.logs].filter(({ level }) => level === 'error')).toEqual([]);
}

test('an owner who is no superuser', () => expectAllToWork((role) => ({ DATABASE_URL: urlOf(role) })));

(pooled ? describe : describe.skip)('behind PgBouncer in transaction mode', () => {
  let port: number;
  beforeAll(async () => {
    port = await startPgBouncer();
  });

  test('with Redis', async () => {
    await using redis = await startRedis();
    await expectAllToWork((role) => ({ DATABASE_URL: urlOf(role, port), REDIS_URL: redis.url }));
  });

  test('with the queue on a direct connection', () =>
    expectAllToWork((role) => ({ DATABASE_URL: urlOf(role, port), AMBIT_DIRECT_DATABASE_URL: urlOf(role) })));

  test('what needs a session is refused at start', async () => {
    const refusals = await Promise.all([
      runAmbit(['api'], { DATABASE_URL: urlOf('ambit_api', port), AMBIT_PORT: '0' }),
      runAmbit(['migrate'], { DATABASE_URL: urlOf('keeper', port) }),
    ]);
    expect(refusals).toMatchObject([
      { code: 1, stderr: expect.stringContaining('AMBIT_DIRECT_DATABASE_URL') },
      { code: 1, stderr: expect.stringContaining('direct DATABASE_URL') },
    ]);
  });
});
