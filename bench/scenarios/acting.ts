import { startToolServer, type ToolServer } from '@ambit/tests/harness/tool-server';
import { DEFAULT_AGENT_LIMITS } from '@ambit/contracts';
import { select } from '../options.ts';
import { median } from '../report/statistics.ts';
import { Http } from '../rig/http.ts';
import { elapsedMs } from '../rig/load.ts';
import { checkAnswer, INSTANT_TOKENS, MODEL_NAME, newPrompt, startModel, type Model } from '../rig/model.ts';
import type { Scenario } from '../scenario.ts';
import { outputOf, type Member } from '../systems/ambit-api.ts';
import { AMBIT_SYSTEMS, startAmbit } from '../systems/ambit.ts';

const TOOL = 'look';
const RESULT = 'ok';
const STEPS = { few: 3, many: 30 };
const TURNS = { early: 20, late: 200 };
const SAMPLES = 5;
/** An answer repeats its prompt, so 16 turns fill the window. */
const TURN_PROMPT_CHARS = DEFAULT_AGENT_LIMITS.historyChars / 32;

export const acting: Scenario = async (options, results) => {
  await using model = await startModel();
  await using tools = await startToolServer({ [TOOL]: () => RESULT }, { mode: 'stateless', json: true });
  for (const name of select(options, AMBIT_SYSTEMS, ['ambit-redis'])) {
    console.log(`Starting ${name}`);
    await using ambit = await startAmbit({ name, model, options });
    const [caller, talker] = ambit.members as [Member, Member];
    await caller.deploy(model.origin, { url: tools.url, name: TOOL });

    await timeSteps(caller, model, tools); // warms up
    for (let round = 1; round <= options.rounds; round++)
      results.add('Time for one tool step, idle', name, await timeSteps(caller, model, tools));

    const timeTurns = await growThreads(talker, model);
    for (let round = 1; round <= options.rounds; round++)
      results.add("Time for a Thread's turn with a full window, idle", name, await timeTurns());
  }
};

/** The difference between a long and a short Run leaves out what a Run costs once. */
async function timeSteps(member: Member, model: Model, tools: ToolServer): Promise<Record<string, number>> {
  await using modelHttp = new Http(model.origin);
  await using toolHttp = new Http(new URL(tools.url).origin);

  async function throughAmbit(): Promise<void> {
    checkAnswer(RESULT, 1, outputOf(await member.run({ input: newPrompt() })));
  }

  async function directly(steps: number): Promise<void> {
    const messages: object[] = [{ role: 'user', content: newPrompt() }];
    const ask = (): Promise<void> =>
      modelHttp.call('POST', '/v1/chat/completions', {}, { model: MODEL_NAME, messages });
    for (let id = 1; id <= steps; id++) {
      await ask();
      const request = { jsonrpc: '2.0', id, method: 'tools/call', params: { name: TOOL, arguments: {} } };
      await toolHttp.json('POST', '/mcp', { accept: 'application/json, text/event-stream' }, request);
      const calls = [{ id: `c${id}`, type: 'function', function: { name: TOOL, arguments: '{}' } }];
      messages.push(
        { role: 'assistant', tool_calls: calls },
        { role: 'tool', tool_call_id: `c${id}`, content: RESULT },
      );
    }
    await ask();
  }

  async function timed(steps: number, work: (steps: number) => Promise<void>): Promise<number> {
    let left = steps;
    model.script = (call) => (left-- > 0 ? call.callTool(TOOL) : call.finish(1));
    const ms = await elapsedMs(() => work(steps));
    const made = tools.calls.splice(0).length;
    if (made !== steps) throw new Error(`Expected ${steps} tool calls, saw ${made}.`);
    return ms;
  }

  async function stepMs(work: (steps: number) => Promise<void>): Promise<number> {
    return ((await timed(STEPS.many, work)) - (await timed(STEPS.few, work))) / (STEPS.many - STEPS.few);
  }

  const ambitMs: number[] = [];
  const directMs: number[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    ambitMs.push(await stepMs(throughAmbit));
    directMs.push(await stepMs(directly));
  }
  return {
    'added ms': median(ambitMs) - median(directMs),
    'Ambit ms': median(ambitMs),
    'direct ms': median(directMs),
  };
}

/** Brings one Thread to its 20th turn and one to its 200th. Their next turns alternate, so both are equally warm. */
async function growThreads(member: Member, model: Model): Promise<() => Promise<Record<string, number>>> {
  let sentMessages = 0;
  model.script = (call) => {
    sentMessages = call.messageCount;
    call.finish(INSTANT_TOKENS);
  };
  async function turn(threadId: string): Promise<void> {
    const input = newPrompt().padEnd(TURN_PROMPT_CHARS, '.');
    checkAnswer(input, INSTANT_TOKENS, outputOf(await member.run({ input, threadId })));
  }
  async function threadBefore(turns: number): Promise<string> {
    const { id: threadId } = await member.client.threads.create();
    for (let done = 1; done < turns; done++) await turn(threadId);
    return threadId;
  }
  const late = await threadBefore(TURNS.late);
  const early = await threadBefore(TURNS.early);

  return async () => {
    const earlyMs: number[] = [];
    const lateMs: number[] = [];
    for (let sample = 0; sample < SAMPLES; sample++) {
      earlyMs.push(await elapsedMs(() => turn(early)));
      const window = sentMessages;
      lateMs.push(await elapsedMs(() => turn(late)));
      if (sentMessages !== window)
        throw new Error(`The windows differ: ${window} and ${sentMessages} messages.`);
    }
    return {
      'from turn 20 ms': median(earlyMs),
      'from turn 200 ms': median(lateMs),
      ratio: median(lateMs) / median(earlyMs),
    };
  };
}
