import { randomUUID } from 'node:crypto';
import { createLogger } from '@ambit/host';
import { QueueBackend } from '../../packages/control/src/dispatch/backend.ts';
import { Dispatcher, RUNS_QUEUE } from '../../packages/control/src/dispatch/dispatcher.ts';
import { createDatabase, QUEUE_BACKENDS, startRedis, waitFor } from '../harness/index.ts';

const CONCURRENCY = 20;

describe.each(QUEUE_BACKENDS)('a queue on %s', (kind) => {
  /** A consumer whose jobs last until `release` is called. */
  async function open() {
    const resources = new AsyncDisposableStack();
    const database = resources.use(await createDatabase());
    const redis = kind === 'redis' ? resources.use(await startRedis()) : undefined;
    const log = createLogger({ service: 'test', level: 'error' });
    const backend = new QueueBackend({ databaseUrl: database.workerUrl, redisUrl: redis?.url }, log);
    resources.defer(() => backend.disconnect());
    const dispatcher = resources.adopt(new Dispatcher(backend), (opened) => opened.close());
    const gate = Promise.withResolvers<void>();
    const started: string[] = [];
    const consumer = backend.consumer(
      RUNS_QUEUE,
      (job) => {
        started.push(job.id!);
        return gate.promise;
      },
      { concurrency: CONCURRENCY },
    );
    resources.defer(() => consumer.close());
    resources.defer(gate.resolve);
    return {
      consumer,
      runs: dispatcher.runs,
      started,
      release: gate.resolve,
      counts: () => dispatcher.runs.getJobCounts('waiting', 'active', 'completed'),
      enqueue(jobs: number) {
        for (let left = jobs; left > 0; left--) dispatcher.enqueue({ id: randomUUID(), dispatch: 1 });
      },
      [Symbol.asyncDispose]: () => resources.disposeAsync(),
    };
  }

  test('gives a worker no more of a burst than it has room for, and every job once', async () => {
    await using queue = await open();
    queue.enqueue(400);
    await waitFor(() => queue.started.length >= CONCURRENCY);
    expect(await queue.counts()).toMatchObject({ active: CONCURRENCY, waiting: 400 - CONCURRENCY });

    queue.release();
    await waitFor(async () => queue.started.length >= 400 && (await queue.counts()).active === 0);
    expect([queue.started.length, new Set(queue.started).size]).toEqual([400, 400]);
    const { completed } = await queue.counts();
    expect(completed).toBeGreaterThanOrEqual(200);
    expect(completed).toBeLessThan(300);
  });

  test('goes on when an operator lifts a rate limit', async () => {
    await using queue = await open();
    queue.release();
    await queue.runs.setGlobalRateLimit(2, 3_600_000);
    queue.enqueue(5);
    await waitFor(async () => (await queue.counts()).completed === 2);
    expect(await queue.counts()).toMatchObject({ waiting: 3 });

    await queue.runs.removeGlobalRateLimit();
    await queue.runs.removeRateLimitKey();
    await waitFor(() => queue.started.length === 5);
  });

  test('lets a closing worker finish its jobs, and take no other', async () => {
    await using queue = await open();
    queue.enqueue(CONCURRENCY + 5);
    await waitFor(() => queue.started.length >= CONCURRENCY);
    const closed = queue.consumer.close();
    queue.release();
    await closed;
    expect(await queue.counts()).toMatchObject({ active: 0, waiting: 5, completed: CONCURRENCY });
  });
});
