// What statements cost on full tables, in pages read. Plans outlive the statistics that they were made from.
import { randomUUID } from 'node:crypto';
import { hashKey } from '@ambit/control';
import { jest } from '@jest/globals';
import pg from 'pg';
import type { Place } from '../authority/place.ts';
import { seedPlace } from '../authority/seed.ts';
import { openStores, workspaceScope, type Stores } from '../authority/store/scopes.ts';
import { seedRuns, seedWorkspaces } from './seed.ts';

const DAY_MS = 86_400_000;
/** Walking any index of the seeded Runs takes more, and so does walking a smaller one for each of the items. */
const MOST_PAGES_PER_ITEM = 90;
const ITEMS = 10;

type Statement = { name: string; text: string; values?: unknown[]; purpose?: string; role?: string };

let stores: Stores;
let at: Place;
const clients: Record<string, pg.Client> = {};

async function pages(client: pg.Client, { text, values, purpose = '', role = 'ambit_worker' }: Statement) {
  await client.query(`BEGIN; SET LOCAL ROLE ${role}; SET LOCAL ambit.purpose = '${purpose}';
    SET LOCAL ambit.workspace = '${at.workspaceId}'`);
  try {
    const { rows } = await client.query(`EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) ${text}`, values);
    const { Plan } = rows[0]['QUERY PLAN'][0];
    return Plan['Shared Hit Blocks'] + Plan['Shared Read Blocks'];
  } finally {
    await client.query('ROLLBACK');
  }
}

/** Every batched function there is, with an item that has the fields of them all. */
async function batched(): Promise<Statement[]> {
  const functions = await stores.database.sql(`
    SELECT proname AS name, has_function_privilege('ambit_worker', oid, 'EXECUTE') AS worker FROM pg_proc
    WHERE pronamespace = 'public'::regnamespace AND proargnames = '{items}'`);
  const item = {
    ...at,
    id: at.runId,
    rootId: at.runId,
    attempt: 1,
    leaseMs: 1000,
    lost: false,
    after: 0,
    chars: 1000,
    events: '[]',
    eventCount: 1,
    writer: 0,
    inputTokens: 1,
    outputTokens: 1,
    servers: [],
    names: [],
    action: 'runs/read',
    issuer: 'issuer',
    subject: 'nobody',
    next: {},
    initiator: 'Tester',
    input: '"Hello"',
    timeoutSeconds: 60,
    depth: 0,
    createdAt: new Date(),
  };
  const call = (name: string, fields: () => object, role?: string): Statement => ({
    name,
    role,
    text: `SELECT ${name}($1)`,
    values: [JSON.stringify(Array.from({ length: ITEMS }, () => ({ ...item, ...fields() })))],
  });
  const special = {
    submit_runs: () => ({ id: randomUUID(), rootId: null, threadId: null, idempotencyKey: randomUUID() }),
    claim_runs: () => ({ id: at.orphanRunId }),
    load_facts: () => ({ apiKeyId: null, keyHash: hashKey(at.key) }),
  };
  return functions.map(({ name, worker }) =>
    call(name, special[name] ?? (() => ({})), worker ? undefined : 'ambit_api'),
  );
}

function background(): Statement[] {
  const dispatch = (name: string, text: string) => ({ name, text, purpose: 'dispatch' });
  return [
    dispatch('admit_runs', `SELECT admit_runs(4, '${at.runId}', 100, 1000)`),
    dispatch('overflow_runs', 'SELECT overflow_runs(4, 8)'),
    dispatch(
      'advance_runs, for some',
      `SELECT advance_runs('{${at.finishedRunId},${at.waitingRunId}}', '{}')`,
    ),
    dispatch('advance_runs, for any', `SELECT advance_runs(NULL, '{}')`),
    { name: 'recover_runs', text: 'SELECT recover_runs(60000, 1000)', purpose: 'recover' },
  ];
}

async function tooCostly(client: pg.Client, statements: Statement[], most: number) {
  const costly = {};
  for (const statement of statements) {
    // The first call fills the connection's caches, and marks the index entries of dead rows.
    await pages(client, statement);
    const read = await pages(client, statement);
    if (read > most) costly[statement.name] = read;
  }
  return costly;
}

async function lists(): Promise<Statement[]> {
  const ago = (ms: number) => new Date(Date.now() - ms).toISOString();
  const queries = [
    {},
    ...['queued', 'running', 'waiting', 'failed', 'cancelled'].map((status) => ({ status })),
    ...[at.agent, 'rare'].map((agent) => ({ agent })),
    ...[at.principalId, at.colleagueId, randomUUID()].map((principalId) => ({ principalId })),
    { threadId: at.threadId },
    { parentId: at.finishedRunId },
    { createdBefore: ago(DAY_MS / 2) },
    { createdAfter: ago(3 * DAY_MS), createdBefore: ago(2 * DAY_MS) },
  ];
  using scope = workspaceScope(stores.api, at);
  using sent = jest.spyOn(pg.Client.prototype, 'query');
  const statements: Statement[] = [];
  for (const query of queries) {
    await stores.api.runs.list(scope, { limit: 10, ...query });
    const [{ text, values }] = (sent.mock.calls as any[]).findLast(([one]) =>
      one.text?.includes('FROM runs'),
    );
    statements.push({ name: JSON.stringify(query), text, values, role: 'ambit_api' });
  }
  return statements;
}

async function plan(name: string): Promise<void> {
  const client = (clients[name] = new pg.Client(stores.database.ownerUrl));
  await client.connect();
  await tooCostly(client, [...(await batched()), ...background()], Infinity);
}

describe.each(['never analysed', 'analysed while small'])('tables that were %s, then filled', (history) => {
  beforeAll(async () => {
    stores = await openStores();
    const { sql } = stores.database;
    // New statistics would discard the plans under test.
    for (const { name } of await sql(`SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`))
      await sql(`ALTER TABLE ${name} SET (autovacuum_enabled = off)`);
    at = await seedPlace(stores.database, { role: 'owner' });
    await sql('UPDATE tenants SET tokens_per_day = 1000, queued_runs = 1000000');
    if (history !== 'never analysed') await sql('VACUUM ANALYZE');
    await plan(history);

    await seedWorkspaces(sql, { workspaces: 2000, agents: 1, provider: { kind: 'echo' } });
    const workspaceIds = [at.workspaceId];
    await seedRuns(sql, { workspaceIds, runs: 10_000, status: 'succeeded', agoMs: DAY_MS });
    await seedRuns(sql, { workspaceIds, runs: 10_000, status: 'queued', agoMs: 0 });
    await sql(
      `INSERT INTO run_events SELECT workspace_id, id, 9, '[]', NULL, 9 FROM runs WHERE initiator = 'Seeded'`,
    );
    await sql(`INSERT INTO audit_events (workspace_id, action, outcome, actor_type, actor_id, target_type)
      SELECT workspace_id, 'run.cancel', 'succeeded', 'principal', id, 'run' FROM runs`);
    // Counts the backlog, as the submissions that made it would have.
    await sql(`SELECT set_config('ambit.workspace', '${at.workspaceId}', true); SELECT take_queue_place()`);
  });
  afterAll(async () => {
    await clients[history]?.end();
    await stores[Symbol.asyncDispose]();
  });

  describe.each(['the old plans', 'fresh statistics'])('with %s', (state) => {
    beforeAll(async () => {
      if (state === 'fresh statistics') await stores.database.sql('ANALYZE');
    });

    test('no batched function reads more for it', async () => {
      const statements = await batched();
      expect(statements.map(({ name }) => name)).toContain('write_runs');
      expect(await tooCostly(clients[history]!, statements, ITEMS * MOST_PAGES_PER_ITEM)).toEqual({});
    });

    test('admission and the sweeps read no backlog', async () => {
      expect(await tooCostly(clients[history]!, background(), 250)).toEqual({});
    });
  });

  test('no filter makes a list read what it does not show', async () => {
    expect(await tooCostly(clients[history]!, await lists(), 150)).toEqual({});
  });
});
