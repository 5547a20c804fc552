import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { AMBIT_BIN } from '@ambit/tests/harness/processes';
import { scratchDir } from '../rig/launch.ts';
import type { Scenario } from '../scenario.ts';
import { launchDev } from '../systems/ambit.ts';

const APPLY_SIZES = [50, 500];
const AGENTS_PER_PROVIDER = 9;

async function timeCommand(dataDir: string, ...words: string[]): Promise<{ Milliseconds: number }> {
  const start = performance.now();
  const env = { PATH: process.env.PATH, AMBIT_DATA_DIR: dataDir };
  await promisify(execFile)(process.env.BENCH_NODE ?? process.execPath, [AMBIT_BIN, ...words], { env });
  return { Milliseconds: performance.now() - start };
}

function manifests(size: number): object[] {
  return Array.from({ length: size }, (_, index) => {
    const provider = `p${size}-${index - (index % (AGENTS_PER_PROVIDER + 1))}`;
    return index % (AGENTS_PER_PROVIDER + 1) === 0
      ? { kind: 'Provider', name: provider, type: 'echo' }
      : {
          kind: 'Agent',
          name: `a${size}-${index}`,
          instructions: 'Be brief.',
          model: { provider, name: 'echo' },
        };
  });
}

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
  const measure = async (row: string, ...words: string[]): Promise<void> =>
    results.add('A whole command', row, await timeCommand(dir.path, ...words));
  for (let round = 0; round < options.rounds; round++) {
    await measure('ambit --help', '--help');
    await measure('ambit runs list', 'runs', 'list');
  }
  for (const size of APPLY_SIZES) {
    const file = join(dir.path, `${size}.json`);
    writeFileSync(file, JSON.stringify(manifests(size)));
    for (let round = 0; round < options.rounds; round++) {
      await measure(`apply, ${size} new`, 'apply', '-f', file, '--timeout', '120');
      await measure(`apply, ${size} unchanged`, 'apply', '-f', file);
      await timeCommand(dir.path, 'delete', '-f', file);
    }
  }
};
