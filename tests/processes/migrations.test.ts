import { API_ROLE, migrate, pendingMigrations, roleUrl, WORKER_ROLE } from '@ambit/store/migrations';
import { createPostgresBackend, Queue, Worker } from 'bullmq';
import { createDatabase, query, startScratchPostgres, waitFor } from '../harness/index.ts';

test('an owner with only CREATEROLE migrates two databases, each twice at once', async () => {
  await using postgres = await startScratchPostgres();
  await query(postgres.url, `CREATE ROLE modest LOGIN CREATEROLE PASSWORD 'modest'`);
  const urls: string[] = [];
  for (const name of ['one', 'two']) {
    await query(postgres.url, `CREATE DATABASE ${name} OWNER modest`);
    urls.push(roleUrl(postgres.url, 'modest', 'modest').replace(/postgres$/, name));
  }
  const passwords = { apiPassword: `it's 100% @/:#?`, workerPassword: 'worker' };

  const applied = await Promise.all(
    [...urls, ...urls].map((ownerUrl) => migrate({ ownerUrl, ...passwords })),
  );

  expect(applied.flatMap((migration) => migration.applied).sort()).toEqual(
    [...pendingMigrations([]), ...pendingMigrations([])].sort(),
  );
  const asApi = roleUrl(urls[0]!, API_ROLE, passwords.apiPassword);
  const ledger = await query(asApi, 'SELECT migration_name FROM _prisma_migrations');
  expect(pendingMigrations(ledger.map((row) => row.migration_name))).toEqual([]);
  expect(
    await query(
      asApi,
      'SELECT rolname FROM pg_roles WHERE rolname = ANY($1) AND NOT (rolsuper OR rolbypassrls)',
      [[API_ROLE, WORKER_ROLE]],
    ),
  ).toHaveLength(2);

  // An owner who may not manage roles can use the existing ones, but not change their passwords.
  await query(postgres.url, 'ALTER ROLE modest NOCREATEROLE');
  await expect(migrate({ ownerUrl: urls[0]!, ...passwords })).resolves.toMatchObject({ applied: [] });
  await expect(migrate({ ownerUrl: urls[0]!, apiPassword: 'other' })).rejects.toThrow(
    'may not set the password of the role ambit_api',
  );
});

test("a service's role and a changed migration are refused", async () => {
  await using database = await createDatabase();
  await expect(migrate({ ownerUrl: database.apiUrl })).rejects.toThrow("must name the database's owner");
  await database.sql(`UPDATE _prisma_migrations SET checksum = 'other'`);
  await expect(migrate({ ownerUrl: database.ownerUrl })).rejects.toThrow('has changed since it was applied');
});

test('a change of sealing key is reported, and can be undone', async () => {
  await using database = await createDatabase();
  const newest = async () =>
    (await database.sql('SELECT public_key FROM sealing_keys ORDER BY created_at DESC'))[0].public_key;
  const use = async (sealingPublicKey) =>
    (await migrate({ ownerUrl: database.ownerUrl, sealingPublicKey })).replacedSealingKey;
  const original = await newest();
  expect([await use(original), await use('mistake'), await use(original)]).toEqual([false, true, true]);
  expect(await newest()).toBe(original);
});

test('both roles use a new queue without the right to create anything in its schema', async () => {
  await using database = await createDatabase();
  await using resources = new AsyncDisposableStack();
  const done: string[] = [];
  const queue = new Queue('new', { connection: database.apiUrl }, createPostgresBackend);
  resources.defer(() => queue.close());
  const worker = new Worker(
    'new',
    async (job) => done.push(job.name),
    { connection: database.workerUrl },
    createPostgresBackend,
  );
  resources.defer(() => worker.close());

  await queue.add('single', {});
  await queue.addBulk([{ name: 'bulk', data: {} }]);

  await waitFor(() => done.length === 2);
  expect(done.sort()).toEqual(['bulk', 'single']);
  for (const url of [database.apiUrl, database.workerUrl]) {
    await expect(query(url, 'CREATE TABLE bullmq.extra ()')).rejects.toThrow('permission denied');
    await expect(query(url, 'DELETE FROM bullmq.migration')).rejects.toThrow('permission denied');
  }
});

test.each([
  [
    'postgres://owner:secret@db:5433/app?sslmode=require',
    'postgres://ambit_api:p%25@db:5433/app?sslmode=require',
  ],
  ['postgres://owner:secret@db', 'postgres://ambit_api:p%25@db/owner'],
  ['postgres://db/app?user=owner&password=secret', 'postgres://ambit_api:p%25@db/app'],
  ['postgres:///app?host=socket&password=secret', 'postgres:///app?host=socket&password=p%25&user=ambit_api'],
])("a role's URL keeps the database of %s and drops its credentials", (ownerUrl, expected) => {
  expect(roleUrl(ownerUrl, API_ROLE, 'p%')).toBe(expected);
});
