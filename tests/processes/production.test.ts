import { once } from 'node:events';
import { createServer } from 'node:net';
import { freePort } from '@ambit/cli/postgres';
import { API_ROLE, roleUrl, WORKER_ROLE } from '@ambit/store/migrations';
import {
  caller,
  createDatabase,
  deployAgent,
  ok,
  runAmbit,
  spawnAmbit,
  startScratchPostgres,
} from '../harness/index.ts';

const AMBIT_SECRET_KEY = Buffer.alloc(32, 1).toString('base64');

function expectOneLine(result, pattern) {
  expect(result.stderr).toMatch(/^ambit: .+\n$/);
  expect(result.stderr).toMatch(pattern);
  expect(result.code).toBe(1);
  expect(result.stdout + result.stderr).not.toContain('hunter2');
}

test('the documented set-up runs an Agent, recovers a lost key and stops cleanly', async () => {
  await using postgres = await startScratchPostgres();
  const owner = { DATABASE_URL: postgres.url };
  const secretKey = (await runAmbit(['keys', 'generate'])).stdout.trim();
  const publicKey = (await runAmbit(['keys', 'public'], { AMBIT_SECRET_KEY: secretKey })).stdout.trim();
  const migrated = await runAmbit(['migrate'], {
    ...owner,
    AMBIT_SEALING_PUBLIC_KEY: publicKey,
    AMBIT_API_DATABASE_PASSWORD: 'a',
    AMBIT_WORKER_DATABASE_PASSWORD: 'w',
  });
  expect(migrated).toMatchObject({ code: 0, stderr: '' });

  await using api = spawnAmbit(['api'], {
    DATABASE_URL: roleUrl(postgres.url, API_ROLE, 'a'),
    AMBIT_PORT: '0',
  });
  await using worker = spawnAmbit(['worker'], {
    DATABASE_URL: roleUrl(postgres.url, WORKER_ROLE, 'w'),
    AMBIT_SECRET_KEY: secretKey,
  });
  const key = (await runAmbit(['bootstrap'], owner)).stdout.trim();
  const url = (await api.ready())!;
  expect(await worker.ready()).toBeUndefined();

  const admin = caller(url, key);
  await deployAgent(admin, 'echo');
  const run = await ok(admin.post('/v1/runs', { agent: 'echo', input: 'hi' }).set('prefer', 'wait=30'));
  expect(run.status).toBe('succeeded');

  expect(await runAmbit(['bootstrap'], owner)).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringContaining('--recover'),
  });
  const recovered = (await runAmbit(['bootstrap', '--recover'], owner)).stdout.trim();
  expect(recovered).not.toBe(key);
  await caller(url, recovered).get('/v1/runs').expect(200);

  expect(await Promise.all([api.stop('SIGTERM'), worker.stop('SIGINT')])).toMatchObject([
    { code: 0 },
    { code: 0 },
  ]);
  expect([api.logs.at(-1)?.message, worker.logs.at(-1)?.message]).toEqual(['stopped', 'stopped']);
});

describe.each([
  ['api', { AMBIT_PORT: '0' }],
  ['worker', { AMBIT_SECRET_KEY }],
  ['migrate', {}],
  ['bootstrap', {}],
])('ambit %s', (command, env) => {
  test('says in one line that the database is unreachable', async () => {
    const DATABASE_URL = `postgres://someone:hunter2@127.0.0.1:${await freePort()}/ambit`;
    expectOneLine(await runAmbit([command], { ...env, DATABASE_URL }), /PostgreSQL|database/);
  });

  test('names a bad setting', async () => {
    expectOneLine(await runAmbit([command], { ...env, DATABASE_URL: 'hunter2' }), /DATABASE_URL must be/);
  });
});

test('a taken port is one line', async () => {
  await using database = await createDatabase();
  await using squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  const port = String((squatter.address() as any).port);
  const results = await Promise.all([
    runAmbit(['api'], { DATABASE_URL: database.apiUrl, AMBIT_PORT: port }),
    runAmbit(['worker'], {
      DATABASE_URL: database.workerUrl,
      AMBIT_SECRET_KEY: database.secretKey,
      AMBIT_WORKER_PORT: port,
    }),
  ]);
  for (const result of results) expectOneLine(result, `127.0.0.1:${port}: the port is already in use`);
});

test('a database that is not migrated is one line', async () => {
  await using database = await createDatabase({ migrated: false });
  const results = await Promise.all([
    runAmbit(['api'], { DATABASE_URL: database.apiUrl, AMBIT_PORT: '0' }),
    runAmbit(['bootstrap'], { DATABASE_URL: database.ownerUrl }),
  ]);
  for (const result of results) expectOneLine(result, 'ambit migrate');
});

test('a bad egress entry is one line', async () => {
  await using database = await createDatabase();
  const env = { DATABASE_URL: database.workerUrl, AMBIT_SECRET_KEY: database.secretKey };
  expectOneLine(
    await runAmbit(['worker'], { ...env, AMBIT_EGRESS_ALLOW: '127.0.0.1/99' }),
    'AMBIT_EGRESS_ALLOW',
  );
});
