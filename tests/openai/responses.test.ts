import { zodTextFormat } from 'openai/helpers/zod';
import { z } from 'zod';
import { call, reaches, say, useStage } from '../acting/stage.ts';
import { ok, waitFor } from '../harness/index.ts';
import { hold } from '../harness/model-server.ts';
import { clients, heard, runIdOf, WEATHER } from './clients.ts';

const stage = useStage();
const model = 'main';
const tools = [{ type: 'function' as const, strict: false, ...WEATHER }];

async function scene(...given: Parameters<typeof stage.scene>) {
  const { model: server, server: kit, ...rest } = await stage.scene(...given);
  const as = (who) => clients(stage.cluster.url, who).openai;
  return { ...rest, server, kit, as, openai: as(rest.member) };
}

test('a response is a Run, with the instructions, settings and image of its request', async () => {
  const { openai, server, member } = await scene();
  const image = 'data:image/png;base64,AAAA';
  const response = await openai.responses.create({
    model,
    instructions: 'In French. \0',
    temperature: 0.2,
    max_output_tokens: 50,
    metadata: { ticket: '7' },
    user: 'someone',
    input: [
      {
        role: 'user',
        content: [
          { type: 'input_text', text: 'What?' },
          { type: 'input_image', image_url: image, detail: 'low' },
        ],
      },
    ],
  });
  expect(response).toMatchObject({
    status: 'completed',
    output_text: 'Hello from the model.',
    instructions: 'In French. \0',
    metadata: { ticket: '7' },
    usage: { input_tokens: 12, output_tokens: 20, total_tokens: 32 },
  });
  expect(server.requests[0]!.body).toMatchObject({
    temperature: 0.2,
    max_tokens: 50,
    messages: [
      { content: 'main\n\nIn French. \0' },
      { content: [{ text: 'What?' }, { image_url: { url: image } }] },
    ],
  });
  const run = await ok(member.get(`/v1/runs/${runIdOf(response.id)}`));
  expect(run.scope.principalId).toBe(member.principalId);

  expect({ ...(await openai.responses.retrieve(response.id)), background: false }).toEqual(response);
  expect((await openai.responses.inputItems.list(response.id)).data).toMatchObject([
    { role: 'user', content: [{ text: 'What?' }, { image_url: image }] },
  ]);
  expect((await openai.models.list()).data).toMatchObject([{ id: 'main' }]);
  await openai.responses.delete(response.id);
  await expect(openai.responses.retrieve(response.id)).rejects.toMatchObject({ status: 404 });
});

test("a stream shows the Agent's tool calls, and resumes after any event", async () => {
  const { openai, server } = await scene({ look: () => 'found' });
  server.respond((_, reply) => reply.text('Looking.').toolCall('look', { q: 1 }).finish(), say('Got it.'));
  const stream = openai.responses.stream({ model, input: 'Go', background: true });
  const events = await Array.fromAsync(stream);
  const final = await stream.finalResponse();
  expect(final.output).toMatchObject([
    { content: [{ text: 'Looking.' }] },
    { type: 'mcp_call', name: 'look', arguments: '{"q":1}', output: 'found' },
    { content: [{ text: 'Got it.' }] },
  ]);
  const outline = (list) => list.map(({ response: _response, ...event }) => event);
  for (const after of events.keys()) {
    const rest = await openai.responses.retrieve(final.id, { stream: true, starting_after: after });
    expect(outline(await Array.fromAsync(rest))).toEqual(outline(events.slice(after + 1)));
  }
});

test("previous_response_id branches, and does not reach another Principal's Run", async () => {
  const { openai, server, as, owner, workspace } = await scene();
  server.respond(say('one'), say('two'), say('three'));
  const first = await openai.responses.create({ model, input: 'A' });
  const second = await openai.responses.create({ model, input: 'B', previous_response_id: first.id });
  await openai.responses.create({ model, input: 'C', previous_response_id: first.id });
  await openai.responses.create({ model, input: 'D', previous_response_id: second.id });
  expect(heard(server.requests[2])).toEqual(['user: A', 'assistant: one', 'user: C']);
  expect(heard(server.requests[3])).toEqual([
    'user: A',
    'assistant: one',
    'user: B',
    'assistant: two',
    'user: D',
  ]);

  const other = as(await stage.cluster.newMember(workspace, 'member'));
  const refusal = (request: Promise<unknown>) =>
    request.then(
      () => 'served',
      (error) => [error.status, error.error],
    );
  const unknown = `${first.id.slice(0, -6)}000000`;
  const continuing = (client, id) =>
    refusal(client.responses.create({ model, input: 'E', previous_response_id: id }));
  const expected = await continuing(other, unknown);
  expect(expected).toMatchObject([404, { param: 'previous_response_id' }]);
  expect(await continuing(other, first.id)).toEqual(expected);
  expect(await continuing(as(owner), first.id)).toEqual(expected);
  expect(await refusal(other.responses.retrieve(first.id))).toEqual(
    await refusal(other.responses.retrieve(unknown)),
  );
  const input = [{ type: 'item_reference' as const, id: first.output[0]!.id! }];
  expect(await refusal(other.responses.create({ model, input }))).toMatchObject([
    404,
    { param: 'input[0].id' },
  ]);
});

test('a reference may leave out its type', async () => {
  const { openai, server } = await scene();
  server.respond(say('one'), say('two'));
  const id = (await openai.responses.create({ model, input: 'A' })).output[0]!.id!;
  await openai.responses.create({
    model,
    input: [{ id }, { role: 'user', content: 'B' }, { id, type: null }, { role: 'user', content: 'C' }],
  });
  expect(heard(server.requests[1])).toEqual(['assistant: one', 'user: B', 'assistant: one', 'user: C']);
});

test("the rest of OpenAI's API is refused in words that its client shows", async () => {
  const { openai } = await scene();
  await expect(openai.embeddings.create({ model, input: 'A' })).rejects.toThrow(
    /^404 Ambit does not serve POST \/v1\/embeddings\. .*\/v1\/responses/,
  );
  await expect(openai.files.list()).rejects.toMatchObject({ status: 404, code: 'not_found' });
  await expect(openai.responses.compact({ model })).rejects.toThrow(
    'does not serve POST /v1/responses/compact',
  );
  const withoutV1 = openai.withOptions({ baseURL: stage.cluster.url });
  await expect(withoutV1.chat.completions.create({ model, messages: [] })).rejects.toThrow(
    /POST \/chat\/completions\. .*\/v1\/chat\/completions/,
  );
});

test('a chain is cut to the window, but never between a call and its result', async () => {
  const { openai, server } = await scene({}, { limits: { historyChars: 12 } });
  server.respond(say('1'), say('2'), call(['weather', { city: 'Oslo' }]), say('3'));
  let previous_response_id: string | undefined;
  let output;
  for (const input of ['first one', 'second one', 'third one'])
    ({ id: previous_response_id, output } = await openai.responses.create({
      model,
      input,
      tools,
      previous_response_id,
    }));
  const input = [{ type: 'function_call_output' as const, call_id: output[0].call_id, output: 'rain' }];
  await openai.responses.create({ model, input, tools, previous_response_id });
  expect(heard(server.requests[2])).toEqual(['user: second one', 'assistant: 2', 'user: third one']);
  expect(heard(server.requests[3])).toEqual([
    'user: third one',
    'assistant: weather{"city":"Oslo"}',
    'tool: rain',
  ]);
});

test.each(['previous_response_id', 'conversation', 'history'])(
  "the caller's functions are answered by %s",
  async (way) => {
    const { openai, server } = await scene({ look: () => 'found' });
    server.respond(
      call(['weather', { city: 7 }]),
      call(['weather', { city: 'Oslo' }], ['look'], ['weather', { city: 'Rome' }]),
      say('Mixed.'),
    );
    const conversation = way === 'conversation' ? (await openai.conversations.create()).id : undefined;
    const asked = { role: 'user' as const, content: 'Weather?' };
    const first = await openai.responses.create({
      model,
      input: [asked],
      tools,
      tool_choice: 'required',
      conversation,
    });
    expect(server.requests.map(({ body }) => body.tool_choice)).toEqual(['required', 'required']);
    const results = first.output
      .filter((item) => item.type === 'function_call')
      .map(({ call_id, arguments: text }) => ({
        type: 'function_call_output' as const,
        call_id,
        output: `fine in ${JSON.parse(text).city}`,
      }));
    const answer = (given) =>
      openai.responses.create({
        model,
        tools,
        conversation,
        previous_response_id: way === 'previous_response_id' ? first.id : undefined,
        input: way === 'history' ? [asked, ...first.output, ...given] : given,
      });
    expect((await answer(results)).output_text).toBe('Mixed.');
    const sent = heard(server.requests[2]).filter((line) => line.startsWith('tool: f'));
    expect(sent.toSorted()).toEqual(['tool: fine in Oslo', 'tool: fine in Rome', 'tool: found']);
    if (!conversation) await expect(answer(results.slice(1))).rejects.toThrow(/has no result/);
  },
);

test("a function cannot stand in for one of the Agent's tools", async () => {
  const { openai, server } = await scene({ weather: () => 'own' });
  expect(await openai.responses.create({ model, input: 'Go', tools })).toMatchObject({
    status: 'failed',
    error: { code: 'tool_unavailable' },
  });
  expect(server.requests).toEqual([]);
});

test('structured output streams only the text that passed its schema', async () => {
  const { openai, server } = await scene();
  server.respond(say('{"n":"x"}'), say('```json\n{"n":1}\n```'));
  const format = zodTextFormat(z.object({ n: z.number() }), 'count');
  const stream = openai.responses.stream({ model, input: 'Count', text: { format } });
  const deltas = (await Array.fromAsync(stream)).filter(
    (event) => event.type === 'response.output_text.delta',
  );
  expect(deltas.map(({ delta }) => delta)).toEqual(['{"n":1}']);
  expect((await stream.finalResponse()).output_parsed).toEqual({ n: 1 });
});

test('an approval ends one response, needs runs/approve, and continues the same Run', async () => {
  const { openai, server, kit, as, owner } = await scene(
    { pay: () => 'paid' },
    { tools: [{ name: 'pay', approval: true }] },
  );
  server.respond(call(['pay', { to: 'a' }], ['pay', { to: 'b' }]), say('One paid.'));
  const first = await openai.responses.create({ model, input: 'Pay' });
  expect(first.output).toMatchObject([
    { type: 'mcp_approval_request', arguments: '{"to":"a"}' },
    { arguments: '{"to":"b"}' },
  ]);
  const input = first.output.map(({ id }, place) => ({
    type: 'mcp_approval_response' as const,
    approval_request_id: id!,
    approve: place === 0,
  }));
  const answer = { model, previous_response_id: first.id, input };
  await expect(openai.responses.create(answer)).rejects.toMatchObject({
    status: 403,
    message: expect.stringContaining('runs/approve'),
  });
  await expect(as(owner).responses.create({ ...answer, input: input.slice(0, 1) })).rejects.toThrow(
    /needs an approval response too/,
  );
  await expect(openai.responses.create({ ...answer, input: 'Never mind' })).rejects.toMatchObject({
    code: 'run_not_finished',
  });
  expect(kit.calls).toEqual([]);

  const second = await as(owner).responses.stream(answer).finalResponse();
  expect(second.id).not.toBe(first.id);
  expect(runIdOf(second.id)).toBe(runIdOf(first.id));
  expect(second.output).toMatchObject([
    { output: 'paid', approval_request_id: first.output[0]!.id },
    { content: [{ text: 'One paid.' }] },
  ]);
  expect(kit.calls.map((each) => each.arguments)).toEqual([{ to: 'a' }]);
  expect((await openai.responses.retrieve(first.id)).output).toEqual(first.output);
  expect((await openai.responses.retrieve(second.id)).output_text).toBe('One paid.');
});

test('a conversation holds items and turns, and pages both ways', async () => {
  const { openai, server, as, workspace } = await scene();
  server.respond(say('Hi.'));
  const { id } = await openai.conversations.create({ items: [{ role: 'user', content: 'A' }] });
  await openai.responses.create({ model, conversation: id, input: 'B' });
  const added = await openai.conversations.items.create(id, {
    items: [
      { role: 'user', content: 'C' },
      { role: 'user', content: 'D' },
    ],
  });
  const last = added.data[1]!;
  expect(await openai.conversations.items.retrieve(last.id!, { conversation_id: id })).toEqual(last);
  await openai.conversations.items.delete(last.id!, { conversation_id: id });
  await openai.responses.create({ model, conversation: { id } });
  expect(heard(server.requests[1])).toEqual(['user: A', 'user: B', 'assistant: Hi.', 'user: C']);

  const texts = async (order) =>
    (await Array.fromAsync(openai.conversations.items.list(id, { order, limit: 1 }))).map(
      (item: any) => item.content[0].text,
    );
  expect(await texts('asc')).toEqual(['A', 'B', 'Hi.', 'C', 'Hi.']);
  expect(await texts('desc')).toEqual(['Hi.', 'C', 'Hi.', 'B', 'A']);
  for (const after of ['msg_1', last.id!, added.data[0]!.id!.replace(/0$/, '7'), 'item_99_0']) {
    for (const order of ['asc', 'desc'] as const) {
      await expect(openai.conversations.items.list(id, { after, order })).rejects.toMatchObject({
        status: 404,
        param: 'after',
      });
    }
  }

  const other = as(await stage.cluster.newMember(workspace, 'member'));
  await expect(
    other.conversations.items.create(id, { items: [{ role: 'user', content: 'X' }] }),
  ).rejects.toMatchObject({ status: 404 });
  expect((await openai.conversations.update(id, { metadata: { a: 'b' } })).metadata).toEqual({ a: 'b' });
  await openai.conversations.delete(id);
  await expect(openai.conversations.retrieve(id)).rejects.toMatchObject({ status: 404 });
});

test('hanging up cancels a foreground Run, and never a background one', async () => {
  const { openai, server, member } = await scene();
  server.respond(hold);
  const hangUp = async (options) => {
    const controller = new AbortController();
    const count = server.requests.length;
    const asked = openai.responses
      .create({ model, input: 'Go', ...options }, { signal: controller.signal })
      .catch(() => {});
    await server.waitForRequest((_, index) => index === count);
    controller.abort();
    await asked;
    return (await ok(member.get('/v1/runs'))).data[0].id;
  };
  const background = await hangUp({ stream: true, background: true });
  await reaches(member, await hangUp({}), 'cancelled');
  await reaches(member, await hangUp({ stream: true }), 'cancelled');

  const id = `resp_${background.replaceAll('-', '')}`;
  expect((await openai.responses.retrieve(id)).status).toBe('in_progress');
  const stream = openai.responses.stream({ response_id: id });
  expect((await openai.responses.cancel(id)).status).toBe('cancelled');
  expect((await stream.finalResponse()).status).toBe('cancelled');
});

test('store: false leaves no Run, even for a key that may only execute, which can delete no other', async () => {
  const { member, as, workspace } = await scene();
  const narrow = await ok(
    stage.cluster.admin.post('/v1/api-keys', {
      principalId: member.principalId,
      workspaceId: workspace.id,
      name: 'narrow',
      permissions: ['runs/execute'],
    }),
  );
  const ask = { model, input: 'Go', store: false };
  expect((await as(member).responses.create(ask)).output_text).toBe('Hello from the model.');
  expect((await as(narrow).responses.create(ask)).output_text).toBe('Hello from the model.');
  expect((await ok(member.get('/v1/runs'))).data).toEqual([]);

  const { id } = await as(member).responses.create({ ...ask, store: true });
  expect((await stage.cluster.as(narrow.key).delete(`/v1/runs/${runIdOf(id)}`)).status).toBe(403);
});

test('a request with an Idempotency-Key outlives its connection, and its repeat gets the answer', async () => {
  const { openai, server, member } = await scene();
  server.respond(hold);
  const ask = { model, input: 'Go' };
  const headers = { 'idempotency-key': 'once' };
  const first = await openai.responses.create({ ...ask, stream: true }, { headers });
  const { reply } = await server.waitForRequest();
  first.controller.abort();
  // The same hang-up without a key shows when the server has dealt with it.
  const unkeyed = await openai.responses.create({ ...ask, stream: true });
  unkeyed.controller.abort();
  await reaches(member, (await ok(member.get('/v1/runs'))).data[0].id, 'cancelled');

  const again = openai.responses.create(ask, { headers });
  reply.text('Once.').finish();
  expect(await again).toMatchObject({ status: 'completed', output_text: 'Once.' });
});

test('an internal error after the Run is stored is neither a 5xx nor a stream that just ends', async () => {
  const { openai, member } = await scene();
  const { database, api } = stage.cluster;
  const ask = { model, input: 'Go' };
  await database.sql('REVOKE SELECT ON run_events FROM ambit_api');
  try {
    await expect(openai.responses.create(ask)).rejects.toMatchObject({ status: 424, code: 'internal' });
    const chunks = await openai.chat.completions.create({
      model,
      messages: [{ role: 'user', content: 'Go' }],
      stream: true,
    });
    await expect(Array.fromAsync(chunks)).rejects.toMatchObject({ code: 'internal' });
  } finally {
    await database.sql('GRANT SELECT ON run_events TO ambit_api');
  }
  expect((await ok(member.get('/v1/runs'))).data).toHaveLength(2);
  await waitFor(() => api.logs.filter(({ level }) => level === 'error').length === 2);
});

test('a demand for a tool call fails where there is no tool', async () => {
  const { openai, server } = await scene();
  const response = await openai.responses.create({ model, input: 'Go', tool_choice: 'required' });
  expect(response).toMatchObject({ status: 'failed', error: { code: 'tool_unavailable' } });
  expect(server.requests).toEqual([]);
});

test('a stream whose authority goes ends with an error', async () => {
  const { openai, server, member } = await scene();
  server.respond(hold);
  const stream = await openai.responses.create({ model, input: 'Go', stream: true });
  await waitFor(() => server.requests.length > 0);
  await ok(stage.cluster.admin.delete(`/v1/api-keys/${member.keyId}`));
  const code = await Array.fromAsync(stream).then(
    (events: any[]) => events.at(-1).response.error.code,
    (error) => error.code,
  );
  expect(code).toBe('credential_revoked');
});

test('refusals name the parameter, and tell the client not to retry', async () => {
  const { member, server } = await scene();
  const refusals: [object, number, string][] = [
    [{ model: 'gpt-4o' }, 404, 'model'],
    [{ input: undefined }, 400, 'input'],
    [{ prompt: { id: 'p' } }, 400, 'prompt'],
    [{ top_logprobs: 3 }, 400, 'top_logprobs'],
    [{ surprise: 1 }, 400, 'surprise'],
    [{ tools: [{ type: 'web_search' }] }, 400, 'tools[0].type'],
    [{ tools, tool_choice: { type: 'function', name: 'other' } }, 400, 'tool_choice'],
    [
      { input: [{ role: 'user', content: [{ type: 'input_file', file_id: 'f' }] }] },
      400,
      'input[0].content[0].type',
    ],
    [{ input: [{ type: 'function_call_output', call_id: 'c', output: '' }] }, 400, 'input'],
    [{ text: { format: { type: 'json_schema', schema: { type: 'thing' } } } }, 400, 'text.format.schema'],
    [{ input: [{ id: 'msg_1' }] }, 404, 'input[0].id'],
    [{ input: [{ id: 'msg_1', content: 'Go' }] }, 400, 'input[0].role'],
    [{ conversation: 'conv_1' }, 404, 'conversation'],
    [{ conversation: 'conv_1', previous_response_id: 'resp_1' }, 400, 'previous_response_id'],
    [{ store: false, background: true }, 400, 'store'],
  ];
  for (const [fields, status, param] of refusals) {
    const answer = await member.post('/v1/responses', { model, input: 'Go', ...fields });
    expect([answer.status, answer.body.error?.param, answer.headers['x-should-retry']]).toEqual([
      status,
      param,
      'false',
    ]);
  }
  const anonymous = await stage.cluster.as().get('/v1/models');
  expect(anonymous.body.error).toMatchObject({
    type: 'authentication_error',
    code: 'unauthenticated',
    param: null,
  });
  expect(server.requests).toEqual([]);
});
