import { randomBytes } from 'node:crypto';
import { LIMITS, WebhookEventType } from '@ambit/contracts';
import { Webhook } from 'standardwebhooks';
import { call, runToRest, say, useStage } from '../acting/stage.ts';
import { ok, waitFor, type Caller } from '../harness/index.ts';
import { startReceiver } from '../harness/receiver.ts';

const stage = useStage({ workers: 2 });
const PATH = '/v1/webhooks/hook';
const SECRET = `whsec_${randomBytes(24).toString('base64')}`;
const RUN = { agent: 'main', input: 'private prompt' };

async function hook(
  as: Caller,
  url: string,
  { name = 'hook', value = SECRET, events = ['run.finished'] } = {},
) {
  await ok(as.put(`/v1/secrets/${name}`, { value }));
  return ok(as.put(`/v1/webhooks/${name}`, { url, events, secret: name }));
}

async function scene() {
  const workspace = await stage.cluster.newWorkspace();
  const { owner } = workspace;
  const [author] = await Promise.all([
    stage.cluster.newMember(workspace, 'admin'),
    stage.cluster.deployAgent(owner, 'main'),
  ]);
  return { owner, author, sql: (text: string) => stage.cluster.database.sql(text, [workspace.id]) };
}

const log = async (as: Caller, path = PATH) => (await ok(as.get(`${path}/deliveries`))).data;
const logShows = (as: Caller, expected: object[], path = PATH) =>
  waitFor(async () => {
    const deliveries = await log(as, path);
    expect(deliveries).toMatchObject(expected);
    return deliveries;
  });

test('every kind of event arrives, verifies with either form of Secret, and holds no content', async () => {
  await using receiver = await startReceiver();
  const { owner, model, workspace } = await stage.scene(
    { pay: {} },
    { tools: [{ name: 'pay', approval: true }] },
  );
  const events = WebhookEventType.options;
  await hook(owner, `${receiver.url}/encoded`, { events });
  await hook(owner, `${receiver.url}/plain?a=b`, { name: 'plain', value: 'pässword', events });
  const author = await stage.cluster.newMember(workspace, 'admin');

  model.respond(say('private output'), call(['pay', { to: 'private\0' }]), call(['pay']));
  const succeeded = await runToRest(owner, RUN);
  const cancelled = await runToRest(owner, RUN);
  await ok(owner.post(`/v1/runs/${cancelled.id}/cancel`));
  const denied = await runToRest(author, RUN);
  await ok(author.put('/v1/schedules/job', { ...RUN, every: '1d' }));
  await ok(owner.delete(`/v1/api-keys/${author.keyId}`));
  await ok(owner.patch('/v1/agents/main/deployment', { state: 'stopped' }));

  const expected = [
    { type: 'run.finished', data: { runId: succeeded.id, status: 'succeeded', errorCode: null } },
    { type: 'approval.requested', data: { runId: cancelled.id } },
    { type: 'run.finished', data: { runId: cancelled.id, status: 'cancelled' } },
    { type: 'approval.requested', data: { runId: denied.id } },
    { type: 'run.finished', data: { runId: denied.id, errorCode: 'credential_revoked' } },
    { type: 'schedule.suspended', data: { schedule: 'job', reason: 'credential_revoked' } },
    { type: 'deployment.changed', data: { agent: 'main', phase: 'stopped' } },
  ];
  const deliveries = await logShows(
    owner,
    expected.map((event) => ({ event, status: 'succeeded' })).toReversed(),
  );
  await waitFor(() => receiver.received.length === 2 * expected.length);

  const verified = (path: string, verifier: Webhook) =>
    receiver.received
      .filter((one) => one.path === path)
      .map(({ body, headers }) => verifier.verify(body, headers));
  const logged = expect.arrayContaining(deliveries.map(({ event }) => event));
  expect(verified('/encoded', new Webhook(SECRET))).toEqual(logged);
  expect(verified('/plain?a=b', new Webhook(Buffer.from('pässword').toString('base64')))).toEqual(logged);
  expect(() => verified('/plain?a=b', new Webhook(SECRET))).toThrow(/signature/);
  expect(JSON.stringify(receiver.received)).not.toContain('private');
});

test('a failure is retried under one id, given up at last, and redelivered on request', async () => {
  let status = 307;
  await using receiver = await startReceiver(() => status);
  const { owner, sql } = await scene();
  await hook(owner, receiver.url);
  await runToRest(owner, RUN);
  const [{ id }] = await logShows(owner, [{ status: 'pending', responseStatus: 307 }]);
  await sql('UPDATE webhook_deliveries SET failures = 19 WHERE workspace_id = $1');
  await logShows(owner, [{ status: 'failed', nextAttemptAt: null }]);

  status = 200;
  await owner.post(`${PATH}/deliveries/${id}/redeliver`).expect(202);
  await logShows(owner, [{ status: 'succeeded', error: null }]);
  expect(receiver.received.length).toBeGreaterThanOrEqual(3);
  expect(new Set(receiver.received.map(({ path, headers }) => path + headers['webhook-id']))).toEqual(
    new Set([`/${id}`]),
  );
});

test('a corrected URL gets what is pending without waiting out the pause', async () => {
  await using receiver = await startReceiver(({ path }) => (path === '/wrong' ? 404 : 200));
  const { owner, sql } = await scene();
  await hook(owner, `${receiver.url}/wrong`);
  await runToRest(owner, RUN);
  await waitFor(async () => {
    const paused = await sql(`UPDATE webhook_deliveries SET wake_at = now() + interval '6 h'
      WHERE workspace_id = $1 AND NOT leased RETURNING id`);
    return paused.length > 0;
  });
  await hook(owner, `${receiver.url}/right`);
  await logShows(owner, [{ status: 'succeeded' }]);
  expect(receiver.received.at(-1)!.path).toBe('/right');
});

test('an endpoint that hangs gets one request at a time, and delays no other', async () => {
  await using receiver = await startReceiver(({ path }) => (path === '/dead' ? undefined : 200));
  const { owner } = await scene();
  await hook(owner, `${receiver.url}/dead`);
  await hook(owner, `${receiver.url}/live`, { name: 'live' });
  await Promise.all(Array.from({ length: 20 }, () => runToRest(owner, RUN)));
  await waitFor(() => receiver.received.filter(({ path }) => path === '/live').length === 20);

  const underWay = (await log(owner)).filter(({ attempts, error }) => attempts > 0 && error === null);
  expect(underWay.length).toBeLessThanOrEqual(1);
  await ok(owner.delete(PATH));
});

test('eight endpoints that hang together, each with a backlog, delay no other of their Tenant', async () => {
  await using receiver = await startReceiver(({ path }) => (path === '/dead' ? undefined : 200));
  const { owner, sql } = await scene();
  for (let n = 0; n < 8; n++) await hook(owner, `${receiver.url}/dead`, { name: `dead${n}` });
  await sql(`WITH hooks AS (UPDATE webhooks SET healthy = true WHERE workspace_id = $1 RETURNING id)
    INSERT INTO webhook_deliveries (workspace_id, webhook_id, type, data)
    SELECT $1, id, 'run.finished', '{}' FROM hooks, generate_series(1, 20)`);
  await waitFor(() => receiver.received.length >= 64);

  await hook(owner, `${receiver.url}/live`);
  await runToRest(owner, RUN);
  await logShows(owner, [{ status: 'succeeded' }]);
  expect(await sql('SELECT FROM webhook_deliveries WHERE workspace_id = $1 AND failures > 0')).toEqual([]);
  await sql('DELETE FROM webhooks WHERE workspace_id = $1');
});

test('a webhook goes with a log of several batches', async () => {
  await using receiver = await startReceiver();
  const { owner, sql } = await scene();
  await hook(owner, receiver.url);
  await sql(`INSERT INTO webhook_deliveries (workspace_id, webhook_id, type, data, status, wake_at)
    SELECT $1, id, 'run.finished', '{}', 'succeeded', NULL FROM webhooks, generate_series(1, 10001) WHERE workspace_id = $1`);
  await owner.delete(PATH).expect(204);
  await owner.get(PATH).expect(404);
  expect(await sql('SELECT FROM webhook_deliveries WHERE workspace_id = $1')).toEqual([]);
  expect((await ok(owner.get('/v1/audit-events?action=webhook.delete'))).data).toMatchObject([
    { details: { deliveries: 1, finished: true } },
    { details: { deliveries: 5000, finished: false } },
    { details: { deliveries: 5000, finished: false } },
  ]);
});

test('nothing goes out once the owner may not read Runs, until someone adopts it', async () => {
  await using receiver = await startReceiver();
  const { owner, author, sql } = await scene();
  await hook(author, receiver.url);
  await sql(`DELETE FROM memberships WHERE workspace_id = $1 AND role = 'admin'`);
  await runToRest(owner, RUN);
  const [{ id }] = await logShows(owner, [{ status: 'failed' }]);
  await ok(owner.put(`/v1/workspaces/${owner.workspaceId}/members/${author.principalId}`, { role: 'admin' }));

  expect(await ok(owner.get(PATH))).toMatchObject({
    status: 'suspended',
    suspension: { reason: 'permission_revoked' },
  });
  await runToRest(owner, RUN);
  await owner.post(`${PATH}/deliveries/${id}/redeliver`).expect(409);
  expect(receiver.received).toEqual([]);

  await ok(owner.post(`${PATH}/adopt`));
  await ok(owner.post(`${PATH}/deliveries/${id}/redeliver`));
  await logShows(owner, [{ id, status: 'succeeded' }]);
});

test('the log names a refused address and an unusable Secret', async () => {
  await using receiver = await startReceiver(undefined, '127.0.0.2');
  const { owner } = await scene();
  await hook(owner, receiver.url);
  await hook(owner, receiver.url, { name: 'garbled', value: 'whsec_not base64' });
  await runToRest(owner, RUN);
  await logShows(owner, [{ error: expect.stringContaining('AMBIT_EGRESS_ALLOW') }]);
  await logShows(owner, [{ error: expect.stringContaining('not base64') }], '/v1/webhooks/garbled');
  expect(receiver.received).toEqual([]);
});

test('a bad field is refused by name, and so is one webhook too many', async () => {
  await using receiver = await startReceiver();
  const { owner } = await stage.cluster.newWorkspace();
  const { url, events, secret } = await hook(owner, receiver.url);
  for (const change of [{ url: 'nowhere' }, { events: [] }, { secret: 'none' }]) {
    const { body } = await owner.put(PATH, { url, events, secret, ...change }).expect(400);
    expect(body.errors[0].field).toBe(Object.keys(change)[0]);
  }
  const more = Array.from({ length: LIMITS.webhooks }, (_, n) =>
    owner.put(PATH + n, { url, events, secret }),
  );
  expect((await Promise.all(more)).filter(({ status }) => status === 409)).toHaveLength(1);
});
