import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '@ambit/cli/postgres';
import type { Bootstrapped } from '@ambit/control/bootstrap';
import pg from 'pg';

export interface TestDatabase extends AsyncDisposable {
  ownerUrl: string;
  apiUrl: string;
  workerUrl: string;
  /** The workers' private key. Its public half is in `sealing_keys`. */
  secretKey: string;
  /** Runs SQL as the owner, a superuser whom row-level security does not bind, and returns the rows. */
  sql: <Row = any>(text: string, params?: unknown[]) => Promise<Row[]>;
}

type Server = Pick<TestDatabase, 'ownerUrl' | 'apiUrl' | 'workerUrl' | 'secretKey'>;

type Administrator = Exclude<Bootstrapped, { outcome: 'exists' }>;
type SharedServer = Server & { administrator: Administrator };

/** How the server is handed from the global set-up to the processes that run the tests. */
const SERVER_VARIABLE = 'AMBIT_TEST_POSTGRES';
export const TEMPLATE = 'ambit_template';
/** `TEMPLATE` after `ambit bootstrap`. Made once, so that no test file loads Prisma for it. */
const BOOTSTRAPPED = 'ambit_bootstrapped';

export function onDatabase(url: string, name: string): string {
  return Object.assign(new URL(url), { pathname: `/${name}` }).href;
}

/** Runs one statement on a connection of its own, and returns the rows. */
export async function query<Row = any>(url: string, text: string, params?: unknown[]): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, params)).rows;
  } finally {
    await client.end();
  }
}

/** An empty PostgreSQL of the caller's own, deleted when disposed. `durable` turns fsync on. */
export async function startScratchPostgres({ durable = false } = {}): Promise<
  { url: string } & AsyncDisposable
> {
  await using resources = new AsyncDisposableStack();
  const dir = await mkdtemp(join(tmpdir(), 'ambit-test-postgres-'));
  resources.defer(() => rm(dir, { recursive: true, force: true }));
  const { url } = resources.use(
    await startPostgres({
      dir: join(dir, 'data'),
      password: randomBytes(16).toString('hex'),
      settings: { max_connections: '1000', ...(durable ? {} : { fsync: 'off', full_page_writes: 'off' }) },
    }),
  );
  const held = resources.move();
  return { url, [Symbol.asyncDispose]: () => held.disposeAsync() };
}

/**
 * Starts the one PostgreSQL that `createDatabase` clones from. Jest's global set-up calls it; other
 * users of the harness call it themselves. A failure to migrate is kept for `createDatabase` to
 * throw, so that tests with no need of a database still run.
 */
export async function startSharedPostgres(options?: { durable: boolean }): Promise<AsyncDisposable> {
  const postgres = await startScratchPostgres(options);
  const server = await makeTemplates(postgres.url).catch((error: Error) => ({ failure: error.stack }));
  process.env[SERVER_VARIABLE] = JSON.stringify(server);
  return postgres;
}

async function makeTemplates(ownerUrl: string): Promise<SharedServer> {
  const server = await migrateTemplate(ownerUrl);
  await query(ownerUrl, `CREATE DATABASE ${BOOTSTRAPPED} TEMPLATE ${TEMPLATE}`);
  return { ...server, administrator: await bootstrapNew(onDatabase(ownerUrl, BOOTSTRAPPED)) };
}

export async function bootstrapNew(ownerUrl: string): Promise<Administrator> {
  const { bootstrap } = await import('@ambit/control/bootstrap');
  const first = await bootstrap({ ownerUrl });
  if (first.outcome === 'exists') throw new Error('A new database was already bootstrapped.');
  return first;
}

export async function migrateTemplate(ownerUrl: string): Promise<Server> {
  const { API_ROLE, migrate, roleUrl, WORKER_ROLE } = await import('@ambit/store/migrations');
  const { generateSecretKey, publicKeyOf } = await import('@ambit/control/sealing');
  const secretKey = generateSecretKey();
  const apiPassword = randomBytes(16).toString('hex');
  const workerPassword = randomBytes(16).toString('hex');
  await query(ownerUrl, `CREATE DATABASE ${TEMPLATE}`);
  await migrate({
    ownerUrl: onDatabase(ownerUrl, TEMPLATE),
    apiPassword,
    workerPassword,
    sealingPublicKey: publicKeyOf(secretKey),
  });
  return {
    ownerUrl,
    apiUrl: roleUrl(ownerUrl, API_ROLE, apiPassword),
    workerUrl: roleUrl(ownerUrl, WORKER_ROLE, workerPassword),
    secretKey,
  };
}

function sharedServer(): SharedServer {
  const shared = process.env[SERVER_VARIABLE];
  if (shared === undefined) throw new Error('Call startSharedPostgres() first.');
  const server = JSON.parse(shared) as SharedServer | { failure: string };
  if ('failure' in server) throw new Error(`The template database could not be migrated: ${server.failure}`);
  return server;
}

/** A migrated database with no Tenant in it, or with `migrated: false` an empty one. Dropped when disposed. */
export function createDatabase({ migrated = true } = {}): Promise<TestDatabase> {
  return copyOf(migrated ? TEMPLATE : 'template0');
}

export async function createBootstrappedDatabase(): Promise<TestDatabase & { administrator: Administrator }> {
  return { ...(await copyOf(BOOTSTRAPPED)), administrator: sharedServer().administrator };
}

async function copyOf(template: string): Promise<TestDatabase> {
  const server = sharedServer();
  const name = `test_${randomBytes(8).toString('hex')}`;
  await query(server.ownerUrl, `CREATE DATABASE ${name} TEMPLATE ${template}`);
  const ownerUrl = onDatabase(server.ownerUrl, name);
  const pool = new pg.Pool({ connectionString: ownerUrl, max: 4, allowExitOnIdle: true });
  // Tests cut connections on purpose.
  pool.on('error', () => {});
  return {
    ownerUrl,
    apiUrl: onDatabase(server.apiUrl, name),
    workerUrl: onDatabase(server.workerUrl, name),
    secretKey: server.secretKey,
    sql: async (text, params) => (await pool.query(text, params)).rows,
    async [Symbol.asyncDispose]() {
      await pool.end();
      await query(server.ownerUrl, `DROP DATABASE ${name} WITH (FORCE)`);
    },
  };
}
