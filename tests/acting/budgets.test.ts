import { ok, waitFor } from '../harness/index.ts';
import { call, runToRest, say, useStage } from './stage.ts';

const stage = useStage({ workers: 2 });
const ask = { agent: 'main', input: 'Go' };

// The scripted model reports 32 tokens for each call.
test("a Run stops before the first model call past the lower of its own budget and its Agent's", async () => {
  const { model, member } = await stage.scene({ again: {} }, { limits: { tokens: 90 } });
  model.respond(call(['again']));
  expect(await runToRest(member, { ...ask, tokenBudget: 64 })).toMatchObject({
    error: { code: 'budget_exceeded' },
    usage: { outputTokens: 40 },
  });
  expect(await runToRest(member, { ...ask, tokenBudget: 9000 })).toMatchObject({
    error: { code: 'budget_exceeded' },
    usage: { outputTokens: 60 },
  });
});

test("a Workspace's daily budget holds across Runs and workers, and binds nobody else", async () => {
  const { model, member, workspace } = await stage.scene();
  const limit = (tokensPerDay) =>
    ok(stage.cluster.admin.patch(`/v1/workspaces/${workspace.id}`, { limits: { tokensPerDay } }));
  await limit(128);
  const codes = [];
  for (let count = 0; count < 6; count++) codes.push((await runToRest(member, ask)).error?.code);
  expect(codes).toEqual([undefined, undefined, undefined, undefined, 'budget_exceeded', 'budget_exceeded']);
  expect(model.requests).toHaveLength(4);

  expect((await runToRest((await stage.scene()).member, ask)).status).toBe('succeeded');
  await limit(null);
  expect((await runToRest(member, ask)).status).toBe('succeeded');
});

test('tokens are estimated when the server reports none, and when the Run is cancelled before it does', async () => {
  const { model, member } = await stage.scene();
  model.respond(
    (_, reply) => reply.text('x'.repeat(400)).finish({ usage: null }),
    (_, reply) => reply.text('x'.repeat(4000)),
  );
  expect((await runToRest(member, ask)).usage.outputTokens).toBe(100);

  const { id } = await ok(member.post('/v1/runs', ask));
  await using events = await member.events(id);
  await events.until('output.delta');
  await ok(member.post(`/v1/runs/${id}/cancel`));
  await waitFor(
    async () => expect((await ok(member.get('/v1/usage'))).data[0].outputTokens).toBe(1100) ?? true,
  );
});

test('usage is grouped by day, Agent and Principal', async () => {
  const { model, member, owner, deploy } = await stage.scene();
  await deploy('other');
  model.respond(say('Hi'));
  await Promise.all([
    runToRest(member, ask),
    runToRest(member, { ...ask, agent: 'other' }),
    runToRest(owner, ask),
  ]);
  const usage = (query: string) => ok(owner.get(`/v1/usage?${query}`));

  expect((await usage('groupBy=agent')).data).toEqual([
    { day: null, agent: 'main', principalId: null, inputTokens: 24, outputTokens: 40 },
    { day: null, agent: 'other', principalId: null, inputTokens: 12, outputTokens: 20 },
  ]);
  expect((await usage(`groupBy=principal&principalId=${member.principalId}`)).data).toMatchObject([
    { inputTokens: 24 },
  ]);
  const first = await usage('limit=2');
  expect(first.data[0].day).toMatch(/^\d{4}-\d\d-\d\d$/);
  expect((await usage(`cursor=${first.nextCursor}`)).data).toHaveLength(1);
  expect((await usage('to=2000-01-01')).data).toEqual([]);
  expect((await owner.get('/v1/usage?groupBy=colour')).status).toBe(400);
});

test('a Run whose budget is spent asks for no approval and makes no call', async () => {
  const { model, server, member } = await stage.scene(
    { pay: {}, look: {} },
    { tools: [{ name: 'pay', approval: true }, { name: 'look' }] },
  );
  model.respond(call(['pay'], ['look']));
  expect((await runToRest(member, { ...ask, tokenBudget: 32 })).error?.code).toBe('budget_exceeded');
  expect(server.calls).toEqual([]);
});

test('input and output are estimated apart, and from a broken stream of tool arguments', async () => {
  const { model, member } = await stage.scene({ look: {} });
  const long = { ...ask, input: 'x'.repeat(396) };
  model.respond((_, reply) =>
    reply
      .text('Hi')

      .finish({ usage: { inputTokens: 0, outputTokens: 7 } }),
  );
  expect((await runToRest(member, long)).usage).toEqual({ inputTokens: 100, outputTokens: 7 });

  model.respond((_, reply) => reply.toolCall('look', { text: 'x'.repeat(4000) }).cut());
  const { usage, error } = await runToRest(member, { ...long, tokenBudget: 1000 });
  expect([error.code, usage.inputTokens]).toEqual(['budget_exceeded', 100]);
  expect(usage.outputTokens).toBeGreaterThan(1000);
});
