import { Agent, OpenAIConversationsSession, tool as agentTool } from '@openai/agents';
import { generateText, Output, stepCountIs, streamText, tool } from 'ai';
import { z } from 'zod';
import { call, say, useStage } from '../acting/stage.ts';
import { clients, heard } from './clients.ts';

const stage = useStage();
const City = z.object({ city: z.string() });
const askWeather = (_, reply) => reply.text('Checking.').toolCall('weather', { city: 'Oslo' }).finish();
const ROUND_TRIP = ['user: Weather?', 'assistant: Checking. weather{"city":"Oslo"}', 'tool: rain in Oslo'];

async function scene(...given: Parameters<typeof stage.scene>) {
  const { owner, ...rest } = await stage.scene(...given);
  return { ...rest, ...clients(stage.cluster.url, owner) };
}

describe('the AI SDK', () => {
  const tools = { weather: tool({ inputSchema: City, execute: async ({ city }) => `rain in ${city}` }) };

  test.each([
    ['responses', generateText],
    ['responses', streamText],
    ['chat', generateText],
    ['chat', streamText],
  ] as const)('runs a tool loop over %s (%#)', async (protocol, generate) => {
    const { model, provider } = await scene();
    model.respond(askWeather, say('Wet.'));
    const result = await generate({
      model: provider[protocol]('main'),
      prompt: 'Weather?',
      tools,
      stopWhen: stepCountIs(3),
    });
    expect(await result.text).toBe('Wet.');
    expect(heard(model.requests[1])).toEqual(ROUND_TRIP);
  });

  test('gets an object', async () => {
    const { model, provider } = await scene();
    model.respond(say('{"city":"Oslo"}'));
    const { output } = await generateText({
      model: provider('main'),
      prompt: 'Where?',
      output: Output.object({ schema: City }),
    });
    expect(output).toEqual({ city: 'Oslo' });
  });

  test("approves one of the Agent's tools, and talks on", async () => {
    const { model, server, provider } = await scene(
      { pay: () => 'paid' },
      { tools: [{ name: 'pay', approval: true }] },
    );
    model.respond(call(['pay']), say('Paid.'), say('Welcome.'));
    const messages: any[] = [];
    const turn = async (message) => {
      messages.push(message);
      const result = await generateText({ model: provider('main'), messages });
      messages.push(...result.response.messages);
      return result;
    };
    const { approvalId } = (await turn({ role: 'user', content: 'Pay' })).content.find(
      (part) => part.type === 'tool-approval-request',
    )!;
    const approval = { type: 'tool-approval-response', approvalId, approved: true, providerExecuted: true };
    expect((await turn({ role: 'tool', content: [approval] })).text).toBe('Paid.');
    expect((await turn({ role: 'user', content: 'Thanks' })).text).toBe('Welcome.');
    expect(server.calls).toHaveLength(1);
    expect(heard(model.requests[2])).toEqual([
      'user: Pay',
      'assistant: pay{}',
      'tool: paid',
      'assistant: Paid.',
      'user: Thanks',
    ]);
  });
});

describe('@openai/agents', () => {
  const weather = agentTool({
    name: 'weather',
    description: 'Weather',
    parameters: City,
    execute: ({ city }) => `rain in ${city}`,
  });
  const agent = new Agent({ name: 'Forecaster', model: 'main', instructions: 'Forecast.', tools: [weather] });

  test('runs a tool loop, streamed, and continues it by response id', async () => {
    const { model, runner } = await scene();
    model.respond(askWeather, say('Wet.'), say('Yes.'));
    const streamed = await runner.run(agent, 'Weather?', { stream: true });
    await Array.fromAsync(streamed);
    expect(streamed.finalOutput).toBe('Wet.');
    expect(
      (await runner.run(agent, 'Sure?', { previousResponseId: streamed.lastResponseId })).finalOutput,
    ).toBe('Yes.');
    expect(heard(model.requests[2])).toEqual([...ROUND_TRIP, 'assistant: Wet.', 'user: Sure?']);
  });

  test('keeps a session in a conversation', async () => {
    const { model, runner, openai } = await scene();
    model.respond(askWeather, say('Wet.'), say('Yes.'));
    const session = new OpenAIConversationsSession({ client: openai as any });
    await runner.run(agent, 'Weather?', { session });
    await runner.run(agent, 'Sure?', { session });
    expect(heard(model.requests[2])).toEqual([...ROUND_TRIP, 'assistant: Wet.', 'user: Sure?']);
    expect(await session.popItem()).toMatchObject({ role: 'assistant' });
  });

  test("hands off to an agent with typed output, past the Agent's own tools", async () => {
    const { model, runner } = await scene({ look: () => 'found' });
    model.respond(call(['look']), call(['transfer_to_Typed']), say('{"city":"Oslo"}'));
    const typed = new Agent({ name: 'Typed', model: 'main', outputType: City });
    const triage = Agent.create({ name: 'Triage', model: 'main', handoffs: [typed] });
    expect((await runner.run(triage, 'Where?')).finalOutput).toEqual({ city: 'Oslo' });
    expect(heard(model.requests[2])).toContain('tool: found');
  });
});
