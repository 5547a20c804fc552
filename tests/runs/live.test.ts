import { RunEvent } from '@ambit/contracts';
import { ok, QUEUE_BACKENDS, waitFor } from '../harness/index.ts';
import { expectGapless, Stage, textOf } from './stage.ts';

describe.each(QUEUE_BACKENDS)('on %s', (queue) => {
  const stage = new Stage({ queue, env: { AMBIT_SHUTDOWN_GRACE_SECONDS: '600' } });

  test('events arrive while the model writes, and end with the Run', async () => {
    const { run, request } = await stage.start();
    await using events = await stage.owner.events(run.id);
    request.reply.text('One');
    expect((await events.until('output.delta')).data).toEqual({ text: 'One' });
    request.reply.text(' two', ' three').finish();

    const all = await events.all();
    expectGapless(all);
    for (const event of all) RunEvent.parse(event);
    expect(all.slice(0, 2).map(({ type }) => type)).toEqual(['run.queued', 'run.started']);
    expect(textOf(all)).toBe('One two three');
    const stored = await stage.read(run);
    expect(all.at(-1)).toMatchObject({ type: 'run.finished', data: { ...stored, input: null } });
  });

  test('a stream resumes after any event, and answers 204 after the last', async () => {
    const { id } = await stage.echo('a b c');
    const all = await (await stage.owner.events(id)).all();
    for (const { id: lastEventId } of all) {
      expect(await (await stage.owner.events(id, { lastEventId })).all()).toEqual(all.slice(lastEventId));
    }
    await stage.owner.get(`/v1/runs/${id}/events?after=${all.length}`).expect(204);
  });

  test('a long answer is read whole, over many pages', async () => {
    const { run, request } = await stage.start();
    await using live = await stage.owner.events(run.id);
    const pieces = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(200_000));
    for (const piece of pieces) {
      request.reply.text(piece);
      await live.until('output.delta');
    }
    request.reply.finish();
    const replayed = await (await stage.owner.events(run.id)).all();
    expect(textOf(replayed) === pieces.join('')).toBe(true);
    expectGapless(replayed);
  });

  test('cancelling closes the model connection, and ends streams and long polls', async () => {
    const { run, request } = await stage.start();
    await using events = await stage.owner.events(run.id);
    const polled = stage.ended(run);
    request.reply.text('So far');
    await events.until('output.delta');

    const cancelled = { status: 'cancelled', output: null, error: { code: 'cancelled' } };
    expect(await ok(stage.owner.post(`/v1/runs/${run.id}/cancel`))).toMatchObject(cancelled);
    await request.whenClosed;
    expect(await polled).toMatchObject(cancelled);
    expect((await events.all()).at(-1)).toMatchObject({ type: 'run.finished', data: cancelled });
    expect(stage.requests(run)).toHaveLength(1);
  });

  test('cancelling a Run that has ended changes nothing', async () => {
    const run = await stage.echo('done');
    expect(await ok(stage.owner.post(`/v1/runs/${run.id}/cancel`))).toEqual(run);
  });

  test("cancelling another Principal's Run needs runs/cancel-all, and is audited", async () => {
    const { run } = await stage.start();
    await (await stage.member('member')).post(`/v1/runs/${run.id}/cancel`).expect(403);
    expect((await stage.read(run)).status).toBe('running');
    await (await stage.member('admin')).post(`/v1/runs/${run.id}/cancel`).expect(200);
    expect(await stage.audited(run)).toMatchObject([{ action: 'run.cancel', outcome: 'succeeded' }]);
  });

  test('a caller who hangs up does not cancel the Run', async () => {
    const input = `abandoned on ${queue}`;
    const hangUp = new AbortController();
    const waiting = fetch(`${stage.cluster.url}/v1/runs`, {
      method: 'POST',
      headers: { authorization: `Bearer ${stage.owner.key}`, prefer: 'wait=40' },
      body: JSON.stringify({ agent: 'held', input }),
      signal: hangUp.signal,
    });
    const request = await stage.request({ input });
    hangUp.abort();
    await expect(waiting).rejects.toThrow('aborted');

    const [run] = (await ok(stage.owner.get('/v1/runs?limit=1'))).data;
    request.reply.text('Still here.').finish();
    expect(await stage.ended(run)).toMatchObject({ input, status: 'succeeded' });
    expect(stage.cluster.api.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });

  test('an API that stops answers its long polls and ends its streams, which resume on the next', async () => {
    const { cluster, owner } = stage;
    const input = `waited for on ${queue}`;
    const polled = ok(owner.post('/v1/runs', { agent: 'held', input }).set('prefer', 'wait=300'));
    const request = await stage.request({ input });
    const [run] = (await ok(owner.get('/v1/runs?limit=1'))).data;
    await using before = await owner.events(run.id);
    request.reply.text('Before');
    await before.until('output.delta');

    // The grace period outlasts the test, so an API that waited for it would fail here.
    expect(await cluster.api.stop()).toEqual({ code: 0, signal: null });
    expect(await polled).toMatchObject({ id: run.id, status: 'running' });
    const seen = await before.all();

    await cluster.startApi();
    request.reply.text(' and after').finish();
    const rest = await (await owner.events(run.id, { lastEventId: seen.at(-1)!.id })).all();
    expectGapless([...seen, ...rest]);
    expect(textOf([...seen, ...rest])).toBe('Before and after');
  });

  test('a worker that stops lets a Run end within the grace period, and takes no new one', async () => {
    const [worker] = stage.cluster.workers;
    const { run, request } = await stage.start();
    worker!.signal('SIGTERM');
    await waitFor(() => worker!.logs.some(({ message }) => /stopping/i.test(message)));
    const later = await stage.submit();
    request.reply.text('In time.').finish();

    expect(await stage.ended(run)).toMatchObject({ status: 'succeeded', attempt: 1 });
    expect(await worker!.exited).toEqual({ code: 0, signal: null });
    expect(await stage.read(later)).toMatchObject({ status: 'queued', attempt: 0 });
  });
});
