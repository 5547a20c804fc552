import { randomUUID } from 'node:crypto';
import { ok, QUEUE_BACKENDS, waitFor } from '../harness/index.ts';
import { Stage } from '../runs/stage.ts';

describe.each(QUEUE_BACKENDS)('Bull Board on %s', (queue) => {
  const stage = new Stage({ queue, env: { AMBIT_SWEEP_INTERVAL_SECONDS: '0.2' } });
  const url = (path: string) => `/admin/queues/api/queues${path}`;
  const act = (path: string, body?: object) => ok(stage.cluster.admin.put(url(path), body));
  const add = async (data: object) =>
    (await ok(stage.cluster.admin.post(url('/runs/add'), { name: 'run', data, options: {} }))).job.id;
  const edit = (id: string, jobData: object) =>
    ok(stage.cluster.admin.patch(url(`/runs/${id}/update-data`), { jobData }));
  /** Undefined while there is no such job. */
  const job = async (id: string) => {
    const { status, body } = await stage.cluster.admin.get(url(`/runs/${id}`));
    return status === 200 ? { ...body.job, status: body.status } : undefined;
  };
  const done = (id: string) =>
    waitFor(async () => {
      const found = await job(id);
      // The job is read before its status, and may have ended in between.
      return found?.finishedOn && found;
    });

  test('names a job after its Run, and shows the progress of a slow one only', async () => {
    const { run, request } = await stage.start();
    request.reply.toolCall('unknown', { about: run.input }).finish();
    const second = await stage.request({ input: 'Error: There is no tool called "unknown".' });
    await waitFor(async () => (await job(`${run.id}-1`)).progress.modelAnswers);
    const slow = await job(`${run.id}-1`);
    expect(slow.name).toBe(`Run ${run.id}`);
    expect(slow.progress).toEqual({ modelAnswers: 1, toolCalls: 0, toolResults: 1 });
    expect(JSON.stringify(slow)).not.toContain(run.input);
    second.reply.text('Done.').finish();

    const quick = await done(`${(await stage.echo('quick')).id}-1`);
    expect(quick.progress === 0 || quick.finishedOn - quick.processedOn >= 1000).toBe(true);
  });

  test('retrying, adding and editing jobs runs nothing twice, and nothing without authority', async () => {
    const { run: finished, request } = await stage.start();
    request.reply.text('Once.').finish();
    await done(`${finished.id}-1`);
    await act(`/runs/${finished.id}-1/retry`);
    await waitFor(async () => (await job(`${finished.id}-1`)).returnValue?.outcome === 'not_held');

    const { tenantId, workspaceId, principalId } = stage.owner;
    const claims = { scope: { tenantId, workspaceId, principalId }, agent: 'held', input: 'forged' };
    expect((await done(await add(claims))).failedReason).toBe('The job names no Run.');
    await act('/runs/retry/failed');
    expect((await done(await add({ ...claims, runId: randomUUID() }))).returnValue).toEqual({
      outcome: 'not_held',
    });

    await act('/runs/pause');
    const member = await stage.member('member');
    const revoked = await stage.submit(member);
    await waitFor(() => job(`${revoked.id}-1`));
    await edit(`${revoked.id}-1`, { ...claims, runId: revoked.id });
    const added = await add({ ...claims, runId: revoked.id });
    // Behind the API's back, so that no revoking request has ended the Run.
    await stage.cluster.database.sql(`UPDATE principals SET status = 'disabled' WHERE id = $1`, [
      member.principalId,
    ]);
    await act('/runs/resume');
    await Promise.all([done(added), done(`${revoked.id}-1`)]);

    expect((await stage.ended(revoked)).error.code).toBe('principal_disabled');
    expect([finished, revoked, claims].map((run) => stage.requests(run).length)).toEqual([1, 0, 0]);
  });

  test('no way of dropping jobs or the scheduler loses a Run or stops reconciliation', async () => {
    const running = await stage.start();
    await act('/runs/pause');
    const drops: ((id: string) => Promise<unknown>)[] = [
      (id) => edit(id, { runId: randomUUID() }).then(() => act(`/runs/${id}/clean`)),
      () => act('/runs/empty'),
      // It takes only jobs that are some seconds old.
      (id) =>
        waitFor(async () => (await act('/runs/clean/waiting')) && !(await job(id)), { intervalMs: 250 }),
      () => act('/runs/obliterate', { force: true }),
    ];
    const dropped: any[] = [];
    for (const drop of drops) {
      const run = await stage.submit(stage.owner, { agent: 'echo' });
      await waitFor(() => job(`${run.id}-1`));
      await drop(`${run.id}-1`);
      expect(await job(`${run.id}-1`)).toBeUndefined();
      dropped.push(run);
    }
    await act('/runs/pause');
    const misdirected = await stage.submit(stage.owner, { agent: 'echo' });
    await waitFor(() => job(`${misdirected.id}-1`));
    await edit(`${misdirected.id}-1`, { runId: running.run.id });
    await act('/runs/resume');
    await act('/reconcile/job-schedulers/reconcile/remove');

    for (const run of [...dropped, misdirected])
      expect(await stage.ended(run)).toMatchObject({
        status: 'succeeded',
        output: { text: expect.stringContaining(run.input) },
      });
    expect((await job(`${misdirected.id}-2`)).name).toBe(`Run ${misdirected.id}, dispatch 2`);
    running.request.reply.text('Still here.').finish();
    expect((await stage.ended(running.run)).output.text).toBe('Still here.');
    expect(stage.requests(running.run)).toHaveLength(1);
    const schedulers = await ok(stage.cluster.admin.get('/admin/queues/api/job-schedulers'));
    expect(JSON.stringify(schedulers)).toContain('"every":5000');
  });
});
