import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempDisposableSync, readFileSync, statSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  caller,
  ok,
  QUEUE_BACKENDS,
  query,
  runAmbit,
  spawnAmbit,
  startRedis,
  startScratchPostgres,
  waitFor,
} from '../harness/index.ts';

const scratch = () => mkdtempDisposableSync(join(tmpdir(), "ambit dev's test-"));

async function startDev(dir, flags: string[] = [], env = {}) {
  const dev = spawnAmbit(['dev', '--data-dir', dir, '--port', '0', ...flags], env);
  let hasExited = false;
  void dev.exited.then(() => (hasExited = true));
  await waitFor(() => hasExited || dev.stdout.includes('curl '));
  if (hasExited) throw new Error(`ambit dev exited:\n${dev.stderr}${dev.stdout}`);
  const { url, apiKey } = JSON.parse(readFileSync(join(dir, 'credentials.json'), 'utf8'));
  return Object.assign(dev, {
    url,
    admin: caller(url, apiKey),
    pids: (service) =>
      dev.logs.filter((line) => line.service === service && line.message === 'ready').map((line) => line.pid),
    [Symbol.asyncDispose]: async () => {
      await dev.stop();
    },
  });
}

function postmaster(dir) {
  const [pid, , , port] = readFileSync(join(dir, 'postgres/postmaster.pid'), 'utf8').split('\n').map(Number);
  return { pid: pid!, port: port! };
}

async function isListening(port) {
  const socket = connect(Number(port), '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

const runHello = (admin) =>
  ok(admin.post('/v1/runs', { agent: 'hello', input: 'hi' }).set('prefer', 'wait=30'));

describe('on the embedded PostgreSQL', () => {
  const dir = scratch();
  let dev: Awaited<ReturnType<typeof startDev>>;
  beforeAll(async () => {
    dev = await startDev(dir.path);
  });
  afterAll(async () => {
    await dev?.stop();
    dir.remove();
  });

  test('the link to the console gives the key once', async () => {
    const token = /\/console\/#link=(\S+)/.exec(dev.stdout)![1]!;
    const redeem = () => caller(dev.url).post('/console/link').set('ambit-link', token);
    expect(await ok(redeem())).toEqual({ apiKey: dev.admin.key });
    await redeem().expect(401);
  });

  test('a first start completes a sample Run and prints a curl line that works', async () => {
    expect(dev.stdout).toMatch(/Sample Run \S+ succeeded .*offline stand-in/);
    expect(dev.stdout + dev.stderr).not.toContain(dev.admin.key);
    expect(statSync(join(dir.path, 'credentials.json')).mode & 0o777).toBe(0o600);
    const answer = execSync(/^ +(curl .*)$/m.exec(dev.stdout)![1]!, {
      encoding: 'utf8',
      env: { PATH: process.env.PATH },
    });
    expect(JSON.parse(answer).status).toBe('succeeded');
  });

  test('the client finds the credentials in the data directory', async () => {
    expect(await runAmbit(['run', 'hello', 'ping', '--data-dir', dir.path])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('ping'),
    });
  });

  test('a second one on the same directory is refused and disturbs nothing', async () => {
    const second = await runAmbit(['dev', '--data-dir', dir.path, '--port', '0']);
    expect(second).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^ambit: Another "ambit dev" .*\n$/),
    });
    expect(existsSync(join(dir.path, 'credentials.json'))).toBe(true);
  });

  test('a killed API and worker come back at the same URL', async () => {
    for (const service of ['api', 'worker']) process.kill(dev.pids(service)[0], 'SIGKILL');
    await waitFor(() => dev.pids('api').length === 2 && dev.pids('worker').length === 2);
    expect((await runHello(dev.admin)).status).toBe('succeeded');
  });

  test('a killed PostgreSQL comes back', async () => {
    const { pid } = postmaster(dir.path);
    process.kill(pid, 'SIGKILL');
    await waitFor(() => postmaster(dir.path).pid !== pid);
    expect((await waitFor(() => runHello(dev.admin))).status).toBe('succeeded');
  });

  test('kill -9 leaves no server behind, and the next start has the same key and Runs', async () => {
    const { key } = dev.admin;
    const before = await ok(dev.admin.get('/v1/runs'));
    const ports = [postmaster(dir.path).port, new URL(dev.url).port];
    // The children share its output, so this also waits for them.
    await dev.stop('SIGKILL');
    for (const port of ports) await waitFor(async () => !(await isListening(port)));

    dev = await startDev(dir.path);
    expect(dev.admin.key).toBe(key);
    const ids = ({ data }) => data.map((run) => run.id);
    expect(ids(await ok(dev.admin.get('/v1/runs')))).toEqual(ids(before));
  });

  test('SIGTERM drains the children, then stops PostgreSQL', async () => {
    expect(await dev.stop()).toEqual({ code: 0, signal: null });
    const stopped = dev.logs.filter((line) => line.message === 'stopped');
    expect(stopped.map((line) => line.service).sort((a, b) => a.localeCompare(b))).toEqual(['api', 'worker']);
    expect(existsSync(join(dir.path, 'postgres/postmaster.pid'))).toBe(false);
  });

  test('a taken port is one line, and nothing is left running', async () => {
    await using squatter = createServer().listen(0, '127.0.0.1');
    await once(squatter, 'listening');
    const { port } = squatter.address() as any;
    expect(
      await runAmbit(['dev', '--data-dir', dir.path, '--port', `${port}`, '--workers', '0']),
    ).toMatchObject({
      code: 1,
      stderr: `ambit: Cannot listen on 127.0.0.1:${port}: the port is already in use.\n`,
    });
    expect(existsSync(join(dir.path, 'postgres/postmaster.pid'))).toBe(false);
    expect(existsSync(join(dir.path, 'credentials.json'))).toBe(false);
  });
});

test('with DATABASE_URL and REDIS_URL it uses those, and the sample Run waits for a start with workers', async () => {
  using dir = scratch();
  await using postgres = await startScratchPostgres();
  await using redis = QUEUE_BACKENDS.includes('redis') ? await startRedis() : undefined;
  const env = { DATABASE_URL: postgres.url, REDIS_URL: redis?.url };
  {
    await using idle = await startDev(dir.path, ['--workers', '0'], env);
    expect(idle.pids('worker')).toEqual([]);
    expect((await ok(idle.admin.get('/v1/runs'))).data).toEqual([]);
  }
  await using dev = await startDev(dir.path, ['--workers', '2'], env);

  expect(dev.pids('worker')).toHaveLength(2);
  expect(await query(postgres.url, 'SELECT status FROM runs')).toEqual([{ status: 'succeeded' }]);
  expect(existsSync(join(dir.path, 'postgres'))).toBe(false);
  if (redis) expect(await redis.call('DBSIZE')).toBeGreaterThan(0);
});
