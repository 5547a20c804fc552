import { ok } from '../harness/index.ts';
import { call, eventsOf, QUICK_RECOVERY, reaches, say, settled, toolResults, useStage } from './stage.ts';

const stage = useStage({ env: QUICK_RECOVERY });
const ask = { agent: 'main', input: 'Go' };

async function killWorker() {
  const worker = stage.cluster.workers.at(-1)!;
  worker.signal('SIGKILL');
  await worker.exited;
}

/** Every Run is stopped at another point, so that one kill covers them all. */
test('kill -9 at each step boundary and during each call loses no Run and repeats no unsafe effect', async () => {
  const points = ['model 0', 'model 0 streaming', 'pay', 'model 1', 'look', 'model 2', 'model 2 streaming'];
  const reached = new Map(points.map((point) => [point, Promise.withResolvers<void>()]));
  let killed = false;
  const stopsAt = (point: string, here: string) =>
    !killed && point === here && (reached.get(point)!.resolve(), true);
  const tool =
    (name: string) =>
    ({ point }) =>
      stopsAt(point, name) ? new Promise(() => {}) : `${name} done`;
  const { model, server, member } = await stage.scene(
    { pay: tool('pay'), look: tool('look') },
    { tools: [{ name: 'pay' }, { name: 'look', retrySafe: true }] },
  );
  const pointOf = (request) => request.body.messages[1].content;
  model.respond((request, reply) => {
    const point = pointOf(request);
    const step = toolResults(request).length;
    if (stopsAt(point, `model ${step}`)) return;
    if (!killed && point === `model ${step} streaming`) return reply.text('Lost text');
    return [call(['pay', { point }]), call(['look', { point }]), say('Done.')][step](request, reply);
  });

  const ids = new Map<string, string>();
  for (const point of points)
    ids.set(point, (await ok(member.post('/v1/runs', { agent: 'main', input: point }))).id);
  for (const point of points.filter((each) => each.endsWith('streaming'))) {
    await using events = await member.events(ids.get(point)!);
    await events.until('output.delta');
    reached.get(point)!.resolve();
  }
  await Promise.all([...reached.values()].map(({ promise }) => promise));
  await killWorker();
  killed = true;
  await stage.cluster.startWorker();

  const seen = {};
  for (const [point, id] of ids) {
    const run = await settled(member, id);
    const calls = server.calls.filter((each) => each.arguments.point === point);
    const events = await eventsOf(member, id);
    expect(events.map((event) => event.id)).toEqual(events.map((_, index) => index + 1));
    expect(new Set(calls.map((each) => each.callId)).size).toBe(new Set(calls.map((each) => each.name)).size);
    seen[point] = [
      run.error?.code ?? run.output.text,
      `model ${model.requests
        .filter((request) => pointOf(request) === point)
        .map((request) => toolResults(request).length)
        .join('')}`,
      calls.map((each) => each.name).join(' '),
      `${events.filter((event) => event.type === 'output.reset').length} resets`,
    ];
  }
  expect(seen).toEqual({
    'model 0': ['Done.', 'model 0012', 'pay look', '0 resets'],
    'model 0 streaming': ['Done.', 'model 0012', 'pay look', '1 resets'],
    pay: ['tool_outcome_unknown', 'model 0', 'pay', '0 resets'],
    'model 1': ['Done.', 'model 0112', 'pay look', '0 resets'],
    look: ['Done.', 'model 012', 'pay look look', '0 resets'],
    'model 2': ['Done.', 'model 0122', 'pay look', '0 resets'],
    'model 2 streaming': ['Done.', 'model 0122', 'pay look', '1 resets'],
  });
});

test('a paused worker that wakes after a takeover starts no tool', async () => {
  const { model, server, member } = await stage.scene({ pay: {} });
  model.respond(() => {}, call(['pay']), say('Done.'));
  const { id } = await ok(member.post('/v1/runs', ask));
  const first = await model.waitForRequest();
  const paused = stage.cluster.workers.at(-1)!;
  paused.signal('SIGSTOP');
  try {
    first.reply.toolCall('pay', {}).finish();
    await stage.cluster.startWorker();
    expect((await settled(member, id)).status).toBe('succeeded');
  } finally {
    paused.signal('SIGCONT');
  }
  await paused.stop();
  expect(server.calls).toHaveLength(1);
});

test('an approval outlives its worker, and may be decided while there is none', async () => {
  const { model, server, member, owner } = await stage.scene(
    { pay: {} },
    { tools: [{ name: 'pay', approval: true }] },
  );
  model.respond(call(['pay', { amount: 5 }]), say('Paid.'));
  const { id } = await ok(member.post('/v1/runs', ask));
  const [{ callId }] = (await reaches(member, id, 'waiting')).pendingApprovals;
  await killWorker();
  await ok(owner.post(`/v1/runs/${id}/approvals/${callId}`, { approve: true }));
  await stage.cluster.startWorker();

  expect((await settled(member, id)).output.text).toBe('Paid.');
  expect([model.requests.length, server.calls.length]).toEqual([2, 1]);
});

test('an approval that nobody decides expires, and the time spent waiting is not counted against the timeout', async () => {
  const { model, server, member, owner } = await stage.scene(
    { pay: {} },
    { tools: [{ name: 'pay', approval: true }], limits: { approvalSeconds: 4 } },
  );
  model.respond(call(['pay']), say('Not paid.'));
  const { id } = await ok(member.post('/v1/runs', { ...ask, timeoutSeconds: 3 }));
  const events = await eventsOf(member, id);

  expect(events.at(-1)!.data.status).toBe('succeeded');
  expect(toolResults(model.requests[1])[0]).toContain('nobody approved it in time');
  expect(server.calls).toEqual([]);
  const { callId } = events.find((event) => event.type === 'approval.requested')!.data;
  expect((await owner.post(`/v1/runs/${id}/approvals/${callId}`, { approve: true })).body.code).toBe(
    'approval_closed',
  );
});
