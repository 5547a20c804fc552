// What a call changed of a place, and what its answer gave away.
import type { TestDatabase } from '../harness/index.ts';
import { namePlace, type Place } from './place.ts';

const snapshotQueries = new WeakMap<TestDatabase, Promise<string>>();

async function snapshotQuery(database: TestDatabase): Promise<string> {
  const tables = await database.sql<{ name: string; columns: string[] }>(`
    SELECT table_name AS name, array_agg(column_name::text) AS columns FROM information_schema.columns
    WHERE table_schema = 'public' AND column_name IN ('workspace_id', 'tenant_id') GROUP BY 1`);
  const filters = {
    ...Object.fromEntries(
      tables.map(({ name, columns }) => [
        name,
        columns.includes('workspace_id') ? 'workspace_id = $1' : 'id = ANY ($2)',
      ]),
    ),
    audit_events: 'workspace_id = $1 OR (workspace_id IS NULL AND actor_id = ANY ($2::uuid[]::text[]))',
    workspaces: 'id = ANY ($2)',
    tenants: 'id = ANY ($2)',
  };
  const selects = Object.entries(filters).map(
    ([name, filter]) => `SELECT '${name} ' || t::text AS row FROM ${name} t WHERE ${filter}`,
  );
  return `${selects.join(' UNION ALL ')} ORDER BY 1`;
}

/** Every row of the place, from every table there is. */
export async function snapshot(database: TestDatabase, at: Place): Promise<string[]> {
  if (!snapshotQueries.has(database)) snapshotQueries.set(database, snapshotQuery(database));
  const query = await snapshotQueries.get(database)!;
  const ids = Object.entries(at).flatMap(([field, value]) => (field.endsWith('Id') ? [value] : []));
  const rows = await database.sql(query, [at.workspaceId, ids]);
  return rows.map(({ row }) => row);
}

/** The fields of the place whose values appear in an answer. */
export function mentions(answer: unknown, at: Place): string[] {
  const text = JSON.stringify(answer) ?? '';
  return Object.keys(at).filter((field) => text.includes(at[field as keyof Place]));
}

/** An answer without what differs from call to call: ids, keys, times and the place's names. */
function outline(answer: unknown): string {
  return (JSON.stringify(answer) ?? '').replaceAll(
    /[\da-f]{32}|(?<=created(_at)?\\":)\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|-[\da-f]{12}|ambit_[\w-]{43}|\d{4}-\d\d-\d\dT[\d:.]+Z/g,
    '*',
  );
}

/**
 * Lets someone from `outside` ask for the things of `home`, then for things that do not exist. The
 * answers must be alike and show nothing that was not in the question, and `home` must be as it was.
 */
export async function expectOutOfReach(
  database: TestDatabase,
  { home, outside }: { home: Place; outside: Place },
  ask: (at: Place) => Promise<unknown>,
): Promise<void> {
  const sameTenant = outside.tenantId === home.tenantId;
  const known = new Set<string | symbol>(sameTenant ? ['tenantId'] : []);
  const watched = new Proxy(home, {
    get(target, field) {
      known.add(field);
      return target[field as keyof Place];
    },
  });
  const before = await snapshot(database, home);
  const real = await ask(watched);
  const imagined = await ask({ ...namePlace(), ...(sameTenant && { tenantId: home.tenantId }) });

  expect(outline(real)).toBe(outline(imagined));
  expect(mentions(real, home).filter((field) => !known.has(field))).toEqual([]);
  expect(await snapshot(database, home)).toEqual(before);
}
