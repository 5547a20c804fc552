import { setTimeout as sleep } from 'node:timers/promises';
import { select } from '../options.ts';
import { profile } from '../profile/profile.ts';
import { median, percentile, sum } from '../report/statistics.ts';
import { until } from '../rig/launch.ts';
import { CLIENTS, drive, inTurns, measure, type Work } from '../rig/load.ts';
import { checkAnswer, newPrompt, startModel, type Model, type ModelCall } from '../rig/model.ts';
import { meterCpu, peakRssMb } from '../rig/usage.ts';
import type { Scenario } from '../scenario.ts';
import type { Member } from '../systems/ambit-api.ts';
import { AMBIT_SYSTEMS, startAmbit, type Ambit } from '../systems/ambit.ts';

const TOKENS = 100;
const TOKEN_GAP_MS = 20;
const SLOW_TOKEN_GAP_MS = 1000;

export const streaming: Scenario = async (options, results) => {
  const { runs = 2000, seconds } = options;
  const load = { clients: CLIENTS, seconds };
  await using model = await startModel();
  for (const name of select(options, AMBIT_SYSTEMS)) {
    console.log(`Starting ${name}`);
    const setting = { name, model, options };
    await using ambit = await startAmbit(setting, { concurrency: Math.max(runs, CLIENTS) });
    const paced: Work = async (client) => {
      model.script = (call) => call.pace(TOKEN_GAP_MS, TOKENS);
      const member = ambit.members[client]!;
      const prompt = newPrompt();
      checkAnswer(prompt, TOKENS, await member.follow(await member.submit(prompt)));
    };
    await drive(load, paced);

    for (let round = 1; round <= options.rounds; round++) {
      console.log(`Round ${round}`);
      const { cpuMsPerRun, cpuSplit } = await measure(ambit.processes, load, paced);
      const delaysMs: number[] = [];
      await drive({ clients: 1, seconds: 1 }, async () => {
        delaysMs.push(await firstTokenDelayMs(ambit.members[0]!, model));
      });
      results.add(`${TOKENS} tokens ${TOKEN_GAP_MS} ms apart, with a reader`, name, {
        'CPU ms per Run': cpuMsPerRun,
        'Idle first-token delay p50 ms': median(delaysMs),
      });
      results.add(
        'CPU ms per Run by process. The sum above leaves out the generator and model',
        name,
        cpuSplit,
      );
    }

    console.log(`${runs} slow Runs`);
    const slow = await holdSlowRuns(ambit, model, runs, seconds);
    results.add(`${runs} Runs at once on one worker, each with a reader and a token a second`, name, slow);
    if (options.profile) await profile(ambit, setting, paced, results);
  }
};

/** From the model writing its first token to a waiting reader having it. */
async function firstTokenDelayMs(member: Member, model: Model): Promise<number> {
  const called = Promise.withResolvers<ModelCall>();
  const reading = Promise.withResolvers<void>();
  const received = Promise.withResolvers<number>();
  model.script = called.resolve;
  const prompt = newPrompt();
  const streamed = member.follow(await member.submit(prompt), (type) => {
    reading.resolve();
    if (type === 'output.delta') received.resolve(performance.now());
  });
  const answer = async (): Promise<number> => {
    const [call] = await Promise.all([called.promise, reading.promise]);
    await sleep(TOKEN_GAP_MS);
    const sentAt = performance.now();
    call.send();
    const delayMs = (await received.promise) - sentAt;
    call.finish();
    return delayMs;
  };
  const [text, delayMs] = await Promise.all([streamed, answer()]);
  checkAnswer(prompt, 1, text);
  return delayMs;
}

async function holdSlowRuns(
  { members, processes }: Ambit,
  model: Model,
  runs: number,
  seconds: number,
): Promise<Record<string, number>> {
  const calls = new Map<string, ModelCall>();
  model.script = (call) => {
    calls.set(call.prompt, call);
    call.pace(SLOW_TOKEN_GAP_MS);
  };
  const heardAt = new Map<string, number>();
  let gapsMs: number[] = [];
  const readers = await inTurns([...Array(runs).keys()], async (index) => {
    const member = members[index % members.length]!;
    const prompt = newPrompt();
    const streamed = member.follow(await member.submit(prompt), (type) => {
      if (type !== 'output.delta') return;
      const now = performance.now();
      if (heardAt.has(prompt)) gapsMs.push(now - heardAt.get(prompt)!);
      heardAt.set(prompt, now);
    });
    // A failure is thrown where the answers are checked.
    streamed.catch(() => {});
    return { prompt, streamed };
  });
  await until(`${runs} Runs streaming at once`, () => heardAt.size === runs);

  gapsMs = [];
  const cpuMs = meterCpu(processes);
  const start = performance.now();
  await sleep(seconds * 1000);
  const cores = sum(Object.values(cpuMs())) / (performance.now() - start);
  const gapMs = percentile(gapsMs, 99);

  for (const call of calls.values()) call.finish();
  for (const { prompt, streamed } of readers)
    checkAnswer(prompt, calls.get(prompt)!.sentTokens, await streamed);
  const { api, worker } = peakRssMb(processes);
  return {
    'Worker peak RSS MB': worker!,
    'API peak RSS MB': api!,
    'Cores used': cores,
    'Gap between tokens p99 ms': gapMs,
  };
}
