// Admission as a state machine: any mix of submissions, endings and limits, against real PostgreSQL.
import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import pg from 'pg';
import type { Place } from '../authority/place.ts';
import { seedPlace } from '../authority/seed.ts';
import { openStores, systemScope, workspaceScope, type Stores } from '../authority/store/scopes.ts';
import { waitFor } from '../harness/index.ts';
import { seedRuns } from './seed.ts';

let stores: Stores;
/** Three Workspaces of one Tenant, two of another, and one of a third. */
const places: Place[] = [];
const workerId = randomUUID();

beforeAll(async () => {
  stores = await openStores();
  for (const count of [3, 2, 1]) {
    let tenantId: string | undefined;
    for (let made = 0; made < count; made++) {
      places.push(await seedPlace(stores.database, { role: 'owner', runs: false, tenantId }));
      ({ tenantId } = places.at(-1)!);
    }
  }
});
afterAll(() => stores[Symbol.asyncDispose]());

const reset = () =>
  stores.database.sql(`DELETE FROM runs; DELETE FROM turns; DELETE FROM queue_lengths; DELETE FROM workers;
    UPDATE workspaces SET concurrent_runs = NULL, queued_runs = DEFAULT; UPDATE tenants SET concurrent_runs = NULL, queued_runs = NULL`);
beforeEach(reset);

async function submit(at: Place): Promise<any> {
  using scope = workspaceScope(stores.api, at);
  return await stores.api.submissions.submit(scope, { agent: at.agent, input: 'Hello', timeoutSeconds: 60 });
}

async function admit(slots: number): Promise<string[]> {
  using scope = systemScope(stores.worker, 'dispatch') as any;
  const { admitted } = await stores.worker.admission.admit(scope, 500, { workerId, slots, forMs: 60_000 });
  return admitted.map(({ id }) => id);
}

const end = (id: string) =>
  stores.database.sql(`UPDATE runs SET status = 'succeeded', finished_at = now() WHERE id = $1`, [id]);

const limit = fc.option(fc.integer({ min: 1, max: 4 }), { freq: 2 });
const step = fc.oneof(
  fc.record({ submit: fc.nat(5), count: fc.integer({ min: 1, max: 5 }) }),
  fc.record({ end: fc.nat() }),
  fc.constant({ admit: true }),
);

test('every Run is admitted in its turn, within the limits, and no room is left idle', async () => {
  const limits = fc.array(limit, { minLength: 9, maxLength: 9 });
  const steps = fc.array(step, { minLength: 15, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 6 }), limits, steps, async (slots, most, script) => {
      await reset();
      const owners = [...new Set(places.flatMap((at) => [at.tenantId, at.workspaceId]))];
      const limitOf = new Map(owners.map((id, index) => [id, most[index] ?? Infinity]));
      for (const table of ['tenants', 'workspaces']) {
        await stores.database.sql(
          `UPDATE ${table} SET concurrent_runs = ($2::int[])[array_position($1::uuid[], id)]`,
          [owners, most],
        );
      }
      await admit(slots);

      type Known = { id: string; tenantId: string; workspaceId: string };
      const held: Known[] = [];
      const active: Known[] = [];
      const holds = (id: string) =>
        active.filter((run) => [run.tenantId, run.workspaceId].includes(id)).length;
      const mayStart = (run: Known) =>
        [run.tenantId, run.workspaceId].every((id) => holds(id) < limitOf.get(id)!);
      const hasRoom = () => active.length < slots + 2;

      for (const next of [...script, { admit: true }]) {
        if ('submit' in next) {
          for (let left = next.count; left > 0; left--) {
            const { tenantId, workspaceId } = places[next.submit]!;
            const { run, stage } = await submit(places[next.submit]!);
            const unlimited = [tenantId, workspaceId].every((id) => limitOf.get(id) === Infinity);
            expect(stage).toBe(unlimited && hasRoom() && !held.some(mayStart) ? 'admitted' : 'held');
            (stage === 'held' ? held : active).push({ id: run.id, tenantId, workspaceId });
          }
        } else if ('end' in next) {
          for (const { id } of active.splice(next.end % active.length, 1)) await end(id);
        } else {
          for (const id of await admit(slots)) {
            const run = held.find((one) => one.id === id)!;
            const rivals = held.filter(mayStart);
            const siblings = rivals.filter(({ tenantId }) => tenantId === run.tenantId);
            expect([hasRoom(), mayStart(run)]).toEqual([true, true]);
            expect(holds(run.tenantId)).toBe(Math.min(...rivals.map((one) => holds(one.tenantId))));
            expect(holds(run.workspaceId)).toBe(Math.min(...siblings.map((one) => holds(one.workspaceId))));
            expect(held.find(({ workspaceId }) => workspaceId === run.workspaceId)).toBe(run);
            active.push(...held.splice(held.indexOf(run), 1));
          }
          expect(hasRoom() && held.some(mayStart)).toBe(false);
        }
      }
    }),
    { seed: 5, numRuns: 25 },
  );
});

test('with fewer slots than contenders, Tenants rotate, and Workspaces within each', async () => {
  const { sql } = stores.database;
  const workspaceIds = places.map((at) => at.workspaceId);
  await seedRuns(sql, { workspaceIds, runs: 120, status: 'queued', agoMs: 0 });
  const order: string[] = [];
  while (order.length < 36) {
    const admitted = await admit(0);
    order.push(...admitted);
    for (const id of admitted) await end(id);
  }
  const served = await sql('SELECT * FROM runs WHERE id = ANY ($1) ORDER BY array_position($1, id)', [order]);
  const distinct = (runs: any[], column: string) => new Set(runs.map((run) => run[column])).size;
  for (let first = 0; first + 3 <= served.length; first++)
    expect(distinct(served.slice(first, first + 3), 'tenant_id')).toBe(3);
  const counts = workspaceIds.map((id) => served.filter((run) => run.workspace_id === id).length);
  expect(counts).toEqual([4, 4, 4, 6, 6, 12]);
});

test('passes that race admit no more than a limit allows', async () => {
  const { sql, workerUrl } = stores.database;
  const workspaceIds = [places[0]!.workspaceId];
  await sql('UPDATE workspaces SET concurrent_runs = 1');
  await seedRuns(sql, { workspaceIds, runs: 1, status: 'queued', agoMs: 0 });
  await using cleanUp = new AsyncDisposableStack();
  const first = cleanUp.adopt(new pg.Client(workerUrl), (client) => client.end());
  await first.connect();
  await first.query(`BEGIN; SET LOCAL ambit.purpose = 'dispatch'; SELECT admit_runs(9, NULL, NULL, NULL)`);

  // The second pass would choose this one, so no row lock stops it.
  await seedRuns(sql, { workspaceIds, runs: 1, status: 'queued', agoMs: 60_000 });
  const second = admit(100);
  const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`;
  let answered = false;
  void second.then(() => (answered = true));
  await waitFor(async () => answered || (await sql(waiting)).length > 0);
  await first.query('COMMIT');
  expect(await second).toEqual([]);
});

test.each([
  ['workspaces', 5, 'Workspace'],
  ['workspaces', 1500, 'Workspace'],
  ['tenants', 1500, 'Tenant'],
])('a queue limit on %s of %d is met exactly', async (table, most, of) => {
  const { sql } = stores.database;
  const [at, sibling] = places as [Place, Place];
  await sql(`UPDATE ${table} SET queued_runs = $1`, [most]);
  const { workspaceId } = of === 'Tenant' ? sibling : at;
  await seedRuns(sql, { workspaceIds: [workspaceId], runs: most - 4, status: 'queued', agoMs: 0 });
  const answers = await Promise.all(Array.from({ length: 10 }, () => submit(at)));
  expect(answers.filter(({ outcome }) => outcome !== 'created')).toEqual(
    Array(6).fill({ outcome: 'queue_full', of, limit: most }),
  );

  await end(answers[0].run.id);
  await sql(`UPDATE queue_lengths SET counted_at = counted_at - interval '1 s'`);
  expect([(await submit(at)).outcome, (await submit(at)).outcome]).toEqual(['created', 'queue_full']);
});

test('a child that is stored after its family was deleted is not left behind', async () => {
  const at = places[0]!;
  const { sql } = stores.database;
  const [kept, deleted] = [(await submit(at)).run.id, (await submit(at)).run.id];
  await end(kept);
  await sql('DELETE FROM runs WHERE id = $1', [deleted]);
  using scope = workspaceScope(stores.worker, at);
  for (const rootId of [kept, deleted]) {
    const lineage = { parentId: rootId, rootId, depth: 1 };
    await stores.worker.submissions.submit(scope, {
      agent: at.agent,
      input: 'Hi',
      timeoutSeconds: 60,
      lineage,
    });
  }

  using dispatch = systemScope(stores.worker, 'dispatch') as any;
  await stores.worker.admission.advance(dispatch, 'any');
  expect(await sql('SELECT root_id, status FROM runs WHERE root_id IS NOT NULL')).toEqual([
    { root_id: kept, status: 'cancelled' },
  ]);
});
