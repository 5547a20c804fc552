import { LIMITS } from '@ambit/contracts';
import { seedPlace } from '../authority/seed.ts';
import { openStores, systemScope } from '../authority/store/scopes.ts';

test("a Workspace's worth of endpoints that hang one after another leave room for the next", async () => {
  await using stores = await openStores();
  const { database, worker } = stores;
  const at = await seedPlace(database, { runs: false });
  using scope = systemScope(worker, 'deliver') as any;
  const limits = { most: 10_000, perEndpoint: 16, perTenant: 128, leaseMs: 600_000 };

  const underWay: number[] = [];
  for (let endpoint = 0; endpoint < LIMITS.webhooks; endpoint++) {
    await database.sql(
      `WITH hook AS (
        INSERT INTO webhooks (workspace_id, tenant_id, principal_id, name, id, url, events, secret, version, owned_at, healthy)
        VALUES ($1, $2, $3, $4, gen_random_uuid(), '', '{}', '', 1, now(), true) RETURNING id)
      INSERT INTO webhook_deliveries (workspace_id, webhook_id, type, data)
      SELECT $1, id, 'run.finished', '{}' FROM hook, generate_series(1, 20)`,
      [at.workspaceId, at.tenantId, at.principalId, endpoint],
    );
    underWay.push((await worker.deliveries.claim(scope, limits)).length);
  }
  expect(Math.min(...underWay)).toBeGreaterThan(0);
  expect(underWay.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(limits.perTenant);
});
