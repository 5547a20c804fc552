// What PostgreSQL enforces by itself, should the code above it forget.
import { globSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ScopeError } from '@ambit/store';
import pg from 'pg';
import { Database, type Transaction } from '../../packages/store/src/database/database.ts';
import type { Place } from './place.ts';
import { seedPlace } from './seed.ts';
import { snapshot } from './snapshot.ts';
import { administrationScope, openStores, systemScope, workspaceScope, type Stores } from './store/scopes.ts';

let stores: Stores;
let a: Place;
let b: Place;

beforeAll(async () => {
  stores = await openStores();
  a = await seedPlace(stores.database, { role: 'owner' });
  b = await seedPlace(stores.database, { role: 'owner' });
});
afterAll(() => stores[Symbol.asyncDispose]());

const names = async (sql: string) =>
  (await stores.database.sql<{ name: string }>(sql)).map((row) => row.name).sort();

const TABLES = `pg_class c WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p')
  AND relname <> '_prisma_migrations'`;

/** One connection as a service's role. */
async function connect(url: string, settings: Record<string, string> = {}) {
  const client = new pg.Client(url);
  await client.connect();
  for (const [name, value] of Object.entries(settings)) {
    await client.query('SELECT set_config($1, $2, false)', [`ambit.${name}`, value]);
  }
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.end() });
}

/** The tables of Tenants' data in which the connection finds a row. */
async function visibleTables(client: pg.Client): Promise<string[]> {
  const visible = [];
  for (const table of await names(`SELECT relname AS name FROM ${TABLES} AND relname <> 'sealing_keys'`)) {
    const found = await client.query(`SELECT FROM ${table} LIMIT 1`).catch((error) => {
      if (error.code !== '42501') throw error;
    });
    if (found?.rowCount) visible.push(table);
  }
  return visible;
}

describe('row-level security', () => {
  const unprotected = () =>
    names(`SELECT relname AS name FROM ${TABLES}
      AND NOT (relrowsecurity AND EXISTS (SELECT FROM pg_policy WHERE polrelid = c.oid))`);

  test('is on for every table, with a policy', async () => {
    expect(await unprotected()).toEqual([]);
  });

  test('the check finds a table without it, and one without a policy', async () => {
    const { database } = stores;
    await using cleanUp = new AsyncDisposableStack();
    await database.sql(`CREATE TABLE no_security (); CREATE POLICY unused ON no_security USING (false);
      CREATE TABLE no_policy (); ALTER TABLE no_policy ENABLE ROW LEVEL SECURITY`);
    cleanUp.defer(async () => {
      await database.sql('DROP TABLE no_security, no_policy');
    });
    expect(await unprotected()).toEqual(['no_policy', 'no_security']);
  });

  test.each(['apiUrl', 'workerUrl'] as const)('shows no row to %s without a scope', async (role) => {
    await using never = await connect(stores.database[role]);
    await using reset = await connect(stores.database[role], {
      workspace: '',
      reach: '',
      tenant: '',
      purpose: '',
    });
    expect(await visibleTables(never)).toEqual([]);
    expect(await visibleTables(reset)).toEqual([]);
  });

  test('refuses a row written for another Workspace', async () => {
    await using api = await connect(stores.database.apiUrl, { workspace: a.workspaceId });
    const put = `INSERT INTO providers (workspace_id, name, spec, version) VALUES ($1, 'planted', '{}', 1)`;
    await expect(api.query(put, [b.workspaceId])).rejects.toThrow(/row-level security/);
  });

  test("lets no administration scope see a Workspace's Agents or Runs", async () => {
    await using api = await connect(stores.database.apiUrl, { reach: 'instance', tenant: a.tenantId });
    const visible = await visibleTables(api);
    expect(visible).toContain('principals');
    expect(visible.filter((table) => /^(run|agent|revision|secret|provider|deployment)/.test(table))).toEqual(
      [],
    );
  });

  test("lets no system purpose see a Run's content", async () => {
    await using reconcile = await connect(stores.database.workerUrl, { purpose: 'reconcile' });
    await using recover = await connect(stores.database.workerUrl, { purpose: 'recover' });
    const visible = await visibleTables(reconcile);
    expect(visible).toContain('deployments');
    expect(visible.filter((table) => table.startsWith('run'))).toEqual([]);
    expect(await visibleTables(recover)).toEqual([]);
  });
});

describe('roles', () => {
  test('neither owns anything, bypasses row-level security or belongs to another role', async () => {
    const roles = await stores.database.sql(`
      SELECT rolname AS name, rolsuper OR rolbypassrls OR rolcreaterole OR rolreplication AS privileged,
        has_schema_privilege(oid, 'public', 'CREATE') AS creates,
        EXISTS (SELECT FROM pg_auth_members WHERE member = r.oid) AS member,
        EXISTS (SELECT FROM pg_class WHERE relowner = r.oid UNION SELECT FROM pg_proc WHERE proowner = r.oid) AS owns
      FROM pg_roles r WHERE rolname IN ('ambit_api', 'ambit_worker') ORDER BY 1`);
    const plain = { privileged: false, creates: false, member: false, owns: false };
    expect(roles).toEqual([
      { name: 'ambit_api', ...plain },
      { name: 'ambit_worker', ...plain },
    ]);
  });

  test("the API's role cannot read a Secret, even sealed and in its own Workspace", async () => {
    await using api = await connect(stores.database.apiUrl, { workspace: a.workspaceId });
    expect((await api.query('SELECT name FROM secrets')).rows).toEqual([{ name: a.secret }]);
    await expect(api.query('SELECT sealed FROM secrets')).rejects.toThrow(/permission denied/);
  });

  test.each([
    `SELECT claim_runs('[]')`,
    `SELECT renew_leases('[]')`,
    `SELECT release_runs('[]')`,
    `SELECT fail_claims('[]')`,
    `SELECT recover_runs(0, 1)`,
    `UPDATE runs SET attempt = attempt + 1`,
    `UPDATE deployments SET active_revision = 1`,
  ])("the API's role cannot do a worker's part: %s", async (statement) => {
    await using api = await connect(stores.database.apiUrl, { workspace: a.workspaceId, purpose: 'recover' });
    await expect(api.query(statement)).rejects.toThrow(/permission denied/);
  });

  test.each(['reconcile', 'recover'])(
    "the API's role gains nothing by naming the purpose %s",
    async (purpose) => {
      await using api = await connect(stores.database.apiUrl, { purpose });
      expect(await visibleTables(api)).toEqual([]);
      expect((await api.query('SELECT * FROM live_run_subjects(NULL, NULL, NULL)')).rows).toEqual([]);
      const deny = `SELECT * FROM deny_runs($1, $2, $3, $4, '{}', 'permission_revoked', 1)`;
      expect((await api.query(deny, [b.workspaceId, b.principalId, b.apiKeyId, b.runId])).rows).toEqual([]);
    },
  );

  test("the worker's role gains nothing by naming an administrator's reach", async () => {
    await using worker = await connect(stores.database.workerUrl, { reach: 'instance', tenant: a.tenantId });
    expect(await visibleTables(worker)).toEqual([]);
    expect((await worker.query('SELECT * FROM live_run_subjects(NULL, NULL, NULL)')).rows).toEqual([]);
  });
});

test("functions that run as the owner are not PUBLIC's, and pin their search path", async () => {
  const functions = await stores.database.sql(`
    SELECT proname AS name, has_function_privilege('public', oid, 'EXECUTE') AS open,
      coalesce('search_path=public, pg_temp' = ANY (proconfig), false) AS pinned
    FROM pg_proc WHERE prosecdef AND pronamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema')`);
  expect(functions.map(({ name }) => name)).toContain('load_facts');
  expect(functions.filter(({ open, pinned }) => open || !pinned)).toEqual([]);
});

describe('a transaction', () => {
  function onePool(url: string) {
    const db = new Database(url, 1);
    return Object.assign(db, { [Symbol.asyncDispose]: () => db.close() });
  }
  // No filter: only the policies stand between this and every Workspace.
  const everyAgent = async (tx: Transaction) => (await tx.agent.findMany()).map(({ name }) => name).sort();

  test('leaves nothing of its scope on a pool of one connection', async () => {
    await using db = onePool(stores.database.workerUrl);
    using inA = workspaceScope(stores.worker, a);
    using inB = workspaceScope(stores.worker, b);
    using system = systemScope(stores.worker, 'reconcile');
    const turns = [
      () => db.inWorkspace(inA, 'resources/read', everyAgent),
      () => db.unscoped(everyAgent),
      () => db.inSystem(system, 'reconcile', everyAgent),
      () => db.inWorkspace(inB, 'resources/read', everyAgent),
      () => db.unscoped(everyAgent),
    ];
    const expected = [[a.agent], [], [a.agent, b.agent].sort(), [b.agent], []];
    for (const [index, turn] of turns.entries()) expect(await turn()).toEqual(expected[index]);
    expect(await Promise.all(turns.map((turn) => turn()))).toEqual(expected);
  });

  test('nor does a batch that served two Workspaces, nor an administration scope', async () => {
    await using db = onePool(stores.database.apiUrl);
    using inA = workspaceScope(stores.api, a);
    using inB = workspaceScope(stores.api, b);
    using administration = administrationScope(stores.api, a, 'instance');
    const read = db.scopedBatch<{ id: string }, { id: string } | null>('read_runs', 'runs/read', {
      shared: true,
    });

    const runs = await Promise.all(
      [inA, inB].flatMap((scope) => [a, b].map((at) => read(scope, { id: at.runId }))),
    );
    expect(runs.map((run) => run?.id)).toEqual([a.runId, undefined, undefined, b.runId]);
    expect(await db.unscoped(everyAgent)).toEqual([]);
    expect(
      await db.inAdministration(administration, 'members/read', (tx) => tx.tenant.count()),
    ).toBeGreaterThan(1);
    expect(await db.unscoped((tx) => tx.tenant.count())).toBe(0);
  });

  test('is rolled back when its work throws, and when its scope ends before the commit', async () => {
    await using db = onePool(stores.database.apiUrl);
    using scope = workspaceScope(stores.api, a);
    const before = await snapshot(stores.database, a);
    const writeThen = (next: () => void) =>
      db.inWorkspace(scope, 'resources/write', async (tx) => {
        expect(await tx.provider.deleteMany()).toEqual({ count: 1 });
        next();
      });

    await expect(
      writeThen(() => {
        throw new Error('after the write');
      }),
    ).rejects.toThrow('after the write');
    await expect(writeThen(() => scope[Symbol.dispose]())).rejects.toThrow(ScopeError);
    expect(await snapshot(stores.database, a)).toEqual(before);
  });

  test('refuses a filter that is undefined', async () => {
    await using db = onePool(stores.database.apiUrl);
    using scope = workspaceScope(stores.api, a);
    const where: any = { workspaceId: undefined };
    await expect(
      db.inWorkspace(scope, 'resources/read', (tx) => tx.agent.findMany({ where })),
    ).rejects.toThrow(/undefined/);
  });
});

test.each([
  'UPDATE runs SET tenant_id = gen_random_uuid()',
  'UPDATE runs SET workspace_id = gen_random_uuid()',
  'UPDATE runs SET principal_id = gen_random_uuid()',
  'UPDATE runs SET api_key_id = NULL',
  `UPDATE runs SET initiator = 'Someone else'`,
  `UPDATE revisions SET spec = '{}'`,
  `UPDATE audit_events SET outcome = 'denied'`,
  'DELETE FROM audit_events',
  'TRUNCATE audit_events',
])('not even the owner can %s', async (statement) => {
  await expect(stores.database.sql(statement)).rejects.toThrow(/is immutable/);
});

test("a foreign key between two of a Workspace's tables includes the Workspace", async () => {
  const column = (table: string) =>
    `(SELECT attnum FROM pg_attribute WHERE attrelid = ${table} AND attname = 'workspace_id')`;
  expect(
    await names(`SELECT conname AS name FROM pg_constraint WHERE contype = 'f'
      AND ${column('confrelid')} IS NOT NULL AND NOT ${column('confrelid')} = ANY (confkey)`),
  ).toEqual([]);
});

test('the Prisma models have the columns of the migrated tables', async () => {
  const TYPES: Record<string, string> = {
    String: 'text',
    Int: 'int4',
    BigInt: 'int8',
    Float: 'float8',
    Boolean: 'bool',
    DateTime: 'timestamp',
    Json: 'jsonb',
  };
  const schema = globSync(fileURLToPath(new URL('../../prisma/*.prisma', import.meta.url)))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const modelled = [...schema.matchAll(/^model \w+ \{(.*?)^\}/gms)].flatMap(([, body]) => {
    const table = /@@map\("(\w+)"\)/.exec(body!)?.[1];
    return [...body!.matchAll(/^ +(\w+) +(\w+)(\[\]|\?)?(.*)$/gm)]
      .filter(([, , type]) => type! in TYPES)
      .map(([, field, type, modifier, attributes]) => {
        const column = /@map\("(\w+)"\)/.exec(attributes!)?.[1] ?? field;
        const native = /@db\.(\w+)/.exec(attributes!)?.[1]?.toLowerCase() ?? TYPES[type!];
        return `${table}.${column} ${modifier === '[]' ? '_' : ''}${native}${modifier === '?' ? '?' : ''}`;
      });
  });
  const migrated = await names(`
    SELECT table_name || '.' || column_name || ' ' || udt_name || CASE is_nullable WHEN 'YES' THEN '?' ELSE '' END AS name
    FROM information_schema.columns WHERE table_schema = 'public' AND table_name <> '_prisma_migrations'`);
  expect(modelled.sort()).toEqual(migrated);
});
