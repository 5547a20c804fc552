import { isFinal } from '@ambit/contracts';
import type { Check, Evidence } from './evidence.ts';
import { loadFolder } from './folder.ts';
import type { World } from './world.ts';

export interface Verdict {
  /** By check. All are empty when every guarantee held. */
  breaches: Record<string, string[]>;
  /** How many Runs ended in each way, child Runs included. */
  endings: Record<string, number>;
}

export async function check(evidence: Evidence): Promise<Verdict['breaches']> {
  const checks = Object.entries(await loadFolder<Check>('checks'));
  return Object.fromEntries(checks.map(([name, breaches]) => [name, [...breaches(evidence)]]));
}

/** Call once the load has ended. */
export async function judge({ customers, evidence, fleet }: World): Promise<Verdict> {
  await Promise.all(customers.map((customer) => customer.review()));
  await Promise.all(customers.map((customer) => customer.awaitDeliveries()));
  const endings: Verdict['endings'] = {};
  for (const { status, error } of evidence.listed) {
    const ending = isFinal(status) ? (error?.code ?? status) : 'unfinished';
    endings[ending] = (endings[ending] ?? 0) + 1;
  }
  const processes = [...fleet.apis, ...fleet.workers].flatMap((seat) => seat.incidents);
  return { breaches: { ...(await check(evidence)), processes }, endings };
}
