import { select } from '../options.ts';
import { profile } from '../profile/profile.ts';
import type { Results } from '../report/results.ts';
import { median, rounded, sum } from '../report/statistics.ts';
import { CLIENTS, drive, measure, type Work } from '../rig/load.ts';
import { checkAnswer, INSTANT_TOKENS, newPrompt, startModel } from '../rig/model.ts';
import { mapValues, meterCpu, peakRssMb } from '../rig/usage.ts';
import type { Scenario } from '../scenario.ts';
import { AMBIT_SYSTEMS, startAmbit, type Ambit } from '../systems/ambit.ts';
import { startBaseline } from '../systems/baseline.ts';
import { startDbos } from '../systems/dbos.ts';
import { startRestate } from '../systems/restate.ts';
import type { Setting, System } from '../systems/system.ts';

const SYSTEMS: Record<string, (setting: Setting) => Promise<System | Ambit>> = {
  baseline: startBaseline,
  'ambit-redis': startAmbit,
  'ambit-embedded': startAmbit,
  'restate-2-partitions': (setting) => startRestate(setting, 2),
  'restate-default': startRestate,
  dbos: startDbos,
};

const TITLE = `${CLIENTS} clients, one ${INSTANT_TOKENS}-token model call for each Run`;
const IDLE_SECONDS = 1;
/** On two busy cores, Node takes about this long to finish compiling a server's hot code. */
const WARM_UP_SECONDS = 15;
/** Unmeasured, so that a turn does not count the waking of a system that has rested. */
const LEAD_IN_SECONDS = 0.5;

interface Entrant {
  setting: Setting;
  system: System | Ambit;
  work: Work;
}

export const throughput: Scenario = async (options, results) => {
  const all = Object.keys(SYSTEMS);
  const names = select(options, all, options.peers ? all : ['baseline', ...AMBIT_SYSTEMS]);
  const load = { clients: CLIENTS, seconds: options.seconds };
  await using model = await startModel();
  await using resources = new AsyncDisposableStack();

  const entrants: Entrant[] = [];
  for (const name of names) {
    console.log(`Starting and warming up ${name}`);
    const setting = { name, model, options };
    const system = resources.use(await SYSTEMS[name]!(setting));
    const work: Work = async (client) => {
      const prompt = newPrompt();
      checkAnswer(prompt, INSTANT_TOKENS, await system.run(client, prompt));
    };
    await drive({ ...load, seconds: WARM_UP_SECONDS }, work);
    system.rest?.(true);
    entrants.push({ setting, system, work });
  }

  for (let round = 0; round < options.rounds; round++) {
    // The order turns round, so that a drift in the machine's speed favours nobody.
    for (const { setting, system, work } of round % 2 === 0 ? entrants : entrants.toReversed()) {
      const others = entrants.filter((other) => other.system !== system);
      const restingCpuMs = meterCpu({
        resting: others.flatMap((other) => Object.values(other.system.processes).flat()),
      });
      system.rest?.(false);
      await drive({ ...load, seconds: LEAD_IN_SECONDS }, work);
      const { runsPerSecond, cpuMsPerRun, cpuSplit } = await measure(system.processes, load, work);
      const restingCores = sum(Object.values(restingCpuMs())) / 1000 / (LEAD_IN_SECONDS + options.seconds);
      const idleMs = median(await drive({ clients: 1, seconds: IDLE_SECONDS }, work));
      system.rest?.(true);

      const { name } = setting;
      results.add(TITLE, name, {
        'Runs/s': runsPerSecond,
        'CPU ms per Run': cpuMsPerRun,
        'Idle p50 ms': idleMs,
      });
      results.add(
        'CPU ms per Run by process. The sum above leaves out the generator and model',
        name,
        cpuSplit,
      );
      console.log(
        `Round ${round + 1}, ${name}: ${rounded(runsPerSecond)} Runs/s; the others used ${rounded(restingCores)} cores`,
      );
    }
  }

  addRatios(results);
  for (const { setting, system } of entrants)
    results.add('Peak RSS in MB', setting.name, peakRssMb(system.processes));
  for (const { setting, system, work } of entrants)
    if (options.profile && 'ownerUrl' in system) await profile(system, setting, work, results);
};

function addRatios(results: Results): void {
  const table = results.tables[TITLE]!;
  const pairs = Object.keys(table).map((name) =>
    name === 'ambit-embedded' ? [name, 'ambit-redis'] : ['ambit-redis', name],
  ) as [string, string][];
  for (const [top, bottom] of pairs) {
    const [above, below] = [table[top], table[bottom]];
    if (!above || !below || top === bottom) continue;
    for (const round of above['Runs/s']!.keys()) {
      const ratios = mapValues(above, (samples, column) => samples[round]! / below[column]![round]!);
      results.add('Ratios within each round', `${top} / ${bottom}`, ratios);
    }
  }
}
