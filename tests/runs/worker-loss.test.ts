import { QUEUE_BACKENDS, waitFor } from '../harness/index.ts';
import { expectGapless, Stage, textOf } from './stage.ts';

const env = {
  AMBIT_LEASE_SECONDS: '3',
  AMBIT_SWEEP_INTERVAL_SECONDS: '0.2',
  AMBIT_SHUTDOWN_GRACE_SECONDS: '0.2',
};

// Each test leaves one worker running, the last of `cluster.workers`.
describe.each(QUEUE_BACKENDS)('on %s', (queue) => {
  const stage = new Stage({ queue, env });
  const current = () => stage.cluster.workers.at(-1)!;

  test('a Run outlives a killed worker, and a reader who left gets each later event once', async () => {
    const { run, request } = await stage.start();
    const early = await stage.owner.events(run.id);
    request.reply.text('Lost ');
    const { id: lastEventId } = await early.until('output.delta');
    await early[Symbol.asyncDispose]();
    {
      await using witness = await stage.owner.events(run.id, { lastEventId });
      request.reply.text('words');
      await witness.until('output.delta');
    }

    await current().stop('SIGKILL');
    await stage.cluster.startWorker();
    (await stage.request(run, 2)).reply.text('Second try').finish();
    expect(await stage.ended(run)).toMatchObject({ status: 'succeeded', attempt: 2, scope: run.scope });

    const late = await (await stage.owner.events(run.id, { lastEventId })).all();
    expectGapless([...early.seen, ...late]);
    expect(late).toMatchObject([
      { type: 'output.delta', data: { text: 'words' } },
      { type: 'run.started', data: { attempt: 2 } },
      { type: 'output.reset' },
      { type: 'output.delta', data: { text: 'Second try' } },
      { type: 'run.finished' },
    ]);
    expect(await stage.audited(run)).toMatchObject([{ action: 'run.recover', reason: 'lease_expired' }]);
  });

  test('SIGTERM hands back a Run that outlasts the grace period', async () => {
    const { run, request } = await stage.start();
    expect(await current().stop()).toEqual({ code: 0, signal: null });
    await request.whenClosed;
    expect(await stage.read(run)).toMatchObject({ status: 'queued', error: null });

    await stage.cluster.startWorker();
    (await stage.request(run, 2)).reply.text('Done.').finish();
    expect(await stage.ended(run)).toMatchObject({ status: 'succeeded', attempt: 2 });
    expect(await stage.audited(run)).toEqual([]);
  });

  test('a worker that wakes after another took over writes nothing and asks the model nothing', async () => {
    const sleeper = current();
    const [answered, refused] = await Promise.all([stage.start(), stage.start()]);
    const runs = [answered.run, refused.run];
    sleeper.signal('SIGSTOP');
    await stage.cluster.startWorker();
    const takenOver = await Promise.all(runs.map((run) => stage.request(run, 2)));

    answered.request.reply.text('Stale').finish();
    refused.request.reply.error(500);
    sleeper.signal('SIGCONT');
    for (const run of runs) {
      const line = await waitFor(() =>
        sleeper.logs.find(({ runId, outcome }) => runId === run.id && outcome),
      );
      expect(line).toMatchObject({ outcome: 'not_held', attempt: 1 });
    }

    for (const request of takenOver) request.reply.text('Fresh').finish();
    for (const run of runs) {
      const events = await (await stage.owner.events(run.id)).all();
      expectGapless(events);
      expect(JSON.stringify(events)).not.toContain('Stale');
      expect(textOf(events)).toBe('Fresh');
      expect(events.at(-1)!.data).toMatchObject({ attempt: 2, usage: { inputTokens: 12, outputTokens: 20 } });
      expect(stage.requests(run)).toHaveLength(2);
    }
    await sleeper.stop('SIGKILL');
  });

  test('the database refuses the write of a worker that has not noticed the takeover', async () => {
    const { run, request } = await stage.start();
    await stage.cluster.database.sql(
      `UPDATE runs SET attempt = 2, lease_until = now() + interval '1 hour' WHERE id = $1`,
      [run.id],
    );
    request.reply.text('Stale').finish();
    await waitFor(() => current().logs.some(({ runId, outcome }) => runId === run.id && outcome));
    expect(await stage.read(run)).toMatchObject({
      status: 'running',
      output: null,
      usage: { outputTokens: 0 },
    });
  });

  test('a Run that has cost ten workers their lease is not started again', async () => {
    const { run } = await stage.start();
    await stage.cluster.database.sql(
      `UPDATE runs SET lost_leases = 10, attempt = 10, status = 'queued', dispatched_at = '2000-01-01' WHERE id = $1`,
      [run.id],
    );
    expect(await stage.ended(run)).toMatchObject({ status: 'failed', error: { code: 'attempts_exhausted' } });
    expect(stage.requests(run)).toHaveLength(1);
  });

  test('a Run that waits behind a busy worker is not taken for lost, and a cancelled one never starts', async () => {
    await stage.stopWorkers('SIGKILL');
    await stage.cluster.startWorker({ AMBIT_WORKER_CONCURRENCY: '1' });
    const busy = await stage.start();
    const cancelled = await stage.submit();
    const waiting = await stage.submit(stage.owner, { agent: 'echo' });
    await stage.owner.post(`/v1/runs/${cancelled.id}/cancel`).expect(200);

    // Newer jobs keep coming, until the Run has waited longer than a job may be in transit.
    await waitFor(
      async () => {
        const { createdAt } = await stage.submit(stage.owner, { agent: 'echo' });
        return Date.parse(createdAt) - Date.parse(waiting.createdAt) > 4000;
      },
      { intervalMs: 500 },
    );
    busy.request.reply.text('Done.').finish();
    expect(await stage.ended(waiting)).toMatchObject({ status: 'succeeded', attempt: 1 });
    expect(await stage.audited(waiting)).toEqual([]);
    expect(await stage.read(cancelled)).toMatchObject({ status: 'cancelled', attempt: 0 });
  });
});
