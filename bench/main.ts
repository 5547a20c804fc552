import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { FLAGS, parseCommand, UsageError } from './options.ts';
import { drawChart } from './report/chart.ts';
import { Results } from './report/results.ts';
import type { Scenario } from './scenario.ts';
import { acting } from './scenarios/acting.ts';
import { consolePages } from './scenarios/console.ts';
import { fairness } from './scenarios/fairness.ts';
import { faults } from './scenarios/faults.ts';
import { recovery } from './scenarios/recovery.ts';
import { interfaces } from './scenarios/interfaces.ts';
import { revocation } from './scenarios/revocation.ts';
import { scale } from './scenarios/scale.ts';
import { scaling } from './scenarios/scaling.ts';
import { schedules } from './scenarios/schedules.ts';
import { sizes } from './scenarios/sizes.ts';
import { soak } from './scenarios/soak.ts';
import { startup } from './scenarios/startup.ts';
import { streaming } from './scenarios/streaming.ts';
import { throughput } from './scenarios/throughput.ts';

const SCENARIOS = new Map<string, Scenario>(
  Object.entries({
    throughput,
    revocation,
    streaming,
    acting,
    startup,
    faults,
    recovery,
    soak,
    fairness,
    scale,
    scaling,
    schedules,
    interfaces,
    sizes,
    console: consolePages,
  }),
);

async function main(): Promise<void> {
  const { name, options } = parseCommand(process.argv.slice(2));
  const scenario = SCENARIOS.get(name);
  if (!scenario) throw new UsageError(`Name one scenario: ${[...SCENARIOS.keys()].join(', ')}.`);
  if (process.platform !== 'linux') throw new UsageError('The benchmarks read /proc, so they need Linux.');
  mkdirSync(options.out, { recursive: true });

  const results = new Results();
  const machine = {
    cpu: cpus()[0]?.model,
    cores: availableParallelism(),
    memoryGb: Math.round(totalmem() / 2 ** 30),
    node: process.version,
  };
  try {
    await scenario(options, results);
  } finally {
    console.log(results.format());
  }

  const file = join(options.out, name);
  const record = { scenario: name, at: new Date(), machine, options, tables: results.tables };
  writeFileSync(`${file}.json`, `${JSON.stringify(record, undefined, 2)}\n`);
  writeFileSync(`${file}.svg`, drawChart(results.tables));
  console.log(`Wrote ${file}.json and ${file}.svg in ${Math.round(process.uptime())} s.`);
}

try {
  await main();
} catch (error) {
  console.error(
    error instanceof UsageError ? `${error.message}\n\nnpm run bench -- SCENARIO [flags]\n${FLAGS}` : error,
  );
  process.exit(1);
}
