import { randomBytes } from 'node:crypto';
import { runToRest, useStage } from '../acting/stage.ts';
import { ok, waitFor } from '../harness/index.ts';
import { startReceiver } from '../harness/receiver.ts';

const stage = useStage({ env: { AMBIT_SWEEP_INTERVAL_SECONDS: '0.1' } });
const sql = (text: string, params?: unknown[]) => stage.cluster.database.sql(text, params);

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);
const idFrom = (at: Date) =>
  `${at.getTime().toString(16).padStart(12, '0')}7${randomBytes(10).toString('hex').slice(1)}`.replace(
    /(.{8})(.{4})(.{4})(.{4})/,
    '$1-$2-$3-$4-',
  );

/** Stores a copy of a Run as if it had been submitted long ago. */
async function oldCopy(runId: string, fields: object = {}): Promise<string> {
  const id = idFrom(daysAgo(40));
  await sql('INSERT INTO runs SELECT (json_populate_record(r, $2)).* FROM runs r WHERE id = $1', [
    runId,
    { id, created_at: daysAgo(40), finished_at: daysAgo(40), ...fields },
  ]);
  return id;
}

const manyOldCopies = (runId: string, count: number) =>
  sql(
    `INSERT INTO runs SELECT copy.* FROM runs r, generate_series(1, $2) n, json_populate_record(r, json_build_object(
      'id', '0100' || substr(md5(n || r.id::text), 5), 'finished_at', '2005-01-01')) copy WHERE r.id = $1`,
    [runId, count],
  );

const ids = async (table: string, workspaceId: string, column = 'id') =>
  (await sql(`SELECT ${column} AS id FROM ${table} WHERE workspace_id = $1 ORDER BY 1`, [workspaceId])).map(
    (row) => row.id,
  );

const passEnded = (workspaceId: string) =>
  waitFor(async () => {
    const due = await sql('SELECT FROM holdings WHERE workspace_id = $1 AND due_at <= now()', [workspaceId]);
    return due.length === 0;
  });

test('retention deletes what ended before its period, and nothing else', async () => {
  const [{ owner, workspace }, other] = [await stage.scene(), await stage.scene()];
  const recent = (await runToRest(owner, { agent: 'main', input: 'Hi' })).id;
  const elsewhere = await oldCopy((await runToRest(other.owner, { agent: 'main', input: 'Hi' })).id);
  const [noted, emptied, used] = [idFrom(daysAgo(42)), idFrom(daysAgo(41)), idFrom(daysAgo(40))];
  await sql('INSERT INTO threads SELECT $1, unnest($2::uuid[]), $3, false', [
    workspace.id,
    [noted, emptied, used],
    owner.principalId,
  ]);
  const fresh = (await ok(owner.post('/v1/threads', {}))).id;

  await sql(
    `INSERT INTO thread_messages SELECT $1, unnest($2::uuid[]), 9, $3, '[]', 0, unnest($4::timestamptz[])`,
    [workspace.id, [emptied, noted], owner.principalId, [daysAgo(40), daysAgo(1)]],
  );
  const expired = await oldCopy(recent, { thread_id: emptied, turn: 1 });
  await oldCopy(recent, { parent_id: expired, root_id: expired });
  const endedLately = await oldCopy(recent, { finished_at: daysAgo(29), thread_id: used, turn: 1 });
  const itsChild = await oldCopy(recent, { parent_id: endedLately, root_id: endedLately });
  const waiting = await oldCopy(recent, {
    status: 'waiting',
    stage: 'waiting',
    wake_at: 'infinity',
    finished_at: null,
  });
  await manyOldCopies(recent, 2500);

  const path = `/v1/workspaces/${workspace.id}`;
  expect((await ok(owner.get(path))).retentionDays).toBeNull();
  await owner.patch(path, { retentionDays: 0 }).expect(400);
  expect((await ok(owner.patch(path, { retentionDays: 30 }))).retentionDays).toBe(30);
  await passEnded(workspace.id);

  expect(new Set(await ids('runs', workspace.id))).toEqual(new Set([recent, endedLately, itsChild, waiting]));
  expect(await ids('threads', workspace.id)).toEqual([noted, used, fresh]);
  expect(await ids('runs', other.workspace.id)).toContain(elsewhere);
  const { data } = await ok(owner.get('/v1/audit-events?action=workspace.retain'));
  expect(data.length).toBeGreaterThanOrEqual(3);
  expect(data.reduce((sum, event) => sum + event.details.runs, 0)).toBe(2502);
  expect(data[0].actor).toMatchObject({ type: 'system', id: 'retain' });
});

test("a deleted Agent's Revisions and pins stay as long as a Run uses them", async () => {
  const { owner, workspace, deploy } = await stage.scene({ look: {} });
  const run = await runToRest(owner, { agent: 'main', input: 'Hi' });
  await deploy('main', { description: 'Second' });
  await deploy('kept');
  await deploy('kept', { description: 'Second' });
  await ok(owner.delete('/v1/agents/main'));
  async function left(retentionDays: number) {
    await ok(owner.patch(`/v1/workspaces/${workspace.id}`, { retentionDays }));
    await passEnded(workspace.id);
    return [await ids('revisions', workspace.id, 'number'), await ids('tool_pins', workspace.id, 'name')];
  }

  expect(await left(30)).toEqual([[1, 1, 2], ['look']]);
  await ok(owner.delete(`/v1/runs/${run.id}`));
  expect(await left(31)).toEqual([[1, 2], []]);
});

test('a deleted Workspace is gone at once, and workers purge it in batches', async () => {
  const { cluster } = stage;
  const [{ owner, workspace }, other] = [await stage.scene({ look: {} }), await stage.scene()];
  const kept = await runToRest(other.owner, { agent: 'main', input: 'Hi' });
  const { id: threadId } = await ok(owner.post('/v1/threads', {}));
  await runToRest(owner, { agent: 'main', input: 'Hi', threadId });
  await manyOldCopies((await runToRest(owner, { agent: 'main', input: 'Hi' })).id, 2500);
  await cluster.workers[0]!.stop();
  await ok(owner.put('/v1/schedules/job', { agent: 'main', input: 'Hi', every: '1s' }));
  await ok(owner.put('/v1/secrets/hook', { value: 'key' }));
  await using receiver = await startReceiver();
  await ok(owner.put('/v1/webhooks/hook', { url: receiver.url, events: ['run.finished'], secret: 'hook' }));
  await sql(`INSERT INTO webhook_deliveries (workspace_id, webhook_id, type, data)
    SELECT workspace_id, id, 'run.finished', '{}' FROM webhooks, generate_series(1, 2500)`);

  for (const path of [`/v1/workspaces/${workspace.id}`, `/v1/tenants/${workspace.tenantId}`]) {
    await ok(cluster.admin.patch(path, { status: 'disabled' }));
    await cluster.admin.delete(path).expect(204);
    await cluster.admin.get(path).expect(404);
    await owner.get('/v1/runs').expect(401);
  }
  expect(await ids('runs', workspace.id)).toHaveLength(2502);
  expect(await ids('webhook_deliveries', workspace.id)).toHaveLength(2500);

  await cluster.startWorker();
  await passEnded(workspace.id);
  const tables = await sql(`SELECT table_name FROM information_schema.columns
    WHERE table_schema = 'public' AND column_name = 'workspace_id' AND table_name <> 'audit_events'`);
  for (const { table_name: table } of tables)
    expect([table, await ids(table, workspace.id, 'workspace_id')]).toEqual([table, []]);
  expect(await ids('runs', other.workspace.id)).toEqual([kept.id]);
  const { data } = await ok(cluster.admin.get('/v1/audit-events?action=workspace.purge'));
  expect(data.length).toBeGreaterThanOrEqual(6);
  expect(receiver.received).toEqual([]);
  expect(data.filter((event) => event.details.finished)).toHaveLength(1);
});
