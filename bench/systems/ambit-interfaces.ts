import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { ChatCompletion, OpenAiResponse } from '@ambit/contracts/openai';
import { AMBIT_BIN } from '@ambit/tests/harness/processes';
import { AGENT, outputOf, type Member } from './ambit-api.ts';

/** Starts one Run and returns its whole answer. */
export type Ask = (member: Member, input: string) => Promise<string | undefined>;

/** Starts one Run, and returns a function that reads its stream once more at each call. */
export type Broadcast = (member: Member, input: string) => Promise<() => Promise<string>>;

/** Joins the text that `textOf` finds in each event. */
async function streamed<Event>(
  member: Member,
  path: string,
  body: object | undefined,
  textOf: (event: Event) => string | undefined,
): Promise<string> {
  let text = '';
  await member.stream(path, body, (data) => {
    if (data !== '[DONE]') text += textOf(JSON.parse(data) as Event) ?? '';
  });
  return text;
}

function responseStream(member: Member, path: string, body?: object): Promise<string> {
  return streamed<{ delta?: string }>(member, path, body, ({ delta }) => delta);
}

function chat(content: string): object {
  return { model: AGENT, messages: [{ role: 'user', content }] };
}

/** A whole `ambit` process. Returns its standard output. */
export async function command(env: NodeJS.ProcessEnv, words: string[], input = ''): Promise<string> {
  const running = promisify(execFile)(process.execPath, [AMBIT_BIN, ...words], {
    env: { PATH: process.env.PATH, ...env },
    maxBuffer: Infinity,
  });
  running.child.stdin!.end(input);
  return (await running).stdout;
}

export const WHOLE = {
  Runs: async (member, input) => outputOf(await member.run({ input })),
  async Responses(member, input) {
    const { output } = await member.post<OpenAiResponse>('/v1/responses', { model: AGENT, input });
    return output.findLast((item) => item.type === 'message')?.content[0]?.text;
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
} satisfies Record<string, Ask>;

export const STREAMED = {
  'Runs, streamed': async (member, input) => member.follow(await member.submit(input)),
  'Responses, streamed': (member, input) =>
    responseStream(member, '/v1/responses', { model: AGENT, input, stream: true }),
  'Chat, streamed': (member, input) =>
    streamed<{ choices: [{ delta: { content?: string } }] }>(
      member,
      '/v1/chat/completions',
      { ...chat(input), stream: true },
      ({ choices }) => choices[0].delta.content,
    ),
} satisfies Record<string, Ask>;

/** Ambit's own programs on top of the native API. */
export const PROGRAMS = {
  client: async ({ client }, input) =>
    outputOf(await client.runs.submit({ agent: AGENT, input }, { waitSeconds: 60 })),
  command: async ({ environment }, input) => (await command(environment, ['run', AGENT], input)).slice(0, -1),
} satisfies Record<string, Ask>;

export const BROADCASTS = {
  async Runs(member, input) {
    const id = await member.submit(input);
    return () => member.follow(id);
  },
  async Responses(member, input) {
    const request = { model: AGENT, input, background: true };
    const { id } = await member.post<OpenAiResponse>('/v1/responses', request);
    return () => responseStream(member, `/v1/responses/${id}?stream=true`);
  },
  async client({ client }, input) {
    const { id } = await client.runs.submit({ agent: AGENT, input });
    return async () => {
      let text = '';
      for await (const { type, data } of client.runs.events(id))
        if (type === 'output.delta') text += data.text;
      return text;
    };
  },
} satisfies Record<string, Broadcast>;
