import { Egress, loadMcp, probeProvider } from '@ambit/agent';
import { Control } from '@ambit/control';
import {
  Admission,
  Courier,
  DelegationSigner,
  Leases,
  publicKeyOf,
  Reconciler,
  Scheduler,
  SecretOpener,
} from '@ambit/control/system';
import {
  listen,
  settlesWithin,
  StartupError,
  telemetry,
  type Logger,
  type Service,
  type WorkerSettings,
} from '@ambit/host';
import { consumeReconciliations, consumeRuns, openSlots } from './consumers.ts';
import { healthServer } from './health.ts';
import { Executor } from './runs/executor.ts';
import { JobProgress } from './runs/progress.ts';
import { startSweeper } from './sweeper.ts';
import { postThrough } from './webhooks/post.ts';

/** After the grace period, how long handing Runs back may take. Those that miss it wait for their lease. */
const HAND_BACK_MS = 2_000;
/** For a reconciliation under way, and for telling the queue that the last jobs are done. */
const LAST_JOBS_MS = 1_000;

function createEgress(allow: string[]): Egress {
  try {
    return new Egress(allow);
  } catch (cause) {
    throw new StartupError(`AMBIT_EGRESS_ALLOW: ${(cause as Error).message}`, { cause });
  }
}

/** A worker with another key than its fellows would fail every Run that needs a Secret. */
async function checkSecretKeys({ store }: Control, secretKeys: string[]): Promise<void> {
  const held = secretKeys.map(publicKeyOf);
  if ((await store.lookups.sealingKeys()).length === 0) await store.lookups.publishSealingKey(held[0]!);
  if ((await store.lookups.sealingKeys()).some((key) => !held.includes(key))) {
    throw new StartupError(
      'AMBIT_SECRET_KEY is not the key that this database\'s Secrets are sealed to. Until "ambit keys rotate" has finished, list the new key and the previous one.',
    );
  }
}

export async function startWorker(settings: WorkerSettings, log: Logger): Promise<Service> {
  await using starting = new AsyncDisposableStack();
  const egress = starting.adopt(createEgress(settings.egressAllow), (opened) => opened.close());
  const control = starting.use(await Control.open('worker', settings, log));
  telemetry.metrics?.probe({ dependencies: () => control.readiness() });
  const secretKeys = [settings.secretKey, ...settings.previousSecretKeys];
  await checkSecretKeys(control, secretKeys);

  const { host, port } = settings;
  const health = starting.adopt(healthServer(control), (server) => server.close().closeAllConnections());
  const url = port === undefined ? undefined : await listen(health, { host, port });

  const opener = new SecretOpener(...secretKeys);
  const signer = await DelegationSigner.derive(settings.secretKey);
  await control.store.lookups.publishSigningKey(signer.publicJwk);
  const leases = starting.use(new Leases(control.access, control.signals, settings.leaseMs));
  const admission = starting.use(new Admission(control, log));
  const progress = starting.use(new JobProgress());
  const executor = new Executor(
    control,
    leases,
    admission,
    { egress, opener, signer, progress },
    settings.leaseMs,
    log,
  );
  const reconciler = new Reconciler(
    control.store,
    { opener, signer },
    {
      provider: (provider, signal) => probeProvider(provider, egress, signal),
      toolServer: async (server, signal) => (await loadMcp()).discoverTools(server, egress, signal),
    },
    log,
    () => control.dispatcher.nudgeReconciler(),
  );
  const slots = starting.use(openSlots(executor, admission, settings, log));
  await slots.beat();
  const runs = consumeRuns(control, slots, progress, settings.concurrency);
  const reconciliations = consumeReconciliations(control, reconciler, log);
  const sweeper = startSweeper(control, admission, settings, log);
  const scheduler = new Scheduler(control, log).start();
  const courier = new Courier(control, opener, postThrough(egress), log).start();

  const resources = starting.move();
  return {
    url,
    async stop() {
      leases.drain();
      sweeper[Symbol.dispose]();
      // Closing takes no new job. It never ends while the queue is down, so only the Runs get the grace period.
      const closed = Promise.allSettled([runs.close(), reconciliations.close()]);
      const fired = scheduler[Symbol.asyncDispose]();
      const drained = slots.drain();
      if (!(await settlesWithin(settings.shutdownGraceMs, drained))) {
        leases.handBackAll();
        await settlesWithin(HAND_BACK_MS, drained);
      }
      await settlesWithin(LAST_JOBS_MS, Promise.all([closed, fired, courier[Symbol.asyncDispose]()]));
      reconciler.stop();
      await resources.disposeAsync();
    },
  };
}
