import { Agent } from '@openai/agents';
import { streamText } from 'ai';
import { QUICK_RECOVERY, useStage } from '../acting/stage.ts';
import { ok, waitFor } from '../harness/index.ts';
import { connect } from '../mcp-endpoint/connect.ts';
import { clients } from './clients.ts';

const stage = useStage({ env: QUICK_RECOVERY });

/** Every client is in the middle of an answer, so that one kill covers them all. */
test('no client is left with abandoned text when its worker is killed', async () => {
  const { model: server, member } = await stage.scene();
  const { openai, provider, runner } = clients(stage.cluster.url, member);
  await using mcp = await connect(stage.cluster.url, member.key);
  let killed = false;
  // The prompt says whether the model's second attempt starts as its first did.
  server.respond(({ body }, reply) => {
    if (!killed) return reply.text('Once upon');
    return reply.text(body.messages.at(-1).content === 'same' ? 'Once upon a time.' : 'Once more.').finish();
  });
  const model = 'main';
  const chat = (content: string) =>
    openai.chat.completions
      .stream({ model, messages: [{ role: 'user', content }] })
      .finalContent()
      .catch((error) => error.code);
  const agentsText = async () => {
    const result = await runner.run(new Agent({ name: 'Teller', model }), 'other', { stream: true });
    await Array.fromAsync(result);
    return result.finalOutput;
  };
  const journeys = {
    helper: openai.responses
      .stream({ model, input: 'other' })
      .finalResponse()
      .then((response) => response.output_text),
    whole: openai.responses.create({ model, input: 'other' }).then((response) => response.output_text),
    chatSame: chat('same'),
    chatOther: chat('other'),
    aiSdk: streamText({ model: provider(model), prompt: 'same' }).text,
    aiSdkOther: streamText({ model: provider(model), prompt: 'other', onError() {} }).finishReason,
    agents: agentsText(),
    mcp: mcp
      .callTool({ name: model, arguments: { input: 'other' } }, { onprogress() {} })
      .then((result: any) => result.content[0].text),
  };
  const seen: any[] = [];
  for await (const event of await openai.responses.create({
    model,
    input: 'other',
    stream: true,
    background: true,
  })) {
    seen.push(event);
    if (event.type === 'response.output_text.delta') break;
  }
  await waitFor(() => server.requests.length === Object.keys(journeys).length + 1);
  for (const { id } of (await ok(member.get('/v1/runs'))).data) {
    await using events = await member.events(id);
    await events.until('output.delta');
  }

  const worker = stage.cluster.workers[0]!;
  worker.signal('SIGKILL');
  await worker.exited;
  killed = true;
  await stage.cluster.startWorker();

  const { id } = seen[0].response;
  const resumed = await openai.responses.retrieve(id, {
    stream: true,
    starting_after: seen.at(-1).sequence_number,
  });
  seen.push(...(await Array.fromAsync(resumed)));
  expect(seen.map((event) => event.sequence_number)).toEqual([...seen.keys()]);
  expect(seen.at(-1).response.output).toMatchObject([{ content: [{ text: 'Once more.' }] }]);
  expect((await openai.responses.stream({ response_id: id }).finalResponse()).output_text).toBe('Once more.');

  const outcomes = await Promise.all(
    Object.entries(journeys).map(async ([name, text]) => [name, await text]),
  );
  expect(Object.fromEntries(outcomes)).toEqual({
    helper: 'Once more.',
    whole: 'Once more.',
    chatSame: 'Once upon a time.',
    chatOther: 'output_reset',
    aiSdk: 'Once upon a time.',
    aiSdkOther: 'error',
    agents: 'Once more.',
    mcp: 'Once more.',
  });
});
