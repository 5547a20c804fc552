import { join } from 'node:path';
import { scratchDir } from '../rig/launch.ts';
import { elapsedMs } from '../rig/load.ts';
import type { Scenario } from '../scenario.ts';
import { command } from '../systems/ambit-interfaces.ts';
import { launchDev } from '../systems/ambit.ts';

export const startup: Scenario = async (options, results) => {
  await using dir = await scratchDir();
  for (let round = 0; round <= options.rounds; round++) {
    const start = performance.now();
    await using _dev = await launchDev(dir.path, join(options.out, 'startup.log'));
    const seconds = (performance.now() - start) / 1000;
    results.add('Until ambit dev is ready', round === 0 ? 'ambit, first start' : 'ambit, warm', {
      Seconds: seconds,
    });
  }

  await using _dev = await launchDev(dir.path, join(options.out, 'startup.log'));
  for (let round = 0; round < options.rounds; round++) {
    for (const words of [['--help'], ['runs', 'list']]) {
      results.add('A whole command', `ambit ${words.join(' ')}`, {
        Milliseconds: await elapsedMs(() => command({ AMBIT_DATA_DIR: dir.path }, words)),
      });
    }
  }
};
