import { join } from 'node:path';
import { runCampaign } from '@ambit/tests/faults/campaign';
import type { Verdict } from '@ambit/tests/faults/rig/verdict';
import type { Results } from '../report/results.ts';
import { sum } from '../report/statistics.ts';
import type { Scenario } from '../scenario.ts';

const RUNS_PER_FAULT = 100;
const BREACHES_SHOWN = 5;

/** Adds how the Runs ended and what the checks found, and throws if they found anything. */
export function demandNoBreach({ endings, breaches }: Verdict, results: Results): void {
  for (const [ending, Runs] of Object.entries(endings)) results.add('Endings', ending, { Runs });
  for (const [check, found] of Object.entries(breaches))
    results.add('Checks', check, { Breaches: found.length });
  const shown = Object.values(breaches).flatMap((found) => found.slice(0, BREACHES_SHOWN));
  if (shown.length > 0) throw new Error(`A guarantee was broken:\n${shown.join('\n')}`);
}

export const faults: Scenario = async ({ runs = 20_000, seed, unfenced, out }, results) => {
  const report = await runCampaign({
    seed,
    runs,
    faults: Math.ceil(runs / RUNS_PER_FAULT),
    clients: 192,
    unfenced,
    logFile: join(out, 'faults.log'),
    onFault: (line) => console.log(`${Math.round(process.uptime())} s  ${line}`),
  });
  for (const [kind, Injected] of Object.entries(report.faults)) results.add('Faults', kind, { Injected });
  results.add('Totals', `seed ${seed}`, {
    'Runs accepted': report.accepted,
    'Runs resumed': report.resumed,
    'Model and tool requests': report.requests,
    Faults: sum(Object.values(report.faults)),
    Revocations: report.revocations,
  });
  demandNoBreach(report, results);
};
