import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { LIMITS } from '@ambit/contracts';
import { runToRest, say, useStage } from '../acting/stage.ts';
import { ok, waitFor, type Caller } from '../harness/index.ts';
import { hold } from '../harness/model-server.ts';

const stage = useStage({ env: { AMBIT_OPEN_STREAMS: '4', AMBIT_BODY_BUFFER_MIB: '16' } });

/** Sends the headers of a submission, and leaves its body to the test. */
function begin(as: Caller, headers: Record<string, string | number> = {}) {
  const outgoing = request(`${stage.cluster.url}/v1/runs`, {
    method: 'POST',
    agent: false,
    headers: { authorization: `Bearer ${as.key}`, connection: 'keep-alive', ...headers },
  });
  outgoing.on('error', () => {}).flushHeaders();
  const answer = async () => {
    const [response] = (await once(outgoing, 'response')) as [IncomingMessage];
    return { status: response.statusCode, body: await json(response) };
  };
  return Object.assign(outgoing, { answer, [Symbol.dispose]: () => void outgoing.destroy() });
}

function expectTooMany({ status, headers, body }, detail: RegExp) {
  expect([status, headers['retry-after'], body.code]).toEqual([429, '1', 'too_many_requests']);
  expect(body.detail).toMatch(detail);
}

test('an oversized body is refused before it has been sent', async () => {
  const { owner } = await stage.cluster.newWorkspace();
  const refused = { status: 413, body: { code: 'body_too_large' } };
  using declared = begin(owner, { 'content-length': LIMITS.bodyBytes + 1, expect: '100-continue' });
  let invited = false;
  declared.on('continue', () => (invited = true));
  expect(await declared.answer()).toMatchObject(refused);
  expect(invited).toBe(false);

  const endless = Buffer.alloc(LIMITS.bodyBytes + 1, ' ');
  using chunked = begin(owner);
  chunked.write(endless);
  expect(await chunked.answer()).toMatchObject(refused);
  using compressed = begin(owner, { 'content-encoding': 'gzip' });
  compressed.write(gzipSync(endless));
  expect(await compressed.answer()).toMatchObject(refused);
});

test('a body of very many values is refused unparsed, and one of many is checked up to its first fault', async () => {
  const { owner } = await stage.cluster.newWorkspace();
  const submit = (parts: number) =>
    owner.post('/v1/runs', { agent: 'a', input: [{ role: 'user', content: Array(parts).fill(0) }] });
  await submit(LIMITS.bodyValues).expect(413);
  expect((await submit(LIMITS.bodyValues - 10).expect(400)).body.errors).toHaveLength(1);
  expect((await submit(3).expect(400)).body.errors).toHaveLength(3);
});

test("uploads fill their Workspace's share of the buffer and no one else's, and give it back", async () => {
  const [{ owner }, other] = [await stage.scene(), await stage.scene()];
  const large = { agent: 'main', input: 'x'.repeat(100_000) };
  {
    using upload = begin(owner, { 'content-length': LIMITS.bodyBytes, expect: '100-continue' });
    await once(upload, 'continue');
    expectTooMany(await owner.post('/v1/runs', large), /Workspace.*bytes/);
    await owner.post('/v1/runs', { agent: 'main', input: 'Small' }).expect(202);
    await other.owner.post('/v1/runs', large).expect(202);
  }
  await waitFor(() => owner.post('/v1/runs', large).expect(202));
});

test('a Tenant cannot take the whole buffer by having more Workspaces', async () => {
  const first = await stage.cluster.newWorkspace();
  const second = await stage.cluster.newWorkspace({ tenantId: first.tenantId });
  const announce = (bytes: number) => ({ 'content-length': bytes, expect: '100-continue' });
  using half = begin(first.owner, announce(LIMITS.bodyBytes));
  using quarter = begin(second.owner, announce(LIMITS.bodyBytes / 2));
  await Promise.all([once(half, 'continue'), once(quarter, 'continue')]);
  const large = { metadata: { padding: 'x'.repeat(100_000) } };
  expectTooMany(await second.owner.post('/v1/threads', large), /Tenant.*bytes/);
  await (await stage.cluster.newWorkspace()).owner.post('/v1/threads', large).expect(400);
});

test("large answers that are left unread fill their Workspace's share of the buffer", async () => {
  const { owner, model } = await stage.scene();
  model.respond(say('Hi'));
  const { id } = await runToRest(owner, { agent: 'main', input: 'x'.repeat(7_500_000) });
  const path = `/v1/runs/${id}`;
  const unread = request(stage.cluster.url + path, {
    agent: false,
    headers: { authorization: `Bearer ${owner.key}` },
  });
  const [response] = (await once(unread.end(), 'response')) as [IncomingMessage];
  expectTooMany(await owner.get(path), /Workspace.*bytes/);
  await owner.get('/v1/me').expect(200);
  expect(await json(response)).toMatchObject({ id });
  await waitFor(() => owner.get(path).expect(200));
});

test('streams and long polls are limited for a Workspace and for the process', async () => {
  async function reader() {
    const { owner, model } = await stage.scene();
    model.respond(hold);
    const { id } = await ok(owner.post('/v1/runs', { agent: 'main', input: 'Hi' }));
    return { owner, id, open: () => owner.events(id), again: () => owner.get(`/v1/runs/${id}/events`) };
  }
  const [first, second, third] = [await reader(), await reader(), await reader()];
  await using streams = new AsyncDisposableStack();
  for (const { open } of [first, first]) streams.use(await open());
  expectTooMany(await first.again(), /Workspace.*2 open streams/);
  expectTooMany(
    await first.owner.post('/v1/runs', { agent: 'main', input: 'Hi' }).set('prefer', 'wait=5'),
    /streams/,
  );
  expect((await ok(first.owner.get('/v1/runs'))).data).toHaveLength(1);

  for (const { open } of [second, second]) streams.use(await open());
  expectTooMany(await third.again(), /server/);
  await ok(first.owner.post(`/v1/runs/${first.id}/cancel`));
  streams.use(await waitFor(third.open));
});

test('a credential past its rate is refused without the database, and holds up no other', async () => {
  const { cluster } = stage;
  const workspace = await cluster.newWorkspace();
  const other = await cluster.newMember(workspace, 'viewer');
  await cluster.startApi({ AMBIT_REQUESTS_PER_SECOND: '1' });
  const me = () => workspace.owner.get('/v1/me');
  expectTooMany(await waitFor(() => me().expect(429), { intervalMs: 0 }), /1 requests a second/);
  await other.get('/v1/me').expect(200);
  await waitFor(() => me().expect(200));

  // The bucket is empty again for a second. The database would now say 401.
  await cluster.database.sql('DELETE FROM api_keys WHERE id = $1', [workspace.owner.keyId]);
  await me().expect(429);
  await waitFor(() => me().expect(401));
});
