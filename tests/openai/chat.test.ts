import { call, say, settled, useStage } from '../acting/stage.ts';
import { ok } from '../harness/index.ts';
import { hold } from '../harness/model-server.ts';
import { clients, heard, WEATHER } from './clients.ts';

const stage = useStage();
const ask = { model: 'main', messages: [{ role: 'user' as const, content: 'Go' }] };

async function scene(...given: Parameters<typeof stage.scene>) {
  const { model, member } = await stage.scene(...given);
  return { model, member, completions: clients(stage.cluster.url, member).openai.chat.completions };
}

test('a completion reads the same whole and streamed', async () => {
  const { model, completions } = await scene({ look: () => 'found' });
  model.respond((request, reply) =>
    request.body.messages.length === 2
      ? reply.text('Looking.').toolCall('look', {}).finish()
      : reply.text('Got', ' it.').finish({ reason: 'length' }),
  );
  const expected = {
    choices: [{ message: { content: 'Looking.\n\nGot it.' }, finish_reason: 'length' }],
    usage: { total_tokens: 64 },
  };
  expect(await completions.create({ ...ask, n: 1, stop: 'END' })).toMatchObject(expected);
  expect(
    await completions.stream({ ...ask, stream_options: { include_usage: true } }).finalChatCompletion(),
  ).toMatchObject(expected);
  expect(model.requests[0]!.body.stop).toEqual(['END']);
  await expect(completions.create({ ...ask, n: 2 })).rejects.toMatchObject({ status: 400, param: 'n' });
});

test("the SDK's tool runner answers function calls, one at a time if it asks so", async () => {
  const { model, completions } = await scene();
  model.respond(call(['weather', { city: 'Oslo' }], ['weather', { city: 'Rome' }]), say('Wet.'));
  const tools: any = [
    { type: 'function', function: { ...WEATHER, description: 'Weather', function: () => 'rain' } },
  ];
  expect(
    await completions.runTools({ ...ask, tools, stream: true, parallel_tool_calls: false }).finalContent(),
  ).toBe('Wet.');
  expect(heard(model.requests[1])).toEqual(['user: Go', 'assistant: weather{"city":"Oslo"}', 'tool: rain']);
});

test('a failure or a wait for approval is an error that starts no second Run', async () => {
  const { model, member, completions } = await scene(
    { pay: () => 'paid' },
    { tools: [{ name: 'pay', approval: true }] },
  );
  model.respond((_, reply) => reply.error(403), call(['pay']));
  await expect(completions.create(ask)).rejects.toMatchObject({ status: 424, code: 'model_rejected' });
  await expect(completions.stream(ask).finalContent()).rejects.toMatchObject({ code: 'approval_required' });
  expect((await ok(member.get('/v1/runs'))).data.map((run) => run.status)).toEqual(['waiting', 'failed']);
});

test('an API that stops names the Run, which goes on and is not started again', async () => {
  const { model, member, completions } = await scene();
  model.respond(hold);
  const asked = completions.create(ask).catch((error) => error);
  const { reply } = await model.waitForRequest();
  stage.cluster.api.signal('SIGTERM');
  const error = await asked;
  expect(error).toMatchObject({ status: 424, code: 'unavailable' });

  await stage.cluster.startApi();
  reply.text('Late.').finish();
  const [runId] = /[\da-f-]{36}/.exec(error.message)!;
  expect((await settled(member, runId)).output.text).toBe('Late.');
  expect(model.requests).toHaveLength(1);
});
