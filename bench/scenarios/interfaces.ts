import type { Run } from '@ambit/contracts';
import type { ChatCompletion, OpenAiResponse } from '@ambit/contracts/openai';
import { select } from '../options.ts';
import { CLIENTS, drive, measure, type Work } from '../rig/load.ts';
import { checkAnswer, INSTANT_TOKENS, newPrompt, startModel } from '../rig/model.ts';
import type { Scenario } from '../scenario.ts';
import { AGENT, outputOf, type Member } from '../systems/ambit-api.ts';
import { AMBIT_SYSTEMS, startAmbit } from '../systems/ambit.ts';

type Ask = (member: Member, input: string) => Promise<string | undefined>;

const NATIVE = 'Runs';
const NATIVE_STREAM = 'Runs, streamed';
/** Prompt characters and answer tokens. Each size comes with a quarter of itself, to show how the time grows. */
const SIZES = [
  [250_000, INSTANT_TOKENS],
  [1_000_000, INSTANT_TOKENS],
  [100, 12_500],
  [100, 50_000],
] as const;

/** Joins the text that `textOf` finds in each event. */
async function streamed<Event>(
  member: Member,
  path: string,
  body: object,
  textOf: (event: Event) => string | undefined,
): Promise<string> {
  let text = '';
  await member.stream(path, body, (data) => {
    if (data !== '[DONE]') text += textOf(JSON.parse(data) as Event) ?? '';
  });
  return text;
}

function chat(content: string): object {
  return { model: AGENT, messages: [{ role: 'user', content }] };
}

const INTERFACES: Record<string, Ask> = {
  [NATIVE]: async (member, input) =>
    outputOf(await member.post<Run>('/v1/runs', { agent: AGENT, input }, { prefer: 'wait=60' })),
  async Responses(member, input) {
    const [item] = (await member.post<OpenAiResponse>('/v1/responses', { model: AGENT, input })).output;
    return item?.type === 'message' ? item.content[0]?.text : undefined;
  },
  Chat: async (member, input) =>
    (await member.post<ChatCompletion>('/v1/chat/completions', chat(input))).choices[0].message.content ??
    undefined,
  MCP: (member, input) =>
    streamed<{ result?: { content: [{ text: string }] } }>(
      member,
      '/mcp',
      { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: AGENT, arguments: { input } } },
      ({ result }) => result?.content[0].text,
    ),
  [NATIVE_STREAM]: async (member, input) => member.follow(await member.submit(input)),
  'Responses, streamed': (member, input) =>
    streamed<{ delta?: string }>(
      member,
      '/v1/responses',
      { model: AGENT, input, stream: true },
      ({ delta }) => delta,
    ),
  'Chat, streamed': (member, input) =>
    streamed<{ choices: [{ delta: { content?: string } }] }>(
      member,
      '/v1/chat/completions',
      { ...chat(input), stream: true },
      ({ choices }) => choices[0].delta.content,
    ),
};

export const interfaces: Scenario = async (options, results) => {
  const load = { clients: CLIENTS, seconds: options.seconds };
  await using model = await startModel();
  for (const system of select(options, AMBIT_SYSTEMS, ['ambit-redis'])) {
    await using ambit = await startAmbit({ name: system, model, options });
    const workOf =
      (ask: Ask): Work =>
      async (client) => {
        const prompt = newPrompt();
        checkAnswer(prompt, INSTANT_TOKENS, await ask(ambit.members[client]!, prompt));
      };
    const all = Object.entries(INTERFACES);
    model.script = (call) => call.finish(INSTANT_TOKENS);
    for (const [, ask] of all) await drive(load, workOf(ask));

    for (let round = 0; round < options.rounds; round++) {
      const measured = new Map<string, Awaited<ReturnType<typeof measure>>>();
      for (const [name, ask] of round % 2 === 0 ? all : all.toReversed())
        measured.set(name, await measure(ambit.processes, load, workOf(ask)));
      for (const [name, { runsPerSecond, cpuMsPerRun }] of measured) {
        const native = measured.get(name.endsWith('streamed') ? NATIVE_STREAM : NATIVE)!;
        results.add(
          `${system}: ${CLIENTS} clients, one ${INSTANT_TOKENS}-token model call for each Run`,
          name,
          {
            'Runs/s': runsPerSecond,
            'CPU ms per Run': cpuMsPerRun,
            'CPU / native': cpuMsPerRun / native.cpuMsPerRun,
          },
        );
      }
    }

    for (let round = 0; round < options.rounds; round++) {
      for (const [name, ask] of all) {
        const durationsMs: Record<string, number> = {};
        for (const [chars, tokens] of SIZES) {
          const prompt = newPrompt().padEnd(chars, '.');
          model.script = (call) => call.finish(tokens);
          const startMs = performance.now();
          const answer = await ask(ambit.members[0]!, prompt);
          durationsMs[tokens > INSTANT_TOKENS ? `${tokens} tokens` : `${chars / 1e6} MB`] =
            performance.now() - startMs;
          checkAnswer(prompt, tokens, answer);
        }
        results.add(
          `${system}: ms for one long prompt, which the answer repeats, or one long answer`,
          name,
          durationsMs,
        );
      }
    }
  }
};
