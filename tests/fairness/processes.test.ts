// Turns, limits and spare slots, as callers and the model see them.
import { ok, QUEUE_BACKENDS, waitFor, type Member } from '../harness/index.ts';
import { answer, hold, startModelServer } from '../harness/model-server.ts';
import { Stage } from '../runs/stage.ts';

const SLOTS = 2;
// With no sweep, only signals and freed slots can admit a Run.
const env = { AMBIT_WORKER_CONCURRENCY: String(SLOTS), AMBIT_SWEEP_INTERVAL_SECONDS: '3600' };

async function submitMany(stage: Stage, count: number, caller: Member): Promise<any[]> {
  const runs = [];
  while (runs.length < count) runs.push(await stage.submit(caller));
  return runs;
}

/** Lets the model answer everything, and waits until these Runs have succeeded. */
async function release(stage: Stage, runs: any[], caller: Member): Promise<void> {
  stage.model.respond(answer);
  for (const request of stage.model.requests) if (!request.closed) answer(request, request.reply);
  for (const run of runs) expect((await stage.ended(run, caller)).status).toBe('succeeded');
  stage.model.respond(hold);
}

describe.each(QUEUE_BACKENDS)('on %s', (queue) => {
  const stage = new Stage({ queue, env });

  test("a newcomer's Run waits behind no flood, and the flood keeps its order", async () => {
    const { owner: other } = await stage.newWorkspace();
    const flood = await submitMany(stage, 20, stage.owner);
    const newcomer = await stage.submit(other);
    for (const run of flood.slice(0, 4)) answer(undefined!, (await stage.request(run)).reply);
    await stage.request(newcomer);
    const started = flood.filter((run) => stage.requests(run).length > 0);
    expect(started).toEqual(flood.slice(0, started.length));
    expect(started.length).toBeLessThanOrEqual(6);
    await release(stage, flood, stage.owner);
  });
});

describe('limits', () => {
  const stage = new Stage({
    queue: 'redis',
    env: { AMBIT_WORKER_CONCURRENCY: String(SLOTS), AMBIT_LEASE_SECONDS: '3' },
  });
  const limit = (kind: string, id: string, limits: object) =>
    ok(stage.cluster.admin.patch(`/v1/${kind}/${id}`, { limits }));

  test("a Tenant whose model hangs in every slot stalls no other's Runs, and gets no more slots", async () => {
    const { owner: other } = await stage.cluster.newWorkspace();
    await stage.cluster.deployAgent(other, 'echo');
    const stuck = await submitMany(stage, 8, stage.owner);
    for (const input of ['one', 'two', 'three'])
      expect(await stage.echo(input, other)).toMatchObject({ status: 'succeeded' });
    expect(stuck.flatMap((run) => stage.requests(run))).toHaveLength(SLOTS);
    await release(stage, stuck, stage.owner);
  });

  test('a full queue refuses with Retry-After, yet answers a repeated request', async () => {
    const { id, owner } = await stage.newWorkspace();
    const { limits } = await limit('workspaces', id, { concurrentRuns: 1, queuedRuns: 2 });
    expect(limits).toEqual({ concurrentRuns: 1, queuedRuns: 2, tokensPerDay: null });
    const post = (key: string) =>
      owner.post('/v1/runs', { agent: 'held', input: key }).set('idempotency-key', key);
    const runs = [(await stage.start(owner)).run, await ok(post('a')), await ok(post('b'))];

    const refused = await post('c').expect(429).expect('retry-after', '1');
    expect(refused.body.code).toBe('queue_full');
    expect((await ok(post('b'))).id).toBe(runs[2].id);
    await release(stage, runs, owner);
  });

  test('only an instance administrator sets the ceilings, which bind all Workspaces together', async () => {
    const first = await stage.newWorkspace();
    const { tenantId } = first;
    const second = await stage.newWorkspace({ tenantId });
    await ok(stage.cluster.admin.patch(`/v1/principals/${first.owner.principalId}`, { tenantRole: 'owner' }));
    await limit('tenants', tenantId, { concurrentRuns: 1, queuedRuns: 1, tokensPerDay: 10 });
    await first.owner.patch(`/v1/tenants/${tenantId}`, { name: 'Renamed' }).expect(200);
    await first.owner.patch(`/v1/tenants/${tenantId}`, { limits: { concurrentRuns: null } }).expect(403);
    await limit('workspaces', second.id, { concurrentRuns: 10 });

    const { run } = await stage.start(first.owner);
    const next = await stage.submit(second.owner);
    await first.owner.post('/v1/runs', { agent: 'held', input: 'Hello' }).expect(429);
    await release(stage, [run], first.owner);
    // Had it started beside the first, the budget would not yet have been spent.
    expect((await stage.ended(next, second.owner)).error).toEqual({
      code: 'budget_exceeded',
      message: expect.stringContaining('The Tenant'),
    });
  });

  test('a parent that waits for its children leaves them its slot, and the queue limit spares them', async () => {
    await using model = await startModelServer();
    const { id, owner } = await stage.cluster.newWorkspace();
    await stage.cluster.deployAgent(owner, 'child');
    await stage.cluster.deployAgent(owner, 'parent', {
      modelUrl: model.url,
      agent: { tools: [{ agent: 'child' }] },
    });
    await limit('workspaces', id, { concurrentRuns: 1, queuedRuns: 1 });
    model.respond(({ body }, reply) => {
      const { name } = body.tools[0].function;
      reply.toolCall(name, { input: 'one' }).toolCall(name, { input: 'two' }).finish();
    }, answer);
    const run = await ok(owner.post('/v1/runs', { agent: 'parent', input: 'Go' }));
    await waitFor(async () => (await stage.read(run, owner)).status === 'succeeded');
    const { data } = await ok(owner.get('/v1/runs').query({ parentId: run.id }));
    expect(data.map(({ status }) => status)).toEqual(['succeeded', 'succeeded']);
  });

  test("a Tenant's silent Providers and many changes hold up no other Tenant's Deployment", async () => {
    await using silent = await startModelServer({ models: hold });
    const { owner } = await stage.cluster.newWorkspace();
    const { owner: other } = await stage.cluster.newWorkspace();
    await ok(owner.put('/v1/providers/silent', { kind: 'openai-compatible', baseUrl: silent.url }));
    for (let index = 0; index < 30; index++) {
      await ok(
        owner.put(`/v1/agents/a${index}`, {
          instructions: 'Hi',
          model: { provider: 'silent', name: 'test-model' },
        }),
      );
      if (index < 8) await waitFor(() => silent.probes[index]);
    }
    await stage.cluster.deployAgent(other, 'echo');
    // Each open probe is an iteration, and so a slot of the queue.
    expect(silent.probes.filter(({ closed }) => !closed).length).toBeLessThanOrEqual(8);

    silent.listModels(['test-model']);
    for (const { closed, reply } of silent.probes) if (!closed) reply.error(500);
    await waitFor(async () => (await ok(owner.get('/v1/agents/a29/deployment'))).status.phase === 'ready');
  });

  test('with a limit of 1, a Run whose worker was killed and the next one both finish', async () => {
    const { id, owner } = await stage.newWorkspace();
    await limit('workspaces', id, { concurrentRuns: 1 });
    const { run } = await stage.start(owner);
    await stage.stopWorkers('SIGKILL');
    const next = await stage.submit(owner);
    await stage.cluster.startWorker();
    await stage.request(run, 2);
    expect(stage.requests(next)).toEqual([]);
    await release(stage, [run, next], owner);
  });

  test('a worker that stops withdraws its slots', async () => {
    const slots = () => stage.cluster.database.sql('SELECT slots FROM workers WHERE alive_until > now()');
    await waitFor(async () => (await slots()).length === 1);
    await stage.stopWorkers();
    expect(await slots()).toEqual([]);
  });
});
