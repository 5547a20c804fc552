import { generateSecretKey, publicKeyOf, seal } from '@ambit/control/sealing';
import { seedWorkspaces } from '../fairness/seed.ts';
import {
  createDatabase,
  query,
  QUEUE_BACKENDS,
  runAmbit,
  startRedis,
  startScratchPostgres,
  type Env,
} from '../harness/index.ts';

const doctor = (env: Env) => runAmbit(['doctor'], env);
const faults = (stdout: string) => stdout.match(/(?<=^fault +)\w.*/gm) ?? [];
const statements = (stdout: string) => stdout.match(/(?<=Mend: )[A-Z]{4}.*;$/gm)!.join('\n');

test('a sound installation passes, as the owner and as either role', async () => {
  await using database = await createDatabase();
  const { ownerUrl, apiUrl, workerUrl, secretKey } = database;
  const results = await Promise.all(
    [ownerUrl, apiUrl, workerUrl].map((DATABASE_URL) =>
      doctor({ DATABASE_URL, AMBIT_SECRET_KEY: secretKey }),
    ),
  );
  for (const { code, stdout, stderr } of results) {
    expect(stderr + stdout).toMatch(/^ok +roles\nok +migrations\nok +policies\nok +keys\nskipped +redis/);
    expect(code).toBe(0);
  }
});

// Roles belong to the whole server, so this test has its own.
test('it finds a database that is not migrated, then damaged roles and policies, and its advice mends them', async () => {
  await using postgres = await startScratchPostgres();
  const env = { DATABASE_URL: postgres.url, AMBIT_SECRET_KEY: generateSecretKey() };
  const empty = await doctor(env);
  expect(empty.code).toBe(1);
  expect(empty.stdout).toMatch(/ambit_api does not exist[^]*no record of any migration[^]*ambit migrate/);

  await runAmbit(['migrate'], env);
  await query(
    postgres.url,
    `ALTER ROLE ambit_api BYPASSRLS NOLOGIN; GRANT ambit_worker TO ambit_api; GRANT CREATE ON SCHEMA public TO ambit_worker;
     ALTER TABLE secrets DISABLE ROW LEVEL SECURITY; DROP POLICY workspace ON threads;
     ALTER POLICY workspace ON runs USING (true); CREATE POLICY "For reports" ON run_events USING (true)`,
  );
  const damaged = await doctor(env);
  expect(damaged.code).toBe(1);
  expect(faults(damaged.stdout)).toEqual(
    expect.arrayContaining(
      [
        /cannot log in/,
        /BYPASSRLS/,
        /member of ambit_worker/,
        /can create/,
        /off for secrets/,
        /threads is missing/,
        /runs has been altered/,
        /"For reports"/,
      ].map((text) => expect.stringMatching(text)),
    ),
  );

  await query(postgres.url, statements(damaged.stdout));
  expect(await doctor(env)).toMatchObject({ code: 0, stdout: expect.not.stringContaining('Mend') });
});

test('it finds the wrong key, a Secret that no key opens, and migrations that are amiss', async () => {
  await using database = await createDatabase();
  const env = { DATABASE_URL: database.ownerUrl, AMBIT_SECRET_KEY: generateSecretKey() };
  const [workspaceId] = await seedWorkspaces(database.sql, { workspaces: 1, agents: 1, provider: {} });
  for (const [name, key] of Object.entries({ sound: database.secretKey, stranded: generateSecretKey() })) {
    const sealed = await seal(publicKeyOf(key), { workspaceId: workspaceId!, name }, 'value');
    await database.sql('INSERT INTO secrets (workspace_id, name, sealed, version) VALUES ($1, $2, $3, 1)', [
      workspaceId,
      name,
      sealed,
    ]);
  }
  const { stdout } = await doctor(env);
  expect(faults(stdout)).toEqual([
    expect.stringContaining('lacks a key'),
    expect.stringContaining('in use: 1.'),
  ]);
  expect(stdout).not.toContain(env.AMBIT_SECRET_KEY);

  await database.sql(`UPDATE _prisma_migrations SET checksum = '' WHERE migration_name = '0001_identity';
    UPDATE _prisma_migrations SET migration_name = '9999_later' WHERE migration_name = '0002_agents'`);
  expect((await doctor(env)).stdout).toMatch(
    /0001_identity differs[^]*0002_agents has not[^]*warning.*9999_later/,
  );
});

(QUEUE_BACKENDS.includes('redis') ? test : test.skip)(
  'it finds a Redis that evicts, or is down',
  async () => {
    await using database = await createDatabase();
    await using redis = await startRedis({ durable: true });
    const env = { DATABASE_URL: database.apiUrl, REDIS_URL: redis.url };
    expect(await doctor(env)).toMatchObject({ code: 0, stdout: expect.stringMatching(/ok +redis/) });
    await redis.call('CONFIG', 'SET', 'maxmemory-policy', 'allkeys-lru');
    expect(await doctor(env)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/allkeys-lru.*\n.*noeviction/),
    });
    await redis.stop();
    expect(faults((await doctor(env)).stdout)).toEqual([expect.stringContaining('ECONNREFUSED')]);
  },
);
