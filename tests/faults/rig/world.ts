import { Client } from './client.ts';
import { Customer } from './customer.ts';
import { Evidence } from './evidence.ts';
import { startFleet, type Fleet, type FleetOptions } from './fleet.ts';
import { loadFolder } from './folder.ts';
import { startOutside, type Outside } from './outside.ts';
import { Random } from './random.ts';

/** One thing that a client does, from its first request to the end of its Runs. */
export interface Workload {
  /** Its share of the load, against the other workloads. */
  weight: number;
  /** The Agents that it needs in every Workspace. */
  agents: Record<string, object>;
  play(customer: Customer, tag: string, random: Random): Promise<void>;
}

export interface World extends AsyncDisposable {
  fleet: Fleet;
  outside: Outside;
  evidence: Evidence;
  customers: Customer[];
  /** Plays the next workload for some customer. What goes wrong becomes evidence. */
  play(): Promise<void>;
}

export interface WorldOptions extends FleetOptions {
  seed: number;
  tenants: number;
  /** Further fields of every Provider. */
  provider?: object;
}

/** A fleet with its customers, their model and their tool server, ready for load. */
export async function startWorld({ seed, tenants, provider = {}, ...options }: WorldOptions): Promise<World> {
  await using resources = new AsyncDisposableStack();
  const evidence = new Evidence();
  const workloads = Object.entries(await loadFolder<Workload>('workloads'));
  const outside = resources.use(await startOutside(evidence));
  const fleet = resources.use(await startFleet(options));
  const client = resources.use(new Client(fleet.apis, evidence));

  const agents = Object.assign({}, ...workloads.map(([, workload]) => workload.agents));
  const around = { client, evidence, adminKey: fleet.adminKey };
  const customers = Array.from({ length: tenants }, () => new Customer(around));
  await Promise.all(customers.map((customer) => customer.open(outside, agents, provider)));

  const deck = new Random(seed, 'load').deal(
    workloads.flatMap((entry) => Array.from({ length: entry[1].weight }, () => entry)),
  );
  let played = 0;
  const held = resources.move();
  return {
    fleet,
    outside,
    evidence,
    customers,
    async play() {
      const [name, workload] = deck.next().value;
      const tag = `${name}-${played++}`;
      const random = new Random(seed, tag);
      await workload
        .play(random.pick(customers), tag, random)
        .catch((error: Error) => void evidence.surprises.push(`${tag}: ${error.message}`));
    },
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
