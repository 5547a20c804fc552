import { LIMITS } from '@ambit/contracts';
import { ok, waitFor } from '../harness/index.ts';
import { startModelServer } from '../harness/model-server.ts';
import { hang } from '../harness/tool-server.ts';
import { call, eventsOf, NO_SWEEP, runToRest, say, settled, toolResults, useStage } from './stage.ts';

const stage = useStage({ env: NO_SWEEP });
const ask = { agent: 'main', input: 'Go' };
const numbers = {
  inputSchema: { type: 'object', properties: { a: { type: 'number' } }, required: ['a'] },
  handler: ({ a }) => String(a * 2),
};

test('takes several steps, and each call has its own id although the model repeats its own', async () => {
  const { model, server, member } = await stage.scene(
    { double: numbers, hidden: {} },
    { tools: [{ name: 'double' }] },
  );
  model.respond(call(['double', { a: 1 }]), call(['double', { a: 2 }]), say('Four.'));
  const run = await runToRest(member, ask);

  expect(run).toMatchObject({
    status: 'succeeded',
    output: { text: 'Four.' },
    usage: { inputTokens: 36, outputTokens: 60 },
  });
  expect(model.requests[0].body.tools.map((tool) => tool.function.name)).toEqual(['double']);
  expect(toolResults(model.requests[2])).toEqual(['2', '4']);
  const events = await eventsOf(member, run.id);
  expect(events.map(({ id, type }) => `${id} ${type}`)).toEqual([
    '1 run.queued',
    '2 run.started',
    '3 tool.started',
    '4 tool.finished',
    '5 tool.started',
    '6 tool.finished',
    '7 output.delta',
    '8 run.finished',
  ]);
  expect(server.calls.map((seen) => seen.callId)).toEqual([events[2].data.callId, events[4].data.callId]);
  expect(server.calls[0].callId).not.toBe(server.calls[1].callId);
});

test('bad calls and failing tools become results that the model reads', async () => {
  const broken = () => {
    throw new Error('Out of stock');
  };
  const huge = () => 'x'.repeat(LIMITS.toolResultChars + 5);
  const { model, server, member } = await stage.scene(
    { double: numbers, broken, huge, hidden: {} },
    { tools: [{ name: 'double' }, { name: 'broken' }, { name: 'huge' }] },
  );
  const raw = (index: number, text: string) => ({
    index,
    id: `r${index}`,
    function: { name: 'double', arguments: text },
  });
  model.respond(
    call(['double', { a: 'one' }], ['hidden'], ['broken'], ['huge']),
    (_, reply) =>
      reply
        .delta({ tool_calls: [raw(0, '{"a":'), raw(1, '{"a":12345678901234567890}')] })
        .finish({ reason: 'tool_calls' }),
    say('Sorry.'),
  );
  expect((await runToRest(member, ask)).status).toBe('succeeded');

  const [invalid, unlisted, failed, cut, unparsable, rounded] = toolResults(model.requests[2]);
  expect(invalid).toContain('/a must be number');
  expect(unlisted).toContain('no tool called "hidden"');
  expect(failed).toContain('Out of stock');
  expect(cut.slice(LIMITS.toolResultChars)).toMatch(/^\n\[Cut here/);
  expect(unparsable).toContain('not valid JSON');
  expect(rounded).toContain('too large for a number');
  expect(server.calls.map((seen) => seen.name).sort()).toEqual(['broken', 'huge']);
});

test('runs calls in parallel, up to the bound', async () => {
  const releases: (() => void)[] = [];
  let running = 0;
  let most = 0;
  const slow = async () => {
    most = Math.max(most, ++running);
    await new Promise<void>((resolve) => releases.push(resolve));
    running--;
    return 'done';
  };
  const { model, member } = await stage.scene({ slow }, { limits: { parallelToolCalls: 2 } });
  model.respond(call(['slow'], ['slow'], ['slow'], ['slow']), say('Done.'));
  const { id } = await ok(member.post('/v1/runs', ask));
  for (let pair = 0; pair < 2; pair++) {
    await waitFor(() => releases.length >= 2);
    for (const release of releases.splice(0)) release();
  }
  expect((await settled(member, id)).status).toBe('succeeded');
  expect(most).toBe(2);
});

test('stops at the step limit, without making calls whose results nobody would read', async () => {
  const { model, server, member } = await stage.scene({ again: {} }, { limits: { steps: 3 } });
  model.respond(call(['again']));
  expect((await runToRest(member, ask)).error.code).toBe('step_limit_reached');
  expect([model.requests.length, server.calls.length]).toEqual([3, 2]);
});

test('a stream cut halfway through a tool call never runs it', async () => {
  const { model, server, member } = await stage.scene({ pay: {} });
  model.respond((_, reply) => reply.toolCall('pay', { amount: 1 }).cut(), say('Never mind.'));
  expect((await runToRest(member, ask)).output.text).toBe('Never mind.');
  expect(server.calls).toEqual([]);
});

test('a call that gets no answer fails the Run, unless the tool is retrySafe', async () => {
  const { model, server, member } = await stage.scene(
    { pay: hang, look: (_, seen) => seen.cut() },
    { tools: [{ name: 'pay' }, { name: 'look', retrySafe: true }], limits: { toolSeconds: 1 } },
  );
  model.respond(call(['look']), call(['pay']), say('Unreached.'));
  expect((await runToRest(member, ask)).error.code).toBe('tool_outcome_unknown');
  expect(model.requests.map((request) => toolResults(request).length)).toEqual([0, 1]);
  expect(toolResults(model.requests[1])[0]).toContain('may have taken effect');
  expect(server.calls.map((seen) => seen.name)).toEqual(['look', 'look', 'look', 'pay']);
  expect(new Set(server.calls.map((seen) => seen.callId)).size).toBe(2);
});

test('a retrySafe call is sent again without the model, and only while the Run has its authority', async () => {
  const { model, server, member, owner } = await stage.scene(
    { look: {} },
    { tools: [{ name: 'look', retrySafe: true }] },
  );
  model.respond((request, reply) =>
    (toolResults(request).length > 0 ? say(toolResults(request)[0]!) : call(['look']))(request, reply),
  );
  server.tools.look.handler = (_, seen) => (server.calls.length === 1 ? seen.cut() : 'Found.');
  expect((await runToRest(member, ask)).output.text).toBe('Found.');

  server.tools.look.handler = async (_, seen) => {
    await stage.cluster.database.sql(`UPDATE principals SET status = 'disabled' WHERE id = $1`, [
      member.principalId,
    ]);
    seen.cut();
  };
  const { id } = await ok(member.post('/v1/runs', ask));
  expect((await settled(owner, id)).error.code).toBe('principal_disabled');
  expect(server.calls).toHaveLength(3);
});

test.each([
  [503, 'upstream connect error', 'tool_outcome_unknown'],
  [524, '<html>', 'tool_outcome_unknown'],
  [503, '{"jsonrpc":"2.0","id":null,"error":{"code":-32000,"message":"Busy"}}', undefined],
  [500, 'Oops', undefined],
])('a call answered %d with %s ends the Run with %s', async (status, body, code) => {
  const { model, server, member } = await stage.scene({ pay: {} });
  server.intercept = ({ method }, response) =>
    method === 'tools/call' && response.writeHead(status).end(body);
  model.respond(call(['pay']), say('Sorry.'));
  expect((await runToRest(member, ask)).error?.code).toBe(code);
});

test('a Run stops calling tools once its transcript passes the limit', async () => {
  const fitting = LIMITS.transcriptChars / LIMITS.toolResultChars;
  const { model, server, member } = await stage.scene(
    { big: () => 'x'.repeat(LIMITS.toolResultChars) },
    { limits: { parallelToolCalls: 1 } },
  );
  model.respond(call(...Array(fitting + 10).fill(['big'])));
  expect((await runToRest(member, ask)).error.code).toBe('transcript_too_large');
  expect([model.requests.length, server.calls.length]).toEqual([1, fitting]);
});

test('arguments nested thousands deep are a fault that the model reads', async () => {
  const { model, member } = await stage.scene({ look: {} });
  const deep = { name: 'look', arguments: `{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}` };
  model.respond(
    (_, reply) =>
      reply.delta({ tool_calls: [{ index: 0, id: 'c', function: deep }] }).finish({ reason: 'tool_calls' }),
    say('Sorry.'),
  );
  expect((await runToRest(member, ask)).status).toBe('succeeded');
  expect(toolResults(model.requests[1])[0]).toContain('deeper than 64');
  expect(JSON.stringify(model.requests[1].body)).not.toContain('[[[');
});

test.each([
  [
    'through the API',
    (member) => ok(stage.cluster.admin.patch(`/v1/principals/${member.principalId}`, { status: 'disabled' })),
  ],
  [
    'with no broadcast',
    (member) =>
      stage.cluster.database.sql(`UPDATE principals SET status = 'disabled' WHERE id = $1`, [
        member.principalId,
      ]),
  ],
])('revoking between two tool calls stops the second: %s', async (_, revoke) => {
  const scene = await stage.scene({ first: {}, second: {} }, { limits: { parallelToolCalls: 1 } });
  const { model, server, member, owner } = scene;
  server.tools.first.handler = () => revoke(member).then(() => 'done');
  model.respond(call(['first'], ['second']), say('Unreached.'));
  const { id } = await ok(member.post('/v1/runs', ask));
  expect((await settled(owner, id)).error.code).toBe('principal_disabled');
  expect(server.calls.map((seen) => seen.name)).toEqual(['first']);
  expect(model.requests).toHaveLength(1);
});

test("sends images, and a Run's own model settings over the Agent's", async () => {
  const { model, member } = await stage.scene(
    {},
    { model: { provider: 'main', name: 'test-model', temperature: 1, seed: 7 } },
  );
  const url = 'data:image/png;base64,AAAA';
  const content = [
    { type: 'text', text: 'What is this?' },
    { type: 'image', url },
  ];
  const run = await runToRest(member, {
    agent: 'main',
    input: [{ role: 'user', content }],
    model: { temperature: 0 },
  });
  await ok(member.post(`/v1/runs/${run.id}/retry`).set('prefer', 'wait=40'));

  expect(model.requests).toHaveLength(2);
  for (const { body } of model.requests) {
    expect(body).toMatchObject({ temperature: 0, seed: 7 });
    expect(body.messages.at(-1).content[1]).toMatchObject({ type: 'image_url', image_url: { url } });
  }
  const refused = await member.post('/v1/runs', { ...ask, model: { name: 'dearer-model' } });
  expect([refused.status, refused.body.errors[0].field]).toEqual([400, 'model.name']);
  const garbled = [{ role: 'user', content: [{ type: 'image', url: 'data:image/png;base64,no!' }] }];
  const { status, body } = await member.post('/v1/runs', { ...ask, input: garbled });
  expect([status, body.detail]).toEqual([400, expect.stringContaining('base64')]);
});

describe('an outputSchema', () => {
  const outputSchema = { type: 'object', properties: { total: { type: 'integer' } }, required: ['total'] };

  test('is repaired by telling the model what was wrong', async () => {
    const { model, member } = await stage.scene({}, { outputSchema });
    model.respond(say('{"total":"3"}'), say('```json\n{"total":3}\n```'));
    const run = await runToRest(member, ask);
    expect(run.output).toMatchObject({ text: '{"total":3}', json: { total: 3 } });
    expect(model.requests[1].body.messages.at(-1).content).toContain('/total must be integer');
    expect((await eventsOf(member, run.id)).map((event) => event.type)).toContain('output.reset');
  });

  test('fails the Run after two repairs', async () => {
    const { model, member } = await stage.scene({}, { outputSchema });
    model.respond(say('No.'));
    expect(await runToRest(member, ask)).toMatchObject({ output: null, error: { code: 'output_invalid' } });
    expect(model.requests).toHaveLength(3);
  });
});

test('the fallback takes over from a failing model, for the rest of the Run', async () => {
  await using spare = await startModelServer();
  const { model, owner, member, deploy } = await stage.scene({ look: {} });
  await ok(owner.put('/v1/providers/spare', { kind: 'openai-compatible', baseUrl: spare.url }));
  await deploy('main', {
    tools: [{ server: 'kit', name: 'look' }],
    fallback: { provider: 'spare', name: 'test-model' },
  });
  model.respond((_, reply) => reply.text('Half an ans').cut());
  spare.respond(call(['look']), say('From the spare.'));

  const run = await runToRest(member, ask);
  expect(run.output.text).toBe('From the spare.');
  expect([model.requests.length, spare.requests.length]).toEqual([2, 2]);
  const events = await eventsOf(member, run.id);
  const kept = events.slice(events.findLastIndex((event) => event.type === 'output.reset'));
  expect(kept.map((event) => event.data.text ?? '').join('')).toBe('From the spare.');
});
