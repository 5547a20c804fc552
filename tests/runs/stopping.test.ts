import { call, say, settled, toolResults, useStage } from '../acting/stage.ts';
import { ok, QUEUE_BACKENDS, waitFor } from '../harness/index.ts';

// No test could wait this long, so a worker that exits has not needed its grace period.
const env = { AMBIT_SHUTDOWN_GRACE_SECONDS: '3600' };
const queue = QUEUE_BACKENDS.at(-1)!;
const stage = useStage({ queue, env });

test('a worker that is told to stop ends the steps under way, starts no other, and hands the Runs back', async () => {
  const { promise: told, resolve: tell } = Promise.withResolvers<void>();
  const { model, server, member } = await stage.scene({
    pay: ({ point }) => told.then(() => `${point} paid`),
  });
  model.respond(async (request, reply) => {
    const point = request.body.messages[1].content;
    if (toolResults(request).length > 0) return say(toolResults(request)[0]!)(request, reply);
    if (point === 'in the model') await told;
    return call(['pay', { point }])(request, reply);
  });
  const points = ['in the model', 'in the tool'];
  const runs = await Promise.all(
    points.map((input) => ok(member.post('/v1/runs', { agent: 'main', input }))),
  );
  await waitFor(() => model.requests.length === 2 && server.calls.length === 1);

  const worker = stage.cluster.workers.at(-1)!;
  worker.signal('SIGTERM');
  await waitFor(() => worker.logs.some(({ message }) => message === 'stopping'));
  tell();
  expect(await worker.exited).toEqual({ code: 0, signal: null });
  const before = [model.requests.length, server.calls.length];

  await stage.cluster.startWorker();
  expect(before).toEqual([2, 1]);
  for (const { id, input } of runs) {
    expect(await settled(member, id)).toMatchObject({ attempt: 2, output: { text: `${input} paid` } });
  }
  expect([model.requests.length, server.calls.length]).toEqual([4, 2]);
});

if (queue === 'redis') {
  test('with Redis down, a worker and an API still stop cleanly, and the Run in flight ends', async () => {
    const { cluster } = stage;
    const { model, member } = await stage.scene();
    model.respond(() => {});
    const { id } = await ok(member.post('/v1/runs', { agent: 'main', input: 'Go' }));
    const request = await model.waitForRequest();

    await cluster.redis!.stop();
    const worker = cluster.workers.at(-1)!;
    worker.signal('SIGTERM');
    request.reply.text('In time.').finish();
    expect(await settled(member, id)).toMatchObject({ status: 'succeeded' });
    cluster.api.signal('SIGTERM');
    const exits: unknown[] = [];
    for (const { exited } of [worker, cluster.api]) void exited.then(({ code }) => exits.push(code));
    await waitFor(() => exits.length === 2, { timeoutMs: 15_000 });
    expect(exits).toEqual([0, 0]);
  });
}
