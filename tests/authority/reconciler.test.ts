// Rule 11: the system's own work, and the authority that it takes.
import { Egress, probeProvider } from '@ambit/agent';
import { Reconciler, SecretOpener } from '@ambit/control/system';
import { createLogger } from '@ambit/host';
import { jest } from '@jest/globals';
import { QUEUE_BACKENDS, waitFor, type TestDatabase } from '../harness/index.ts';
import { hold, startModelServer } from '../harness/model-server.ts';
import type { Place } from './place.ts';
import { seedPlace } from './seed.ts';
import { startStage } from './stage.ts';
import { openStores } from './store/scopes.ts';

/** Makes every Deployment lose its status and come due, in one commit and with no nudge. */
const DAMAGE = `UPDATE deployments SET phase = 'pending', active_revision = NULL, check_at = 'epoch',
  check_number = check_number + 1`;

async function phases(database: TestDatabase, places: Place[]): Promise<string[]> {
  const rows = await database.sql('SELECT workspace_id, phase FROM deployments');
  return places.map(({ workspaceId }) => rows.find((row) => row.workspace_id === workspaceId).phase);
}

describe('rule 11: a repeatable job reconciles Deployments across Workspaces', () => {
  test.each(QUEUE_BACKENDS)(
    'on %s, one iteration repairs two Tenants while a broken Deployment delays neither',
    async (queue) => {
      await using stage = await startStage(queue, { AMBIT_RECONCILE_INTERVAL_SECONDS: '0.5' });
      await using silent = await startModelServer();
      const { database } = stage;
      const places = [await stage.seed({ modelUrl: silent.url }), await stage.seed(), await stage.seed()];
      await waitFor(
        async () =>
          (await database.sql(`SELECT FROM deployments WHERE conditions LIKE '%ModelServed%'`)).length === 3,
      );

      silent.listModels(hold);
      await database.sql(DAMAGE);
      await waitFor(async () => (await phases(database, places)).join() === 'pending,ready,ready');
      const probe = await waitFor(() => silent.probes[1]);
      expect(probe.closed).toBe(false);

      probe.reply.error(500);
      const job = await waitFor(async () =>
        (await stage.queues.reconcile.getCompleted()).find(({ returnvalue }) => returnvalue.changed > 0),
      );
      expect(job).toMatchObject({ repeatJobKey: 'reconcile', returnvalue: { checked: 3, changed: 3 } });
      expect(job.data).toEqual({});
      expect(await phases(database, places)).toEqual(['failed', 'ready', 'ready']);
      const audited = await database.sql<{ tenant_id: string }>(`SELECT tenant_id FROM audit_events
      WHERE action = 'deployment.observe' AND actor_type = 'system' AND actor_id = 'reconcile'`);
      expect(audited.map((event) => event.tenant_id).sort()).toEqual(places.map((at) => at.tenantId).sort());
    },
  );

  test('each iteration opens one system scope, by name, and ends it', async () => {
    await using stores = await openStores();
    await using cleanUp = new AsyncDisposableStack();
    const { database, worker } = stores;
    const egress = cleanUp.adopt(new Egress([]), (opened) => opened.close());
    const reconciler = new Reconciler(
      worker,
      { opener: new SecretOpener(database.secretKey) },
      { provider: (provider, signal) => probeProvider(provider, egress, signal) },
      createLogger({ service: 'test', level: 'error' }),
    );
    const places = [await seedPlace(database, { runs: false }), await seedPlace(database, { runs: false })];
    await database.sql(DAMAGE);
    const enterSystem = jest.spyOn(worker.scopes, 'enterSystem');
    const enterWorkspace = jest.spyOn(worker.scopes, 'enterWorkspace');

    expect(await reconciler.iterate()).toEqual({ checked: 2, changed: 2 });
    expect(await phases(database, places)).toEqual(['ready', 'ready']);
    expect(enterWorkspace).not.toHaveBeenCalled();
    expect(enterSystem.mock.results).toMatchObject([
      { value: { purpose: 'reconcile', ended: { why: { kind: 'disposed' } } } },
    ]);
  });
});
