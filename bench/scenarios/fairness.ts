import { setTimeout as sleep } from 'node:timers/promises';
import { select } from '../options.ts';
import { percentile } from '../report/statistics.ts';
import { inTurns, times } from '../rig/load.ts';
import { checkAnswer, INSTANT_TOKENS, newPrompt, startModel, type ModelCall } from '../rig/model.ts';
import type { Scenario } from '../scenario.ts';
import { outputOf } from '../systems/ambit-api.ts';
import { AMBIT_SYSTEMS, startAmbit } from '../systems/ambit.ts';

const FLOODED_WORKSPACES = 20;
const SLOTS = 64;
const RUN_MS = 250;
const NEWCOMER_EVERY_MS = 50;

export const fairness: Scenario = async (options, results) => {
  const { runs = 50_000, seconds, rounds } = options;
  await using model = await startModel();
  for (const name of select(options, AMBIT_SYSTEMS, ['ambit-redis'])) {
    console.log(`Starting ${name}`);
    await using ambit = await startAmbit({ name, model, options }, { concurrency: SLOTS });
    const { administrator, members } = ambit;
    const newcomer = await administrator.newOwner(await administrator.newTenant());
    await newcomer.deploy(model.origin);

    console.log(`Queueing ${runs} Runs`);
    const held: ModelCall[] = [];
    model.script = (call) => held.push(call);
    await inTurns([...Array(runs).keys()], (index) => members[index % FLOODED_WORKSPACES]!.submit('flood'));

    let floodCalls = 0;
    const calledAt = new Map<string, number>();
    model.script = (call) => {
      if (call.prompt === 'flood') floodCalls++;
      else calledAt.set(call.prompt, performance.now());
      setTimeout(() => call.finish(INSTANT_TOKENS), RUN_MS);
    };
    held.forEach(model.script);

    for (let round = 1; round <= rounds; round++) {
      const before = { floodCalls, atMs: performance.now() };
      const waitsMs = await times((seconds * 1000) / NEWCOMER_EVERY_MS, async (index) => {
        await sleep(index * NEWCOMER_EVERY_MS);
        const prompt = newPrompt();
        const sentAt = performance.now();
        checkAnswer(prompt, INSTANT_TOKENS, outputOf(await newcomer.result(await newcomer.submit(prompt))));
        return calledAt.get(prompt)! - sentAt;
      });
      if (floodCalls >= runs) throw new Error('The flood ran out. Raise --runs.');
      const slotMs = (floodCalls - before.floodCalls + waitsMs.length) * RUN_MS;
      results.add(`From another Tenant's request to its model call, behind ${runs} queued Runs`, name, {
        'p50 ms': percentile(waitsMs, 50),
        'p99 ms': percentile(waitsMs, 99),
        'max ms': percentile(waitsMs, 100),
        '% of slot time in model calls': (100 * slotMs) / SLOTS / (performance.now() - before.atMs),
      });
    }
  }
};
