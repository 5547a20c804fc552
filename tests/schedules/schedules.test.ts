import { LIMITS } from '@ambit/contracts';
import { ok, startCluster, waitFor, type Caller, type Cluster } from '../harness/index.ts';
import { startModelServer } from '../harness/model-server.ts';

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster({ queue: 'redis', workers: 2 });
});
afterAll(() => cluster[Symbol.asyncDispose]());

const PATH = '/v1/schedules/job';
const HOURLY = { agent: 'main', input: 'private prompt', metadata: { note: 'private' }, every: '1h' };

async function scene(modelUrl?: string) {
  const workspace = await cluster.newWorkspace();
  const { owner } = workspace;
  const [author] = await Promise.all([
    cluster.newMember(workspace, 'admin'),
    cluster.deployAgent(owner, 'main', { modelUrl }),
  ]);
  const sql = (text: string) => cluster.database.sql(text, [workspace.id]);
  return {
    workspace,
    owner,
    author,
    sql,
    /** As if the schedule's time had come this long ago. */
    makeDue: (ago = '0 s') =>
      sql(`UPDATE schedules SET next_at = now() - interval '${ago}' WHERE workspace_id = $1`),
    custom: async (...permissions: string[]) => {
      await ok(owner.put(`/v1/workspaces/${workspace.id}/roles/custom`, { permissions }));
      return cluster.newMember(workspace, 'custom');
    },
  };
}

const firings = (as: Caller, count: number, path = PATH) =>
  waitFor(async () => {
    const { data } = await ok(as.get(`${path}/firings`));
    return data.length >= count && data;
  });
const finished = (as: Caller, id: string) => ok(as.get(`/v1/runs/${id}`).set('prefer', 'wait=30'));
const runsOf = async (as: Caller) => (await ok(as.get('/v1/runs?limit=200'))).data;

test('each instant gives one Run, as the owner, with two workers and through an emptied Redis', async () => {
  const { owner, author } = await scene();
  await ok(author.put(PATH, { ...HOURLY, every: '1s', overlap: 'allow' }));
  await firings(owner, 1);
  await cluster.redis!.flush();
  await firings(owner, 3);
  expect(await ok(owner.post(`${PATH}/pause`))).toMatchObject({ status: 'paused', nextAt: null });

  const history = await waitFor(async () => {
    const [all, runs] = [await firings(owner, 3), await runsOf(owner)];
    expect(all.map(({ runId }) => runId).sort()).toEqual(runs.map(({ id }) => id).sort());
    return all;
  });
  expect(new Set(history.map(({ dueAt }) => dueAt)).size).toBe(history.length);
  expect(await finished(owner, history[0].runId)).toMatchObject({
    status: 'succeeded',
    input: HOURLY.input,
    scope: { principalId: author.principalId },
  });
});

test('a firing that is repeated after a crash finds its Run, and a one-off completes', async () => {
  const { owner, sql } = await scene();
  const spec = { agent: 'main', input: 'Hi', at: new Date().toISOString() };
  await ok(owner.put(PATH, spec));
  const [first] = await firings(owner, 1);
  await sql(`WITH lost AS (DELETE FROM schedule_firings WHERE workspace_id = $1)
    UPDATE schedules SET next_at = '${spec.at}', begun = true WHERE workspace_id = $1`);

  expect(await firings(owner, 1)).toMatchObject([{ dueAt: spec.at, runId: first.runId }]);
  expect(await ok(owner.put(PATH, { ...spec, input: 'Edited' }))).toMatchObject({
    status: 'completed',
    nextAt: null,
  });
  expect(await runsOf(owner)).toHaveLength(1);
});

test('an edit after a crash in mid-firing leaves the instant in the history, and fires it no more', async () => {
  const { owner, author, sql } = await scene();
  const spec = { agent: 'main', input: 'Hi', at: new Date().toISOString() };
  const crash = (at: string) =>
    sql(`WITH lost AS (DELETE FROM schedule_firings WHERE workspace_id = $1)
    UPDATE schedules SET next_at = '${at}', begun = true, held_until = now() + interval '1 h' WHERE workspace_id = $1`);
  await ok(author.put(PATH, spec));
  const [{ runId }] = await firings(owner, 1);

  await crash(spec.at);
  const respelled = await ok(owner.put(PATH, { ...spec, at: spec.at.replace('Z', '+00:00') }));
  expect(respelled.status).toBe('completed');
  expect((await ok(owner.get(`${PATH}/firings`))).data).toMatchObject([{ dueAt: spec.at, runId }]);

  const dueAt = '2020-01-01T00:00:00.000Z';
  await crash(dueAt);
  await ok(owner.put(PATH, HOURLY));
  expect((await ok(owner.get(`${PATH}/firings`))).data).toMatchObject([{ dueAt, reason: 'interrupted' }]);
  expect(await runsOf(owner)).toHaveLength(1);
});

test('missed firings give one Run or none, and a refusal is in the history', async () => {
  const { owner, makeDue } = await scene();
  await cluster.deployAgent(owner, 'stopped');
  await ok(owner.patch('/v1/agents/stopped/deployment', { state: 'stopped' }));
  await ok(owner.put(PATH, HOURLY));
  await ok(owner.put(`${PATH}-skip`, { ...HOURLY, missed: 'skip' }));
  await ok(owner.put(`${PATH}-stopped`, { ...HOURLY, agent: 'stopped' }));
  await makeDue('5.5 hours');

  expect(await firings(owner, 1)).toMatchObject([{ runId: expect.any(String), reason: null }]);
  expect(await firings(owner, 1, `${PATH}-skip`)).toMatchObject([{ runId: null, reason: 'missed' }]);
  expect(await firings(owner, 1, `${PATH}-stopped`)).toMatchObject([{ reason: 'deployment_stopped' }]);
  const [{ dueAt }] = await firings(owner, 1);
  for (const { nextAt } of (await ok(owner.get('/v1/schedules'))).data)
    expect(Date.parse(nextAt) - Date.parse(dueAt)).toBe(6 * 3_600_000);
});

test('a firing is skipped while the last Run is unfinished', async () => {
  await using model = await startModelServer();
  model.respond(() => {});
  const { owner } = await scene(model.url);
  await ok(owner.put(PATH, { ...HOURLY, every: '1s' }));
  const [second, first] = (await firings(owner, 2)).slice(-2);
  expect(second).toMatchObject({ runId: null, reason: 'overlap' });
  await ok(owner.post(`/v1/runs/${first.runId}/cancel`));
  await waitFor(async () => (await runsOf(owner)).length === 2);
  await ok(owner.delete(PATH));
});

describe('when the owner loses authority', () => {
  test('it is suspended at once and audited, and only adoption revives it', async () => {
    const { owner, author, makeDue } = await scene();
    await ok(author.put(PATH, HOURLY));
    for (const status of ['disabled', 'active'])
      await ok(cluster.admin.patch(`/v1/principals/${author.principalId}`, { status }));

    expect(await ok(author.get(PATH))).toMatchObject({
      status: 'suspended',
      suspension: { reason: 'principal_disabled' },
      nextAt: null,
    });
    await author.post(`${PATH}/resume`).expect(409);
    const audit = await ok(owner.get('/v1/audit-events?action=schedule.suspend'));
    expect(audit.data).toMatchObject([{ target: { id: 'job' }, reason: 'principal_disabled' }]);

    expect(await ok(owner.post(`${PATH}/adopt`))).toMatchObject({ status: 'active', suspension: null });
    await makeDue();
    const [{ runId }] = await firings(owner, 1);
    expect((await finished(owner, runId)).scope.principalId).toBe(owner.principalId);
  });

  test('unannounced, restoring it does not revive the schedule', async () => {
    const { owner, author, sql } = await scene();
    await ok(author.put(PATH, HOURLY));
    await sql(`UPDATE memberships SET role = 'viewer' WHERE workspace_id = $1 AND role = 'admin'`);
    await ok(
      owner.put(`/v1/workspaces/${owner.workspaceId}/members/${author.principalId}`, { role: 'admin' }),
    );
    expect((await ok(owner.get(PATH))).status).toBe('suspended');
  });

  test('unannounced, the firing finds out. A key that only expired changes nothing', async () => {
    const { owner, author, sql, makeDue } = await scene();
    await ok(author.put(PATH, HOURLY));
    const setKey = (column: string) =>
      sql(`UPDATE api_keys SET ${column} = now() WHERE workspace_id = $1 AND id = '${author.keyId}'`);
    await setKey('expires_at');
    await makeDue();
    expect(await firings(owner, 1)).toMatchObject([{ reason: null }]);

    await makeDue('-1 s');
    await setKey('revoked_at');
    await waitFor(async () => (await ok(owner.get(PATH))).suspension?.reason === 'credential_revoked');
    expect((await firings(owner, 1)).filter(({ runId }) => runId)).toHaveLength(1);
    expect(await runsOf(owner)).toHaveLength(1);
  });
});

test("nobody else's hand leaves it running as the owner", async () => {
  const { owner, author, custom } = await scene();
  await ok(author.put(PATH, HOURLY));
  const ownerOf = async (request) => (await ok(request)).owner.principalId;

  expect(await ownerOf(owner.put(PATH, HOURLY))).toBe(author.principalId);
  const run = await ok(owner.post(`${PATH}/run`));
  expect(run.scope.principalId).toBe(owner.principalId);
  expect(await firings(owner, 1)).toMatchObject([{ dueAt: null, runId: run.id }]);

  const editor = await custom('resources/read', 'resources/write', 'runs/execute');
  expect((await ok(editor.get(PATH))).input).toBeNull();
  expect((await editor.get('/v1/schedules').expect(200)).text).not.toContain('private');
  await editor.post(`${PATH}/run`).expect(403);
  await editor.post(`${PATH}/adopt`).expect(403);
  await ok(editor.post(`${PATH}/pause`));
  expect(await ownerOf(editor.post(`${PATH}/resume`))).toBe(author.principalId);
  await ok(author.post(`${PATH}/pause`));
  await ok(editor.post(`${PATH}/pause`));
  await editor.post(`${PATH}/resume`).expect(403);

  expect(await ownerOf(editor.put(PATH, { ...HOURLY, input: 'Mine' }))).toBe(editor.principalId);
  await editor.post(`${PATH}/adopt`, { principalId: author.principalId }).expect(403);
});

test('handed to a service that its author may manage, it outlives the author', async () => {
  const { workspace, owner, author, makeDue } = await scene();
  await ok(author.put(PATH, HOURLY));
  const [service, viewer] = await Promise.all([
    cluster.newMember(workspace, 'member'),
    cluster.newMember(workspace, 'viewer'),
  ]);
  const user = await ok(
    cluster.admin.post('/v1/principals', { tenantId: workspace.tenantId, kind: 'user', displayName: 'Ann' }),
  );
  await ok(owner.put(`/v1/workspaces/${workspace.id}/members/${user.id}`, { role: 'member' }));
  const handTo = (principalId: string) => author.post(`${PATH}/adopt`, { principalId });

  await handTo(owner.principalId).expect(403);
  for (const id of [viewer.principalId, user.id, cluster.admin.principalId]) await handTo(id).expect(400);
  expect((await ok(handTo(service.principalId))).owner).toEqual({
    principalId: service.principalId,
    apiKeyId: null,
  });

  await ok(cluster.admin.patch(`/v1/principals/${author.principalId}`, { status: 'disabled' }));
  await makeDue();
  const [{ runId }] = await firings(owner, 1);
  expect(await finished(owner, runId)).toMatchObject({
    status: 'succeeded',
    scope: { principalId: service.principalId },
  });
});

test('it is handed only to a service that the caller could make a lasting key for', async () => {
  const { workspace, owner, author, sql } = await scene();
  await ok(author.put(PATH, HOURLY));
  const { principalId } = await cluster.newMember(workspace, 'member');
  const other = await ok(
    cluster.admin.post('/v1/workspaces', { tenantId: workspace.tenantId, name: 'other' }),
  );
  const membership = `/v1/workspaces/${other.id}/members/${principalId}`;
  const statuses = async (as: Caller) => [
    (await as.post('/v1/api-keys', { principalId, workspaceId: workspace.id, name: 'key' })).status,
    (await as.post(`${PATH}/adopt`, { principalId })).status,
  ];

  await ok(cluster.admin.put(membership, { role: 'member' }));
  expect(await statuses(author)).toEqual([403, 403]);
  await ok(cluster.admin.delete(membership));
  await sql(
    `UPDATE api_keys SET expires_at = now() + interval '1 h' WHERE workspace_id = $1 AND id = '${author.keyId}'`,
  );
  expect(await statuses(author)).toEqual([403, 403]);
  expect(await statuses(owner)).toEqual([201, 200]);
});

test('an interval keeps its instants when it is respelled or paused', async () => {
  const { owner } = await scene();
  const { nextAt } = await ok(owner.put(PATH, { ...HOURLY, every: 5400 }));
  for (const every of ['90m', '1h30m', 'PT1H30M'])
    expect(await ok(owner.put(PATH, { ...HOURLY, every }))).toMatchObject({ every, nextAt });
  await ok(owner.post(`${PATH}/pause`));
  expect((await ok(owner.get(`${PATH}/preview?count=2`))).instants).toEqual([
    nextAt,
    new Date(Date.parse(nextAt) + 5_400_000).toISOString(),
  ]);
  expect((await ok(owner.get(`${PATH}/preview?after=9999-12-31T23:59:59.999Z`))).instants).toEqual([]);
});

test('it previews in its time zone, and refuses a bad field by name', async () => {
  const { owner } = await scene();
  const daily = { agent: 'main', input: 'Hi', cron: '30 1 * * *', timeZone: 'America/New_York' };
  await ok(owner.put(PATH, daily));
  expect((await ok(owner.get(`${PATH}/preview?count=2&after=2027-11-07T00:00:00Z`))).instants).toEqual([
    '2027-11-07T05:30:00.000Z',
    '2027-11-08T06:30:00.000Z',
  ]);

  const bad = [
    ...['61 * * * *', '* * * * * *', '0 0 30 2 *', '2040-01-01T00:00:00', 'daily'].map((cron) => ({ cron })),
    { timeZone: 'Mars/Olympus' },
    { timeZone: '+01:00' },
    { timeZone: 'BST' },
    { every: '1h' },
    { cron: undefined },
    ...['0s', '', '15', 'P1M', 'PT', '9999d', 0, -1, 1.5, true].map((every) => ({ every, cron: undefined })),
    { at: '2001-01-01T00:00:00Z', cron: undefined },
    { agent: 'nobody' },
    { input: 'x'.repeat(300_000) },
    { principalId: owner.principalId },
  ];
  for (const change of bad) {
    const { body } = await owner.put(PATH, { ...daily, ...change }).expect(400);
    expect(body.errors[0].field).toBe(Object.keys(change)[0]);
  }
});

test('one schedule too many is refused, until another is deleted', async () => {
  const { owner, sql } = await scene();
  await ok(owner.put(PATH, HOURLY));
  await sql(
    `UPDATE schedule_counts SET schedules = schedules + ${LIMITS.schedules - 2} WHERE workspace_id = $1`,
  );
  const answers = await Promise.all([1, 2, 3].map((n) => owner.put(PATH + n, HOURLY)));
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 409, 409]);
  expect(answers.find(({ status }) => status === 409)!.body.detail).toMatch('at most 100000 schedules');
  expect((await ok(owner.get('/v1/schedules'))).data).toHaveLength(2);

  await owner.put(PATH, { ...HOURLY, every: '2h' }).expect(200);
  await owner.delete(PATH).expect(204);
  await owner.put(`${PATH}4`, HOURLY).expect(201);
});
