import { randomUUID } from 'node:crypto';
import { Run } from '@ambit/contracts';
import { ok, waitFor, type Caller } from '../harness/index.ts';
import { MODEL_KEY, Stage, textOf } from './stage.ts';

const stage = new Stage();

describe('submitting', () => {
  test('answers 202 with the queued Run, which ends with the output and usage of the model', async () => {
    const { owner } = stage;
    const body = { agent: 'held', input: 'Why?', metadata: { ticket: 7 } };
    const { body: run, headers } = await owner.post('/v1/runs', body).expect(202);
    expect(headers.location).toBe(`/v1/runs/${run.id}`);
    expect(Run.parse(run)).toMatchObject({
      ...body,
      status: 'queued',
      revision: 1,
      output: null,
      timeoutSeconds: 900,
      scope: { tenantId: owner.tenantId, workspaceId: owner.workspaceId, principalId: owner.principalId },
    });

    const request = await stage.request(run);
    expect(request.headers.authorization).toBe(`Bearer ${MODEL_KEY}`);
    expect(request.body.messages).toEqual([
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: 'Why?' },
    ]);
    request.reply.text('Be', 'cause.').finish();
    expect(Run.parse(await stage.ended(run))).toMatchObject({
      status: 'succeeded',
      output: { text: 'Because.', finishReason: 'stop' },
      usage: { inputTokens: 12, outputTokens: 20 },
      error: null,
      attempt: 1,
      finishedAt: expect.any(String),
    });
  });

  test('Prefer: wait answers with the ended Run, or with the Run as it stands when the time is up', async () => {
    expect(await stage.echo('hello there')).toMatchObject({ output: { text: 'hello there' } });
    const { run } = await stage.start();
    const waited = await ok(stage.owner.get(`/v1/runs/${run.id}`).set('prefer', 'respond-async, wait=0.2'));
    expect(waited.status).toBe('running');
  });

  test("another Workspace's Agent gets the same answer as one that does not exist", async () => {
    const { owner: stranger } = await stage.cluster.newWorkspace();
    const foreign = await stranger.post('/v1/runs', { agent: 'echo', input: 'x' }).expect(404);
    const missing = await stranger.post('/v1/runs', { agent: 'nobody', input: 'x' }).expect(404);
    expect({ ...foreign.body, requestId: '' }).toEqual({ ...missing.body, requestId: '' });
  });

  test('NUL and lone surrogates survive exactly, as values and as keys', async () => {
    const text = 'a\0b \ud800 \udfff \\u0000 "😀" \u2028 é\r\n\ndata: x';
    const metadata = JSON.parse(
      `{"__proto__": {"a": 1}, ${JSON.stringify(text)}: [${JSON.stringify(text)}]}`,
    );
    const input = [{ role: 'user', content: text }];
    const run = await ok(
      stage.owner
        .post('/v1/runs', JSON.stringify({ agent: 'echo', input, metadata }))
        .set({ prefer: 'wait=40', 'idempotency-key': randomUUID() }),
    );
    const stored = await stage.read(run);
    expect(stored).toMatchObject({ status: 'succeeded', input, output: { text } });
    expect(JSON.stringify(stored.metadata)).toBe(JSON.stringify(metadata));
    await using events = await stage.owner.events(run.id);
    expect(textOf(await events.all())).toBe(text);
  });
});

describe('an Idempotency-Key', () => {
  const submit = (key: string, body: object, caller: Caller = stage.owner) =>
    caller.post('/v1/runs', { agent: 'echo', ...body }).set('idempotency-key', key);

  test('makes one Run of concurrent requests, across two API processes', async () => {
    const first = stage.cluster.url;
    await stage.cluster.startApi();
    const answers = await Promise.all(
      Array.from({ length: 20 }, async (_, index) => {
        const response = await fetch(`${index % 2 ? first : stage.cluster.url}/v1/runs`, {
          method: 'POST',
          headers: { authorization: `Bearer ${stage.owner.key}`, 'idempotency-key': 'race' },
          body: JSON.stringify({ agent: 'echo', input: 'once' }),
        });
        return `${response.status} ${response.headers.get('location')}`;
      }),
    );
    const rows = await stage.cluster.database.sql(`SELECT id FROM runs WHERE idempotency_key = 'race'`);
    expect(rows).toHaveLength(1);
    expect(new Set(answers)).toEqual(new Set([`202 /v1/runs/${rows[0].id}`]));
  });

  test('ignores the order of keys, and answers the Run as it is now', async () => {
    const run = await ok(submit('order', { input: 'x', metadata: { a: 1, b: { c: 2, d: 3 } } }));
    await stage.ended(run);
    const again = await ok(submit('order', { metadata: { b: { d: 3, c: 2 }, a: 1 }, input: 'x' }));
    expect(again).toMatchObject({ id: run.id, status: 'succeeded', output: { text: 'x' } });
  });

  test.each([{ input: 'y' }, { agent: 'held' }, { timeoutSeconds: 5 }, { metadata: { a: 1 } }])(
    'is refused with another body: %j',
    async (change) => {
      await ok(submit('reused', { input: 'x' }));
      const { body } = await submit('reused', { input: 'x', ...change }).expect(422);
      expect(body.code).toBe('idempotency_key_reused');
    },
  );

  test('belongs to its Principal', async () => {
    const other = await stage.member('member');
    const mine = await ok(submit('shared', { input: 'x' }));
    const theirs = await ok(submit('shared', { input: 'x' }, other));
    expect(theirs.id).not.toBe(mine.id);
    expect(theirs.scope.principalId).toBe(other.principalId);
  });

  test('is not used up by a refused request', async () => {
    await submit('refused', { agent: 'nobody', input: 'x' }).expect(404);
    expect((await ok(submit('refused', { input: 'x' }))).status).toBe('queued');
  });
});

test('lists filter, and page newest first without a gap or a repeat while Runs arrive', async () => {
  const member = await stage.member('member');
  const echoed = [];
  for (const input of ['a', 'b', 'c', 'd']) echoed.unshift(await stage.echo(input, member));
  const { run: held } = await stage.start(member);
  const list = (query: object) =>
    ok(stage.owner.get('/v1/runs').query({ principalId: member.principalId, ...query }));
  const ids = (runs: any[]) => runs.map(({ id }) => id);

  expect(ids((await list({ status: 'running' })).data)).toEqual([held.id]);
  expect(ids((await list({ agent: 'echo' })).data)).toEqual(ids(echoed));
  expect(await list({ agent: 'held', status: 'succeeded' })).toEqual({ data: [], nextCursor: null });
  const between = await list({ createdAfter: echoed[3].createdAt, createdBefore: echoed[0].createdAt });
  expect(ids(between.data)).toEqual(ids(echoed.slice(1, 3)));

  const pages = [];
  for (let cursor; cursor !== null;) {
    const page: any = await list({ limit: 2, cursor });
    pages.push(ids(page.data));
    cursor = page.nextCursor;
    await stage.echo('newer', member);
  }
  expect(pages).toEqual([ids([held, echoed[0]]), ids(echoed.slice(1, 3)), ids(echoed.slice(3))]);
});

test("a Run's content is for its Principal and for holders of runs/read-all", async () => {
  const [author, peer, admin] = await Promise.all(['member', 'member', 'admin'].map((r) => stage.member(r)));
  const answered = await stage.echo('private words', author, { metadata: { note: 'private note' } });
  const { run: failed, request } = await stage.start(author);
  request.reply.error(400, 'private quotation');
  await stage.ended(failed, author);

  const seenBy = async (caller: Caller) =>
    JSON.stringify([
      await stage.read(answered, caller),
      await stage.read(failed, caller),
      await ok(caller.get('/v1/runs').query({ principalId: author!.principalId })),
    ]);
  for (const reader of [author!, admin!]) {
    expect(await seenBy(reader)).toMatch(/private words.*private note.*private quotation/);
    await reader.get(`/v1/runs/${answered.id}/events`).expect(200);
  }
  expect(await seenBy(peer!)).not.toMatch(/private (words|note|quotation)|prompt-/);
  expect(await stage.read(failed, peer)).toMatchObject({
    status: 'failed',
    error: { code: 'model_rejected' },
  });
  await peer!.get(`/v1/runs/${answered.id}/events`).expect(403);
  await peer!.post(`/v1/runs/${answered.id}/retry`).expect(403);
});

describe('retrying', () => {
  test("makes a new Run of the same request under the caller's own scope", async () => {
    const member = await stage.member('member');
    const { run, request } = await stage.start(member, { metadata: { a: 1 }, timeoutSeconds: 77 });
    expect((await member.post(`/v1/runs/${run.id}/retry`).expect(409)).body.code).toBe('run_not_finished');
    request.reply.error(400);
    await stage.ended(run);

    const retry = () => stage.owner.post(`/v1/runs/${run.id}/retry`).set('idempotency-key', 'retry');
    const { body: again } = await retry().expect(202);
    expect(again).toMatchObject({
      retryOf: run.id,
      input: run.input,
      metadata: { a: 1 },
      timeoutSeconds: 77,
      scope: { principalId: stage.owner.principalId },
    });
    expect((await ok(retry())).id).toBe(again.id);
    (await stage.request(run, 2)).reply.text('Fine.').finish();
    expect((await stage.ended(again)).status).toBe('succeeded');
    expect((await stage.read(run)).status).toBe('failed');
  });
});

describe('a Run that goes wrong', () => {
  test.concurrent('times out, and its model connection closes', async () => {
    const { run, request } = await stage.start(stage.owner, { timeoutSeconds: 2 });
    expect(await stage.ended(run)).toMatchObject({ status: 'failed', error: { code: 'timed_out' } });
    await request.whenClosed;
  });

  test.concurrent('waits out a 429 for its Retry-After, then succeeds', async () => {
    const { run, request } = await stage.start();
    const refusedAt = Date.now();
    request.reply.error(429, 'Slow down', { 'retry-after': '1' });
    const second = await stage.request(run, 2);
    expect(second.receivedAt - refusedAt).toBeGreaterThanOrEqual(1000);
    second.reply.text('Done.').finish();
    expect(await stage.ended(run)).toMatchObject({ status: 'succeeded', attempt: 1 });
  });

  test.concurrent('drops the text of a stream that was cut', async () => {
    const { run, request } = await stage.start();
    request.reply.text('Half').cut();
    (await stage.request(run, 2)).reply.text('Whole').finish();
    await using events = await stage.owner.events(run.id);
    const all = await events.all();
    expect(textOf(all)).toBe('Whole');
    expect(all.at(-1)!.data.output.text).toBe('Whole');
  });

  test.concurrent.each([
    ['model_rejected', 401, { error: { message: `Wrong key ${MODEL_KEY}\0\ud800` } }, {}],
    ['model_rejected', 307, '', { location: '/v1/chat/completions' }],
    ['model_unavailable', 503, '', { 'retry-after': '3600' }],
    ['model_invalid_response', 200, '<html>', { 'content-type': 'text/html' }],
  ])('fails with %s on a %i', async (code, status, body, headers) => {
    const { run, request } = await stage.start();
    request.reply.send(status, body, headers);
    const ended = await stage.ended(run);
    expect(ended).toMatchObject({ status: 'failed', output: null, error: { code } });
    expect(ended.error.message).not.toContain(MODEL_KEY);
    expect(stage.requests(run)).toHaveLength(1);
  });
});

test('logs carry the request, Run and Workspace ids, and no prompt, answer, key or Secret', async () => {
  const { cluster, owner } = stage;
  await ok(owner.put('/v1/secrets/logged', { value: 'unloggable-secret' }));
  await owner.post('/v1/runs', '{"input": unloggable-json').expect(400);
  await cluster.as('amb_unloggable').get('/v1/runs?agent=unloggable-query').expect(401);
  await stage.echo('unloggable-answer');
  const { body: run, headers } = await owner.post('/v1/runs', { agent: 'held', input: 'unloggable-prompt' });
  (await stage.request(run)).reply.error(400, 'Refused: unloggable-prompt');

  const ids = { runId: run.id, workspaceId: owner.workspaceId };
  const [worker] = cluster.workers;
  expect(await waitFor(() => cluster.api.logs.find(({ runId }) => runId === run.id))).toMatchObject({
    ...ids,
    requestId: headers['x-request-id'],
    status: 202,
  });
  expect(await waitFor(() => worker!.logs.find(({ runId }) => runId === run.id))).toMatchObject({
    ...ids,
    code: 'model_rejected',
  });
  const written = [cluster.api, worker!].map(({ stdout, stderr }) => stdout + stderr).join();
  for (const hidden of ['unloggable', 'prompt-', MODEL_KEY, owner.key, cluster.database.secretKey]) {
    expect(written).not.toContain(hidden);
  }
});

test('by default a worker refuses a loopback Provider, for Runs and for probes', async () => {
  await stage.stopWorkers('SIGKILL');
  await stage.cluster.startWorker({ AMBIT_EGRESS_ALLOW: undefined });
  const probes = stage.model.probes.length;

  const run = await stage.submit();
  expect(await stage.ended(run)).toMatchObject({ status: 'failed', error: { code: 'egress_refused' } });
  await ok(stage.owner.put('/v1/agents/new', { instructions: '', model: { provider: 'held', name: 'x' } }));
  const { status } = await waitFor(async () => {
    const deployment = await ok(stage.owner.get('/v1/agents/new/deployment'));
    return deployment.status.phase === 'failed' && deployment;
  });
  expect(status.conditions).toMatchObject([{ status: false, reason: 'EgressRefused' }]);
  expect(stage.requests(run)).toEqual([]);
  expect(stage.model.probes).toHaveLength(probes);
});
