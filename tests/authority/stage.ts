import { randomUUID } from 'node:crypto';
import type { Run } from '@ambit/contracts';
import { Control } from '@ambit/control';
import { createLogger } from '@ambit/host';
import { ok, startCluster, waitFor, type Env, type QueueBackend } from '../harness/index.ts';
import { startModelServer } from '../harness/model-server.ts';
import type { Place, PlaceOptions } from './place.ts';
import { seedPlace } from './seed.ts';

/**
 * Real processes, a model, and a hand on their queues. A worker sweeps once, as it starts, so that
 * what stops a Run afterwards is the worker's own check.
 */
export async function startStage(queue: QueueBackend, env: Env = {}) {
  await using resources = new AsyncDisposableStack();
  const model = resources.use(await startModelServer());
  const cluster = resources.use(
    await startCluster({
      queue,
      env: { AMBIT_SWEEP_INTERVAL_SECONDS: '3600', AMBIT_SHUTDOWN_GRACE_SECONDS: '0', ...env },
    }),
  );
  const { database } = cluster;
  const settings = { databaseUrl: database.apiUrl, redisUrl: cluster.redis?.url, databasePoolSize: 1 };
  const log = createLogger({ service: 'test', level: 'error' });
  const { dispatcher } = resources.use(await Control.open('api', settings, log));

  const finishedJob = (id: string) =>
    waitFor(async () => {
      const job = await dispatcher.runs.getJob(id);
      return job?.finishedOn ? job : undefined;
    });

  const held = resources.move();
  return {
    cluster,
    database,
    model,
    queues: dispatcher,
    finishedJob,
    /** A member of a new Workspace whose Agent uses the model. */
    seed: (options?: PlaceOptions) =>
      seedPlace(database, { role: 'member', modelUrl: model.url, runs: false, ...options }),
    submit: (at: Place, input = at.content): Promise<Run> =>
      ok(cluster.as(at.key).post('/v1/runs', { agent: at.agent, input })),
    read: (at: Place, runId: string): Promise<Run> =>
      ok(cluster.as(at.key).get(`/v1/runs/${runId}`).set('prefer', 'wait=30')),
    /** The Run's row once it has ended, for when no caller may read it. */
    ended: (runId: string) =>
      waitFor(async () => {
        const sql = `SELECT *, error::json ->> 'code' AS code FROM runs WHERE id = $1 AND finished_at IS NOT NULL`;
        return (await database.sql(sql, [runId]))[0];
      }),
    /** The requests that the model got for the place's Agent. */
    requestsOf: (at: Place) => model.requests.filter(({ body }) => body.messages[0].content === at.content),
    /** Puts a job on the queue as anyone with access to it could, and answers it once a worker is done with it. */
    async plantJob(data: any) {
      const jobId = `planted-${randomUUID()}`;
      await dispatcher.runs.add('run', data, { jobId });
      return finishedJob(jobId);
    },
    /** No worker takes a job until this is disposed. */
    async holdQueue(): Promise<AsyncDisposable> {
      await dispatcher.runs.pause();
      return { [Symbol.asyncDispose]: () => dispatcher.runs.resume() };
    },
    stopWorker: () => cluster.workers.at(-1)!.stop(),
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
export type Stage = Awaited<ReturnType<typeof startStage>>;
