// Calls made in one turn share a statement. Each must be answered as if it had come alone.
import { randomUUID } from 'node:crypto';
import type { Place } from './place.ts';
import { seedPlace } from './seed.ts';
import { openStores, workspaceScope, type Stores } from './store/scopes.ts';

let stores: Stores;
let places: Place[];

beforeAll(async () => {
  stores = await openStores();
});
beforeEach(async () => {
  places = await Promise.all([1, 2, 3].map(() => seedPlace(stores.database, { role: 'owner' })));
});
afterAll(() => stores[Symbol.asyncDispose]());

test("each resolved Run learns of its own Tenant's budget", async () => {
  await stores.database.sql('UPDATE runs SET token_budget = NULL');
  await stores.database.sql('UPDATE tenants SET tokens_per_day = 1 WHERE id = $1', [places[1]!.tenantId]);
  const runs = await Promise.all(
    places.map(async (at) => {
      using scope = workspaceScope(stores.worker, at);
      return await stores.worker.execution.resolve(scope, { id: at.runId, attempt: 1 });
    }),
  );
  expect(runs.map((run) => run?.budgeted)).toEqual([false, true, false]);
});

test('each claim gets the facts of its own Run, and a Run is claimed once', async () => {
  const [a, b, c] = places as [Place, Place, Place];
  await stores.database.sql(`UPDATE runs SET status = 'queued' WHERE id = ANY ($1)`, [[a.runId, c.runId]]);
  const ids = [a.runId, b.runId, randomUUID(), c.runId, c.runId];
  const claims = await Promise.all(ids.map((id) => stores.worker.lookups.claim(id, 60_000)));
  const held = claims.filter((claim) => claim !== undefined);
  expect(
    held.map(({ runId, attempt, scope, facts }) => [runId, attempt, scope.workspaceId, facts?.principalId]),
  ).toEqual([a, c].map((at) => [at.runId, 2, at.workspaceId, at.principalId]));
});

test('submissions of every kind are stored in their own Workspaces, and count those ahead of them', async () => {
  const [a, b, c] = places as [Place, Place, Place];
  await stores.database.sql(`INSERT INTO workers VALUES (gen_random_uuid(), 100, now() + interval '1 hour')`);
  await stores.database.sql(
    `UPDATE runs SET status = 'cancelled', finished_at = now() WHERE finished_at IS NULL`,
  );
  await stores.database.sql('UPDATE workspaces SET queued_runs = 1 WHERE id = $1', [c.workspaceId]);
  const submit = async (at: Place, fields = {}, key?: string) => {
    using scope = workspaceScope(stores.api, at);
    const request = { agent: at.agent, input: 'Hello', timeoutSeconds: 60, ...fields };
    return await stores.api.submissions.submit(scope, request, key);
  };
  const cases = [
    [submit(a), 'admitted'],
    [submit(b, { agent: a.agent }), 'no_agent'],
    [submit(c), 'admitted'],
    [submit(b), 'admitted'],
    [submit(c), 'queue_full'],
    [submit(a, {}, 'once'), 'admitted'],
    [submit(a, {}, 'once'), 'repeated'],
    [submit(a, { input: 'Other' }, 'once'), 'key_reused'],
    [submit(b, {}, 'once'), 'admitted'],
    [submit(a, { threadId: a.threadId }), 'admitted'],
    [submit(b, { threadId: a.threadId }), 'no_thread'],
    [submit(a, { threadId: a.threadId }), 'blocked'],
  ] as const;

  const answers = await Promise.all(cases.map(([answer]) => answer));
  expect(answers.map((one) => (one.outcome === 'created' ? one.stage : one.outcome))).toEqual(
    cases.map(([, outcome]) => outcome),
  );
  const created = answers.flatMap((one) => (one.outcome === 'created' ? [one.run] : []));
  expect(
    await stores.database.sql('SELECT id, workspace_id FROM runs WHERE finished_at IS NULL ORDER BY id'),
  ).toEqual(created.map(({ id, scope }) => ({ id, workspace_id: scope.workspaceId })));
});
