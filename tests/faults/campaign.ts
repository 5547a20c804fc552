import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { settlesWithin } from '@ambit/host';
import type { Seat } from './rig/fleet.ts';
import { loadFolder } from './rig/folder.ts';
import { Random } from './rig/random.ts';
import { removeFencing } from './rig/unfence.ts';
import { judge, type Verdict } from './rig/verdict.ts';
import { startWorld, type World } from './rig/world.ts';

export interface Strike extends Pick<World, 'fleet' | 'outside'> {
  /** The API or worker that was chosen, for a fault that targets one. */
  seat: Seat;
  random: Random;
  /** Long enough for another worker to take a silent one's Runs over. */
  takeoverMs: number;
}

export interface Fault {
  /** Faults on one target take turns. Those on different targets overlap. */
  target: 'worker' | 'api' | 'redis' | 'postgres' | 'model' | 'network';
  /** Resolves once the cause is gone again. Recovering is left to Ambit. */
  inject(strike: Strike): Promise<void> | void;
}

export interface CampaignOptions {
  seed: number;
  /** At least this many are accepted. The load also lasts until the last fault is over. */
  runs: number;
  /** Every kind comes once before any comes again. One of each when unset. */
  faults?: number;
  clients: number;
  /** Removes fencing from the campaign's own database, to show that the checks notice. */
  unfenced?: boolean;
  /** Takes the warnings and errors of every process. */
  logFile?: string;
  onFault?: (line: string) => void;
}

export interface Report extends Verdict {
  accepted: number;
  /** How many of each kind were injected. */
  faults: Record<string, number>;
  revocations: number;
  /** Runs that more than one attempt worked on, or that waited and resumed. */
  resumed: number;
  requests: number;
}

/** A revocation ends what one Tenant has in flight, so this bounds how much of the load it takes. */
const CLIENTS_PER_TENANT = 8;
/** After the last fault, how long Runs may take before they count as stuck. */
const PATIENCE_MS = 90_000;
const LEASE_MS = 3_000;
const SWEEP_MS = 500;
const ENV = {
  AMBIT_LEASE_SECONDS: `${LEASE_MS / 1000}`,
  AMBIT_SWEEP_INTERVAL_SECONDS: `${SWEEP_MS / 1000}`,
  AMBIT_SHUTDOWN_GRACE_SECONDS: '1',
  AMBIT_LOG_LEVEL: 'warn',
};

/** Two APIs and three workers under mixed load, through seeded faults and revocations. */
export async function runCampaign(options: CampaignOptions): Promise<Report> {
  const { seed, runs, clients, logFile } = options;
  const provider = { idleTimeoutSeconds: 2 };
  const tenants = Math.ceil(clients / CLIENTS_PER_TENANT);
  await using world = await startWorld({ seed, apis: 2, workers: 3, tenants, env: ENV, provider });
  const { fleet, evidence } = world;
  using _logs = {
    [Symbol.dispose]() {
      const processes = [...fleet.apis, ...fleet.workers].flatMap((seat) => seat.history);
      if (logFile) writeFileSync(logFile, processes.map(({ stdout, stderr }) => stdout + stderr).join(''));
    },
  };
  if (options.unfenced) await removeFencing(fleet);

  const accepted = (): number => evidence.stories.reduce((count, { id }) => count + (id ? 1 : 0), 0);
  /** False when the load stands still, which the checks then explain. */
  async function reach(count: number): Promise<boolean> {
    for (let last = accepted(), movedAt = Date.now(); last < count; await sleep(50)) {
      if (accepted() > last) [last, movedAt] = [accepted(), Date.now()];
      else if (Date.now() - movedAt > PATIENCE_MS) return false;
    }
    return true;
  }

  let loading = true;
  const load = Promise.all(
    Array.from({ length: clients }, async () => {
      while (loading) await world.play();
    }),
  );
  const faults = await injectFaults(world, options, reach)
    .then(async (injected) => (await reach(runs), injected))
    .finally(() => (loading = false));
  await settlesWithin(PATIENCE_MS, load);

  return {
    ...(await judge(world)),
    accepted: accepted(),
    faults,
    revocations: evidence.revocations.size,
    resumed: evidence.listed.filter(({ attempt }) => attempt > 1).length,
    requests: evidence.arrivals.length,
  };
}

/** Spreads the faults evenly over the Runs, so that a slow machine gets the same mix. Each comes with a revocation. */
async function injectFaults(
  { fleet, outside, customers }: World,
  { seed, runs, faults, onFault }: CampaignOptions,
  reach: (accepted: number) => Promise<boolean>,
): Promise<Report['faults']> {
  const known = Object.entries(await loadFolder<Fault>('faults'));
  const deck = new Random(seed, 'faults').deal(known);
  const count = faults ?? known.length;
  const busy = new Map<string, Promise<void>>();
  const revocations: Promise<void>[] = [];
  const injected: Report['faults'] = {};

  for (let index = 1; index <= count && (await reach((runs * index) / (count + 1))); index++) {
    const [kind, fault] = deck.next().value;
    const random = new Random(seed, 'fault', index);
    const seat = random.pick(fault.target === 'api' ? fleet.apis : fleet.workers);
    const target = fault.target === 'api' || fault.target === 'worker' ? seat.name : fault.target;
    await busy.get(target);
    onFault?.(`Fault ${index} of ${count}: ${kind} on ${target}`);
    revocations.push(random.pick(customers).revoke(new Random(seed, 'revocation', index)));
    const strike = { fleet, outside, seat, random, takeoverMs: LEASE_MS + 2 * SWEEP_MS };
    busy.set(target, Promise.resolve(fault.inject(strike)));
    injected[kind] = (injected[kind] ?? 0) + 1;
  }
  await Promise.all([...busy.values(), ...revocations]);
  return injected;
}
