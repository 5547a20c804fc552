import pg from 'pg';
import { startLink } from '../faults/rig/proxy.ts';
import { caller, QUEUE_BACKENDS, waitFor } from '../harness/index.ts';
import { Stage } from './stage.ts';

describe('in PostgreSQL', () => {
  const stage = new Stage();
  const sql = (text: string, params?: unknown[]) => stage.cluster.database.sql(text, params);

  test('a write that loses a deadlock is made again', async () => {
    // A sequence is not rolled back, so it counts the refused writes too.
    await sql(`
      CREATE SEQUENCE writes;
      CREATE FUNCTION lose_twice() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER AS $$ BEGIN
        IF nextval('writes') <= 2 THEN RAISE deadlock_detected; END IF;
        RETURN NEW;
      END $$;
      CREATE TRIGGER lose_twice BEFORE INSERT ON run_events FOR EACH ROW EXECUTE FUNCTION lose_twice()`);
    expect(await stage.echo('Hello')).toMatchObject({ status: 'succeeded', attempt: 1 });
    expect(await sql('SELECT FROM writes WHERE last_value > 2')).toHaveLength(1);
  });

  test('a process that freezes in the middle of a transaction loses its locks', async () => {
    const { cluster, owner } = stage;
    const frozen = cluster.api;
    await cluster.startApi();
    const { run, request } = await stage.start();

    const holder = new pg.Client(cluster.database.ownerUrl);
    await holder.connect();
    await holder.query('BEGIN');
    await holder.query('SELECT FROM runs WHERE id = $1 FOR UPDATE', [run.id]);
    const cancelling = caller(frozen.url, owner.key).post(`/v1/runs/${run.id}/cancel`).then();
    const untilApiSession = (condition: string) => {
      const sessions = `SELECT FROM pg_stat_activity
        WHERE datname = current_database() AND usename = 'ambit_api' AND ${condition}`;
      return waitFor(async () => (await sql(sessions)).length > 0);
    };
    await untilApiSession(`wait_event_type = 'Lock'`);
    frozen.signal('SIGSTOP');
    await holder.end();
    // Until the cancellation has the row, the worker's last write could take it first.
    await untilApiSession(`state = 'idle in transaction' AND backend_xid IS NOT NULL`);

    request.reply.text('Done.').finish();
    stage.model.respond((_, reply) => reply.text('Done.').finish());
    await waitFor(async () => (await stage.read(run)).status === 'succeeded', { timeoutMs: 20_000 });
    frozen.signal('SIGCONT');
    expect((await cancelling).status).toBe(503);
  });
});

if (QUEUE_BACKENDS.includes('redis')) {
  describe('in Redis', () => {
    const stage = new Stage({ queue: 'redis' });

    test('a worker whose connections have gone silent opens new ones', async () => {
      await stage.stopWorkers('SIGKILL');
      await using link = await startLink(stage.cluster.redis!.url);
      await stage.cluster.startWorker({ REDIS_URL: link.url });
      expect((await stage.echo('before')).status).toBe('succeeded');
      link.silence();
      expect((await stage.echo('after')).status).toBe('succeeded');
    });
  });
}
