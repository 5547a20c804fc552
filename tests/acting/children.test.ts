import { LIMITS } from '@ambit/contracts';
import { ok } from '../harness/index.ts';
import { keyFor } from '../identity/people.ts';
import { hang } from '../harness/tool-server.ts';
import { call, NO_SWEEP, reaches, runToRest, say, settled, toolResults, useStage } from './stage.ts';

const stage = useStage({ env: NO_SWEEP });
const ask = { agent: 'main', input: 'Go' };
const task = (agent: string): [string, unknown] => [agent, { input: 'Do it' }];
const childrenOf = async (caller, id) => (await ok(caller.get(`/v1/runs?parentId=${id}&limit=200`))).data;

/** Each Agent makes its calls, if it has any, and then repeats their results. */
const script = (calls: Record<string, [string, unknown?][]>) => (request, reply) => {
  const own = calls[request.body.messages[0].content];
  const results = toolResults(request);
  return (own && results.length === 0 ? call(...own) : say(results.join('|') || 'done'))(request, reply);
};

test.each([
  ['itself', 'payer', false, { error: { code: 'tool_outcome_unknown' } }],
  ['below it', 'middle', false, { error: { code: 'tool_outcome_unknown' } }],
  [
    'that is retrySafe',
    'payer',
    true,
    { output: { text: expect.stringContaining('may have taken effect') } },
  ],
])('a child is cancelled with a call open %s', async (_, first, retrySafe, expected) => {
  const { model, server, member } = await stage.scene(
    { pay: hang },
    {
      others: [
        { name: 'payer', agent: { tools: [{ server: 'kit', name: 'pay', retrySafe }] } },
        { name: 'middle', agent: { tools: [{ agent: 'payer' }] } },
      ],
      tools: [{ agent: first }],
    },
  );
  model.respond(script({ main: [task(first)], middle: [task('payer')], payer: [['pay']] }));
  const { id } = await ok(member.post('/v1/runs', ask));
  await server.waitForCall();
  const [child] = await childrenOf(member, id);
  await ok(member.post(`/v1/runs/${child.id}/cancel`));
  expect(await settled(member, id)).toMatchObject(expected);
  expect(server.calls).toHaveLength(1);
});

test('live children count against parallelToolCalls, and an approval outlasts the wait for a slot', async () => {
  const { model, member, owner } = await stage.scene(
    {},
    {
      others: [{ name: 'helper' }],
      tools: [{ agent: 'helper', approval: true }],
      limits: { parallelToolCalls: 2 },
    },
  );
  const answer = script({ main: Array(3).fill(task('helper')) });
  model.respond(
    answer,
    () => {},
    () => {},
    answer,
  );
  const { id, pendingApprovals } = await runToRest(member, ask);
  for (const { callId } of pendingApprovals)
    await ok(owner.post(`/v1/runs/${id}/approvals/${callId}`, { approve: true }));
  await model.waitForRequest((_request, index) => index === 2);
  expect((await reaches(member, id, 'waiting')).pendingApprovals).toEqual([]);
  expect(await childrenOf(member, id)).toHaveLength(2);

  for (const { reply } of model.requests.slice(1)) reply.text('done').finish();
  expect((await settled(member, id)).output.text).toBe('done|done|done');
});

test('one request leads to no more Runs than the limit, and the model is told', async () => {
  const { model, member } = await stage.scene(
    {},
    {
      others: [{ name: 'leaf' }, { name: 'branch', agent: { tools: [{ agent: 'leaf' }] } }],
      tools: [{ agent: 'branch' }],
    },
  );
  model.respond(script({ main: Array(8).fill(task('branch')), branch: Array(14).fill(task('leaf')) }));
  const run = await runToRest(member, ask);
  expect(run.output.text).toContain(`at most ${LIMITS.runsBelowRoot} calls`);
  expect((await ok(member.get('/v1/runs?limit=200'))).data).toHaveLength(LIMITS.runsBelowRoot + 1);
});

test('a key that may only execute still runs children, and gets the answer', async () => {
  const { model, member } = await stage.scene(
    {},
    { others: [{ name: 'helper' }], tools: [{ agent: 'helper' }] },
  );
  model.respond(script({ main: [task('helper'), task('helper')] }));
  const { key } = await ok(member.post('/v1/api-keys', keyFor(member, { permissions: ['runs/execute'] })));
  const run = await ok(stage.cluster.as(key).post('/v1/runs', ask).set('prefer', 'wait=30'));
  expect(run.output.text).toBe('done|done');
});
