import { call, reaches, runToRest, say, useStage } from '../acting/stage.ts';
import { ok, waitFor } from '../harness/index.ts';

const stage = useStage();

const stored = async (table: string, workspaceId: string) =>
  (await stage.cluster.database.sql(`SELECT FROM ${table} WHERE workspace_id = $1`, [workspaceId])).length;

test('a Run goes with its children and events, and leaves its usage and an audit event', async () => {
  const { model, owner, member, workspace } = await stage.scene(
    {},
    { others: [{ name: 'aide' }], tools: [{ agent: 'aide' }] },
  );
  model.respond(call(['aide', { input: 'Help' }]), say('Helped'), say('Done'));
  const run = await runToRest(member, { agent: 'main', input: 'Go' });
  const [child] = (await ok(member.get(`/v1/runs?parentId=${run.id}`))).data;
  const usage = await ok(owner.get('/v1/usage'));
  expect(usage.data).not.toEqual([]);

  expect((await member.delete(`/v1/runs/${child.id}`)).body.code).toBe('in_use');
  await member.delete(`/v1/runs/${run.id}`).expect(204);
  await member.delete(`/v1/runs/${run.id}`).expect(404);

  expect([await stored('runs', workspace.id), await stored('run_events', workspace.id)]).toEqual([0, 0]);
  expect(await ok(owner.get('/v1/usage'))).toEqual(usage);
  expect((await ok(owner.get('/v1/audit-events?action=run.delete'))).data).toMatchObject([
    { target: { id: run.id }, details: { runs: 2 } },
  ]);
});

test('a Thread goes on without a deleted turn', async () => {
  const { model, member } = await stage.scene();
  const { id: threadId } = await ok(member.post('/v1/threads', {}));
  const turn = (input: string) => runToRest(member, { agent: 'main', input, threadId });
  model.respond(say('1'), say('2'), say('3'));
  await turn('one');
  await ok(member.delete(`/v1/runs/${(await turn('two')).id}`));
  await turn('three');

  const contents = (messages: any[]) => messages.map((message) => message.content);
  expect(contents(model.requests.at(-1)!.body.messages)).toEqual(['main', 'one', '1', 'three']);
  const { data } = await ok(member.get(`/v1/threads/${threadId}/messages`));
  expect(contents(data)).toEqual(['one', '1', 'three', '3']);
});

test("neither an unfinished Run nor another Principal's goes with a member's Thread", async () => {
  const { model, owner, member, workspace } = await stage.scene();
  const { id: threadId } = await ok(member.post('/v1/threads', { shared: true }));
  model.respond(() => {});
  const run = await ok(owner.post('/v1/runs', { agent: 'main', input: 'Go', threadId }));
  await reaches(owner, run.id, 'running');
  for (const path of [`/v1/runs/${run.id}`, `/v1/threads/${threadId}`])
    expect((await owner.delete(path)).body.code).toBe('run_not_finished');

  await ok(owner.post(`/v1/runs/${run.id}/cancel`));
  await member.delete(`/v1/threads/${threadId}`).expect(403);
  expect(await stored('runs', workspace.id)).toBe(1);
  await owner.delete(`/v1/threads/${threadId}`).expect(204);
  expect([await stored('runs', workspace.id), await stored('threads', workspace.id)]).toEqual([0, 0]);
});

test('a long Thread is judged whole, and then goes in batches', async () => {
  const { model, owner, member, workspace } = await stage.scene();
  const { sql } = stage.cluster.database;
  const { id: threadId } = await ok(member.post('/v1/threads', { shared: true }));
  model.respond(say('1'), say('2'));
  const { id } = await runToRest(member, { agent: 'main', input: 'Go', threadId });
  await sql(
    `INSERT INTO runs SELECT copy.* FROM runs r, generate_series(2, 1200) n,
      jsonb_populate_record(r, jsonb_build_object('id', gen_random_uuid(), 'turn', n)) copy WHERE r.id = $1`,
    [id],
  );
  await sql('UPDATE threads SET turns = 1200 WHERE id = $1', [threadId]);
  await runToRest(owner, { agent: 'main', input: 'Go', threadId });

  await member.delete(`/v1/threads/${threadId}`).expect(403);
  expect(await stored('runs', workspace.id)).toBe(1201);
  await owner.delete(`/v1/threads/${threadId}`).expect(204);
  expect([await stored('runs', workspace.id), await stored('threads', workspace.id)]).toEqual([0, 0]);
  expect((await ok(owner.get('/v1/audit-events?action=thread.delete'))).data).toMatchObject([
    { details: { runs: 201, finished: true } },
    { details: { runs: 500, finished: false } },
    { details: { runs: 500, finished: false } },
  ]);
});

test('the tokens of a Run that is deleted before its worker has stopped are counted', async () => {
  const { model, member } = await stage.scene();
  model.respond((_, reply) => reply.text('x'.repeat(4000)));
  const { id } = await ok(member.post('/v1/runs', { agent: 'main', input: 'Go' }));
  await using events = await member.events(id);
  await events.until('output.delta');
  // As a cancel and a deletion that both outran the signal.
  await stage.cluster.database.sql('DELETE FROM runs WHERE id = $1', [id]);
  const [usage] = await waitFor(async () => {
    const { data } = await ok(member.get('/v1/usage'));
    return data.length > 0 && data;
  });
  expect(usage).toMatchObject({ agent: 'main', principalId: member.principalId, outputTokens: 1000 });
});

test("deleting Workspaces does not renew their Tenant's daily tokens", async () => {
  const { admin, deployAgent } = stage.cluster;
  const { model } = await stage.scene();
  const { tenantId } = await stage.cluster.newWorkspace();
  model.respond(say('32 tokens'));
  await ok(admin.patch(`/v1/tenants/${tenantId}`, { limits: { tokensPerDay: 40 } }));
  for (const code of [undefined, undefined, 'budget_exceeded']) {
    const { id, owner } = await stage.cluster.newWorkspace({ tenantId });
    await deployAgent(owner, 'main', { modelUrl: model.url });
    expect((await runToRest(owner, { agent: 'main', input: 'Go' })).error?.code).toBe(code);
    await ok(admin.patch(`/v1/workspaces/${id}`, { status: 'disabled' }));
    await ok(admin.delete(`/v1/workspaces/${id}`));
  }
});
