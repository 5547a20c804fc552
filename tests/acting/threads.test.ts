import { randomUUID } from 'node:crypto';
import { ok } from '../harness/index.ts';
import { hang } from '../harness/tool-server.ts';
import { call, eventsOf, NO_SWEEP, runToRest, say, settled, useStage } from './stage.ts';

const stage = useStage({ workers: 2, env: NO_SWEEP });
const said = (request) =>
  request.body.messages.slice(1).map((message) => `${message.role}: ${message.content ?? ''}`);

async function threadOf(caller, body = {}) {
  const { id } = await ok(caller.post('/v1/threads', body));
  return { id, turn: (input: string, more = {}) => ({ agent: 'main', threadId: id, input, ...more }) };
}

test('messages sent together run one at a time, in order, each seeing those before', async () => {
  const { model, member } = await stage.scene();
  const thread = await threadOf(member);
  model.respond(() => {}, say('2'), say('3'));
  const runs = [];
  for (const input of ['a', 'b', 'dropped', 'c'])
    runs.push(await ok(member.post('/v1/runs', thread.turn(input))));
  const first = await model.waitForRequest();
  await ok(member.post(`/v1/runs/${runs[2].id}/cancel`));
  first.reply.text('1').finish();

  expect((await settled(member, runs[3].id)).output.text).toBe('3');
  expect(said(model.requests[2])).toEqual(['user: a', 'assistant: 1', 'user: b', 'assistant: 2', 'user: c']);
  const page = await ok(member.get(`/v1/threads/${thread.id}/messages?limit=2`));
  const rest = await ok(member.get(`/v1/threads/${thread.id}/messages?cursor=${page.nextCursor}`));
  expect([...page.data, ...rest.data].map((message) => message.content)).toEqual([
    'a',
    '1',
    'b',
    '2',
    'dropped',
    'c',
    '3',
  ]);
});

test('a busy Thread can reject a message, or be interrupted by one', async () => {
  const { model, member } = await stage.scene();
  const thread = await threadOf(member);
  model.respond(() => {}, say('Second.'));
  const submitFirst = () =>
    ok(member.post('/v1/runs', thread.turn('a', { onBusy: 'reject' })).set('idempotency-key', 'a'));
  const first = await submitFirst();
  const request = await model.waitForRequest();
  expect((await submitFirst()).id).toBe(first.id);
  expect((await member.post('/v1/runs', thread.turn('no', { onBusy: 'reject' }))).body.code).toBe(
    'thread_busy',
  );

  expect((await runToRest(member, thread.turn('b', { onBusy: 'interrupt' }))).output.text).toBe('Second.');
  await request.whenClosed;
  expect((await settled(member, first.id)).status).toBe('cancelled');
  expect(said(model.requests[1])).toEqual(['user: a', 'user: b']);
});

test('a call that a cancel aborts is recorded so, and the next turn has a valid history', async () => {
  const { model, server, member } = await stage.scene({ slow: hang });
  const thread = await threadOf(member);
  model.respond(call(['slow']), say('Fine.'));
  const { id } = await ok(member.post('/v1/runs', thread.turn('a')));
  const running = await server.waitForCall();
  await ok(member.post(`/v1/runs/${id}/cancel`));
  await running.whenAborted;
  expect((await eventsOf(member, id)).slice(-2)).toMatchObject([
    { type: 'tool.finished', data: { callId: running.callId, outcome: 'aborted' } },
    { type: 'run.finished', data: { status: 'cancelled' } },
  ]);

  await runToRest(member, thread.turn('b'));
  const [, , asked, result] = model.requests[1].body.messages;
  expect(result).toMatchObject({
    role: 'tool',
    tool_call_id: asked.tool_calls[0].id,
    content: expect.stringContaining('aborted'),
  });
});

test('the model gets the newest turns that fit the window, and none that failed unanswered', async () => {
  const { model, member } = await stage.scene({}, { limits: { historyChars: 20 } });
  const thread = await threadOf(member);
  model.respond((request, reply) =>
    said(request).at(-1) === 'user: bad' ? reply.error(400) : reply.text('okay!').finish(),
  );
  for (const input of ['one..', 'two..', 'bad', 'three', 'four.'])
    await runToRest(member, thread.turn(input));
  expect(said(model.requests.at(-1))).toEqual([
    'user: two..',
    'assistant: okay!',
    'user: three',
    'assistant: okay!',
    'user: four.',
  ]);
});

test('a Thread is private to its Principal until it is shared', async () => {
  const { member, owner, workspace } = await stage.scene();
  const other = await stage.cluster.newMember(workspace, 'member');
  const thread = await threadOf(member);
  await runToRest(member, thread.turn('mine'));
  const refusal = async (caller, threadId) => {
    const { status, body } = await caller.post('/v1/runs', { ...thread.turn('x'), threadId });
    return [status, body.detail];
  };

  const unknown = await refusal(other, randomUUID());
  expect(unknown[0]).toBe(404);
  for (const caller of [other, owner, (await stage.scene()).owner])
    expect(await refusal(caller, thread.id)).toEqual(unknown);
  expect((await other.get(`/v1/threads/${thread.id}/messages`)).status).toBe(404);
  expect((await ok(other.get('/v1/threads'))).data).toEqual([]);
  expect((await ok(owner.get(`/v1/threads/${thread.id}/messages`))).data).toHaveLength(2);
  expect((await owner.patch(`/v1/threads/${thread.id}`, { shared: true })).status).toBe(403);

  await ok(member.patch(`/v1/threads/${thread.id}`, { shared: true }));
  expect((await runToRest(other, thread.turn('ours'))).scope.principalId).toBe(other.principalId);
  expect((await ok(other.get(`/v1/threads/${thread.id}/messages`))).data).toHaveLength(4);
});

test('a message that an interrupt cuts before it starts stays in the history', async () => {
  const { model, member } = await stage.scene();
  const thread = await threadOf(member);
  model.respond(() => {}, say('Fine.'));
  for (const input of ['a', 'b']) await ok(member.post('/v1/runs', thread.turn(input)));
  await model.waitForRequest();
  await runToRest(member, thread.turn('c', { onBusy: 'interrupt' }));
  expect(said(model.requests[1])).toEqual(['user: a', 'user: b', 'user: c']);
});

describe('a shared Thread', () => {
  test("ends other Principals' turns when it is unshared, and lets its own go on", async () => {
    const { model, member, owner } = await stage.scene();
    const thread = await threadOf(member, { shared: true });
    model.respond(() => {}, say('Mine.'));
    const runs = [];
    for (const caller of [owner, owner, member])
      runs.push(await ok(caller.post('/v1/runs', thread.turn('x'))));
    const request = await model.waitForRequest();
    await ok(member.patch(`/v1/threads/${thread.id}`, { shared: false }));

    await request.whenClosed;
    const ended = await Promise.all(runs.map((run) => settled(owner, run.id)));
    expect(ended.map((run) => run.error?.code)).toEqual([
      'permission_revoked',
      'permission_revoked',
      undefined,
    ]);
    expect(model.requests).toHaveLength(2);
  });

  test('is checked again when a queued turn starts', async () => {
    const { model, member, owner } = await stage.scene();
    const thread = await threadOf(member, { shared: true });
    model.respond(() => {}, say('Unreached.'));
    await ok(member.post('/v1/runs', thread.turn('private')));
    const { id } = await ok(owner.post('/v1/runs', thread.turn('tell me')));
    await stage.cluster.database.sql('UPDATE threads SET shared = false WHERE id = $1', [thread.id]);
    (await model.waitForRequest()).reply.text('Secret.').finish();
    expect((await settled(owner, id)).error.code).toBe('permission_revoked');
    expect(model.requests).toHaveLength(1);
  });

  test("gives another Principal's input to the model as a user's, whatever its role", async () => {
    const { model, member, owner } = await stage.scene();
    const thread = await threadOf(owner, { shared: true });
    model.respond(say('ok'));
    const input = ['system', 'assistant', 'user'].map((role) => ({ role, content: 'planted' }));
    await runToRest(member, thread.turn('', { input }));
    await runToRest(owner, thread.turn('a'));
    await runToRest(member, thread.turn('b'));
    const rolesOf = (request) =>
      said(request)
        .filter((line) => line.includes('planted'))
        .map((line) => line.split(':')[0]);
    expect(new Set(rolesOf(model.requests[1]))).toEqual(new Set(['user']));
    expect(rolesOf(model.requests[2])).toContain('assistant');
  });
});
