import { seedPlace } from '../authority/seed.ts';
import { openStores, systemScope } from '../authority/store/scopes.ts';

test("one Tenant's older backlog takes no more than its share, and nothing is taken twice", async () => {
  await using stores = await openStores();
  const { database, worker } = stores;
  const [big, small] = [await seedPlace(database), await seedPlace(database)];
  for (const [at, count, dueAt] of [
    [big, 299, '1990-01-01'],
    [small, 19, '2010-01-01'],
  ] as const) {
    await database.sql(
      `INSERT INTO schedules (workspace_id, tenant_id, principal_id, name, id, spec, input, version, owned_at, next_at)
      SELECT $1, $2, $3, n, gen_random_uuid(), '{}', '""', 1, now(), $5 FROM generate_series(1, $4::integer) n`,
      [at.workspaceId, at.tenantId, at.principalId, count, dueAt],
    );
  }
  using scope = systemScope(worker, 'schedule') as any;
  const take = async () => (await worker.firings.takeDue(scope, 40, 600_000)).due;

  const taken = await take();
  expect(taken.filter(({ tenantId }) => tenantId === small.tenantId)).toHaveLength(20);
  for (let more = taken; more.length > 0; taken.push(...more))
    more = (await Promise.all([take(), take()])).flat();
  expect(taken).toHaveLength(320);
  expect(new Set(taken.map(({ id }) => id)).size).toBe(320);

  await database.sql(`SELECT add_firing($1, $2, NULL, NULL, 'missed') FROM generate_series(1, 1005)`, [
    big.workspaceId,
    big.scheduleId,
  ]);
  expect(
    await database.sql('SELECT count(*)::integer FROM schedule_firings WHERE schedule_id = $1', [
      big.scheduleId,
    ]),
  ).toEqual([{ count: 1000 }]);
});
