import { setTimeout as sleep } from 'node:timers/promises';
import { select } from '../options.ts';
import { until } from '../rig/launch.ts';
import { inTurns } from '../rig/load.ts';
import { checkAnswer, INSTANT_TOKENS, newPrompt, startModel } from '../rig/model.ts';
import type { Scenario } from '../scenario.ts';
import { outputOf } from '../systems/ambit-api.ts';
import { AMBIT_SYSTEMS, startAmbit } from '../systems/ambit.ts';

const WORKERS = [1, 2, 4];
const CONCURRENCY = 32;
const MODEL_MS = 1_000;

export const scaling: Scenario = async (options, results) => {
  const waves = Math.ceil(2 * options.seconds);
  await using model = await startModel();
  for (const name of select(options, AMBIT_SYSTEMS, ['ambit-redis'])) {
    let onePerSecond: number | undefined;
    for (const workers of WORKERS) {
      console.log(`Starting ${name} with workers: ${workers}`);
      await using ambit = await startAmbit({ name, model, options }, { workers, concurrency: CONCURRENCY });
      const slots = workers * CONCURRENCY;

      // The model holds its first calls until the backlog is stored, so that the workers never lack work.
      // It lets them go over one second. In step, every slot would want the CPU in the same instant.
      const stored = Promise.withResolvers<void>();
      const answeredAtMs: number[] = [];
      let calls = 0;
      model.script = (call) => {
        const takesMs = MODEL_MS * Math.min(1, ++calls / slots);
        void stored.promise
          .then(() => sleep(takesMs))
          .then(() => {
            answeredAtMs.push(performance.now());
            call.finish(INSTANT_TOKENS);
          });
      };
      const runs = await inTurns([...Array(slots * (waves + 1)).keys()], async (index) => {
        const member = ambit.members[index % ambit.members.length]!;
        const prompt = newPrompt();
        return { member, prompt, id: await member.submit(prompt) };
      });
      stored.resolve();
      await until('every answer', () => answeredAtMs.length >= runs.length);
      await inTurns(runs, async ({ member, prompt, id }) =>
        checkAnswer(prompt, INSTANT_TOKENS, outputOf(await member.result(id))),
      );

      // From the last answer of the first wave, which had no Run to claim, to the last of all.
      const perSecond = (1000 * slots * waves) / (answeredAtMs.at(-1)! - answeredAtMs[slots - 1]!);
      onePerSecond ??= perSecond;
      results.add(`Workers of ${CONCURRENCY} slots, with a model that takes 1 s`, `${name} × ${workers}`, {
        'Runs/s': perSecond,
        '% of linear': (100 * perSecond) / workers / onePerSecond,
        '% of slot time in model calls': (100 * perSecond * MODEL_MS) / 1000 / slots,
      });
    }
  }
};
