import { Deployment } from '@ambit/contracts';
import { ok, QUEUE_BACKENDS, waitFor, type Caller } from '../harness/index.ts';
import { hold, startModelServer } from '../harness/model-server.ts';
import { Stage } from '../runs/stage.ts';

describe.each(QUEUE_BACKENDS)('on %s', (queue) => {
  const stage = new Stage({ queue, env: { AMBIT_RECONCILE_INTERVAL_SECONDS: '0.3' } });

  const put = (name: string, instructions: string, model = {}, caller: Caller = stage.owner) =>
    ok(
      caller.put(`/v1/agents/${name}`, {
        instructions,
        model: { provider: 'held', name: 'test-model', ...model },
      }),
    );
  const change = (name: string, patch: object) => stage.owner.patch(`/v1/agents/${name}/deployment`, patch);
  const submit = (agent: string) => stage.owner.post('/v1/runs', { agent, input: 'x' });
  const reaches = (name: string, phase: string, caller: Caller = stage.owner) =>
    waitFor(async () => {
      const deployment = Deployment.parse(await ok(caller.get(`/v1/agents/${name}/deployment`)));
      expect(deployment.status).toMatchObject({ phase, observedGeneration: deployment.generation });
      return deployment;
    });

  /** Which Revision a new Run gets, and the instructions that the model sees for it. */
  async function served(agent: string) {
    const { run, request } = await stage.start(stage.owner, { agent });
    request.reply.text('Done.').finish();
    return [run.revision, request.body.messages[0].content];
  }

  test.concurrent(
    'a Deployment follows the latest Revision, is pinned, rolls back and follows again',
    async () => {
      await put('pinned', 'One');
      expect(await reaches('pinned', 'ready')).toMatchObject({ state: 'running', revision: 'latest' });
      await put('pinned', 'Two');
      await reaches('pinned', 'ready');
      expect(await served('pinned')).toEqual([2, 'Two']);

      await change('pinned', { revision: 1 }).set('if-match', '"1"').expect(412);
      await change('pinned', { revision: 1 }).set('if-match', '"2"').expect(200).expect('etag', '"3"');
      await put('pinned', 'Three');
      expect(await reaches('pinned', 'ready')).toMatchObject({
        generation: 3,
        status: { activeRevision: 1 },
      });
      expect(await served('pinned')).toEqual([1, 'One']);

      expect((await change('pinned', { revision: 4 }).expect(400)).body.detail).toBe(
        'revision: no such Revision',
      );
      await ok(change('pinned', { revision: 'latest' }));
      await reaches('pinned', 'ready');
      expect(await served('pinned')).toEqual([3, 'Three']);
    },
  );

  test.concurrent(
    'stopping refuses new Runs at once and lets running ones end; starting serves again',
    async () => {
      await put('paused', 'One');
      await reaches('paused', 'ready');
      const { run, request } = await stage.start(stage.owner, { agent: 'paused' });

      await ok(change('paused', { state: 'stopped' }));
      expect((await submit('paused').expect(409)).body.code).toBe('deployment_stopped');
      const stopped = await reaches('paused', 'stopped');
      expect(await ok(change('paused', { state: 'stopped' }))).toEqual(stopped);
      request.reply.text('Done.').finish();
      expect((await stage.ended(run)).status).toBe('succeeded');

      await ok(change('paused', { state: 'running' }));
      await reaches('paused', 'ready');
      expect(await served('paused')).toEqual([1, 'One']);
    },
  );

  test.concurrent('the old Revision keeps serving while the new one is not ready', async () => {
    await put('upgraded', 'Good');
    await reaches('upgraded', 'ready');
    await put('upgraded', 'Bad', { name: 'no-such-model' });
    const { status } = await reaches('upgraded', 'degraded');
    expect(status.activeRevision).toBe(1);
    expect(status.conditions).toMatchObject([{ status: true }, { status: false, reason: 'ModelNotServed' }]);
    expect(await served('upgraded')).toEqual([1, 'Good']);
  });

  test.concurrent(
    'one that has never been ready gives its reason, and mends itself with the Provider',
    async () => {
      await using server = await startModelServer({ models: hold });
      await ok(stage.owner.put('/v1/providers/late', { kind: 'openai-compatible', baseUrl: server.url }));
      await put('late', 'One', { provider: 'late' });
      const probe = await waitFor(() => server.probes[0]);
      expect((await submit('late').expect(409)).body).toMatchObject({
        code: 'deployment_not_ready',
        detail: expect.stringContaining('No worker has checked it yet'),
      });

      server.listModels(['another-model']);
      probe.reply.send(200, { data: [{ id: 'another-model' }] });
      await reaches('late', 'failed');
      expect((await submit('late').expect(409)).body.detail).toContain(
        'does not list the model "test-model"',
      );

      server.listModels(['test-model']);
      await reaches('late', 'ready');
      expect(server.requests).toEqual([]);
    },
  );

  test.concurrent('a deleted Secret or Provider shows in the Deployment and in its Runs', async () => {
    const { owner } = await stage.newWorkspace();
    for (const [kind, reason, code] of [
      ['secrets', 'SecretMissing', 'secret_unreadable'],
      ['providers', 'ProviderMissing', 'provider_missing'],
    ]) {
      await ok(owner.delete(`/v1/${kind}/held`));
      await waitFor(
        async () => (await reaches('held', 'degraded', owner)).status.conditions[0]?.reason === reason,
      );
      expect((await stage.ended(await stage.submit(owner), owner)).error.code).toBe(code);
    }
  });

  test('a check that was overtaken by a change does not activate its Revision', async () => {
    await using server = await startModelServer({ models: hold });
    await ok(stage.owner.put('/v1/providers/slow', { kind: 'openai-compatible', baseUrl: server.url }));
    await put('overtaken', 'One', { provider: 'slow' });
    const probe = await waitFor(() => server.probes[0]);
    await put('overtaken', 'Two');
    await reaches('overtaken', 'ready');

    probe.reply.send(200, { data: [{ id: 'test-model' }] });
    await probe.whenClosed;
    await put('later', 'One');
    await reaches('later', 'ready');
    expect(await served('overtaken')).toEqual([2, 'Two']);
  });

  test('Deployments of one Provider share a probe', async () => {
    await using server = await startModelServer();
    const { owner } = await stage.cluster.newWorkspace();
    const provider = { kind: 'openai-compatible', baseUrl: server.url };
    await ok(owner.put('/v1/providers/held', provider));
    const names = ['a', 'b', 'c', 'd', 'e'];
    for (const name of names) await put(name, name, {}, owner);
    for (const name of names) await reaches(name, 'ready', owner);

    server.listModels([]);
    await ok(owner.put('/v1/providers/held', { ...provider, baseUrl: `${server.url}?changed` }));
    for (const name of names) await reaches(name, 'degraded', owner);
    const [{ failures }] = await stage.cluster.database.sql(
      'SELECT max(failures) AS failures FROM deployments WHERE workspace_id = $1',
      [owner.workspaceId],
    );
    // One probe for each round of checks, and perhaps one for a round that is under way.
    expect(server.probes.filter(({ path }) => path.endsWith('changed')).length).toBeLessThanOrEqual(
      failures + 1,
    );
  });

  test('a Run keeps the Revision it was submitted to, through a change and a deletion', async () => {
    await put('kept', 'One');
    await reaches('kept', 'ready');
    await stage.stopWorkers('SIGKILL');
    const run = await stage.submit(stage.owner, { agent: 'kept' });
    await put('kept', 'Two');
    await ok(stage.owner.delete('/v1/agents/kept'));
    await put('kept', 'A namesake');

    await stage.cluster.startWorker();
    const request = await stage.request(run);
    expect(request.body.messages[0].content).toBe('One');
    request.reply.text('Done.').finish();
    expect(await stage.ended(run)).toMatchObject({ status: 'succeeded', revision: 1 });
  });
});
