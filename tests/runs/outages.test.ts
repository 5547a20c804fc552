import pg from 'pg';
import { ok, QUEUE_BACKENDS, waitFor } from '../harness/index.ts';
import { answer } from '../harness/model-server.ts';
import { expectGapless, Stage } from './stage.ts';

const env = { AMBIT_SWEEP_INTERVAL_SECONDS: '0.2', AMBIT_RECONCILE_INTERVAL_SECONDS: '0.5' };
const CUT_CONNECTIONS = `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
  WHERE datname = current_database() AND usename = ANY ($1)`;

describe.each(QUEUE_BACKENDS)('on %s', (queue) => {
  const stage = new Stage({ queue, env });
  const sql = (text: string, params?: unknown[]) => stage.cluster.database.sql(text, params);

  /** Until it is disposed, no job reaches the queue. */
  async function blockQueue(): Promise<AsyncDisposable> {
    const { redis, database } = stage.cluster;
    if (redis) {
      await redis.stop();
      return { [Symbol.asyncDispose]: () => redis.restart() };
    }
    const client = new pg.Client(database.ownerUrl);
    await client.connect();
    await client.query('BEGIN; LOCK TABLE bullmq.job');
    return {
      async [Symbol.asyncDispose]() {
        // An insert that waits for the lock would otherwise outlive its process.
        await sql(CUT_CONNECTIONS, [['ambit_api']]);
        await client.end();
      },
    };
  }

  test('every PostgreSQL connection is cut, and the same processes carry on', async () => {
    const { run, request } = await stage.start();
    await using events = await stage.owner.events(run.id);
    request.reply.text('Before');
    await events.until('output.delta');

    expect((await sql(CUT_CONNECTIONS, [['ambit_api', 'ambit_worker']])).length).toBeGreaterThan(1);
    // A write that meets a dead connection hands the Run back, and the model is then asked again.
    stage.model.respond(answer);
    request.reply.text(' and after').finish();
    await waitFor(async () => (await stage.ended(run)).status === 'succeeded');
    expectGapless(await (await stage.owner.events(run.id)).all());
    expect((await stage.echo('again')).status).toBe('succeeded');
    await stage.cluster.deployAgent(stage.owner, 'after-cut');
  });

  test('while PostgreSQL takes no connection, requests get a 503 and no process is ready', async () => {
    const { cluster, owner } = stage;
    const name = pg.escapeIdentifier(new URL(cluster.database.ownerUrl).pathname.slice(1));
    const statuses = (path: string) =>
      Promise.all([cluster.api, ...cluster.workers].map(async ({ url }) => (await fetch(url + path)).status));
    expect(await statuses('/readyz')).toEqual([200, 200]);

    await sql(`ALTER DATABASE ${name} CONNECTION LIMIT 0`);
    try {
      await sql(CUT_CONNECTIONS, [['ambit_api', 'ambit_worker']]);
      const refused = await owner.post('/v1/runs', { agent: 'echo', input: 'x' }).expect(503);
      expect(refused.body.code).toBe('unavailable');
      expect(await statuses('/readyz')).toEqual([503, 503]);
      expect(await statuses('/healthz')).toEqual([200, 200]);
    } finally {
      await sql(`ALTER DATABASE ${name} CONNECTION LIMIT -1`);
    }
    await waitFor(async () => (await statuses('/readyz')).join() === '200,200');
    expect((await stage.echo('back')).status).toBe('succeeded');
  });

  if (queue === 'redis') {
    test('with Redis down a Run is still accepted, and runs once Redis is back', async () => {
      const { cluster, owner } = stage;
      await cluster.redis!.stop();
      const { body: run } = await owner.post('/v1/runs', { agent: 'echo', input: 'x' }).expect(202);
      await cluster.as().get('/readyz').expect(200, { status: 'ok', database: true, queue: false });
      expect((await fetch(`${cluster.workers[0]!.url}/readyz`)).status).toBe(503);

      await cluster.redis!.restart();
      expect(await stage.ended(run)).toMatchObject({ status: 'succeeded', attempt: 1 });
    });

    test('Redis is emptied with Runs queued: all finish, and reconciliation goes on', async () => {
      const { cluster, owner } = stage;
      const [worker] = cluster.workers;
      worker!.signal('SIGSTOP');
      const runs = await Promise.all(
        Array.from({ length: 10 }, () => stage.submit(owner, { agent: 'echo' })),
      );
      await waitFor(async () => (await cluster.redis!.call('LLEN', 'bull:runs:wait')) >= 9);
      await cluster.redis!.flush();
      worker!.signal('SIGCONT');
      for (const run of runs) expect(await stage.ended(run)).toMatchObject({ status: 'succeeded' });

      // No request announces this change, so only the repeatable job can find it.
      await sql(`UPDATE deployments SET state = 'stopped', check_at = now() WHERE agent = 'held'`);
      await waitFor(
        async () => (await ok(owner.get('/v1/agents/held/deployment'))).status.phase === 'stopped',
      );
    });
  }

  test('the API is killed between commit and enqueue, and the Run still executes', async () => {
    const { cluster } = stage;
    await stage.stopWorkers('SIGKILL');
    let run;
    {
      await using _blocked = await blockQueue();
      run = await stage.submit(stage.owner, { agent: 'echo' });
      await cluster.api.stop('SIGKILL');
    }
    await Promise.all([cluster.startApi(), cluster.startWorker()]);
    expect(await stage.ended(run)).toMatchObject({ status: 'succeeded', output: { text: run.input } });
    expect((await stage.audited(run))[0]).toMatchObject({ action: 'run.recover', reason: 'job_lost' });
  });
});
