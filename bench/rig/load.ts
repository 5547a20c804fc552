import { sum } from '../report/statistics.ts';
import { mapValues, meterCpu, type Processes } from './usage.ts';

export const CLIENTS = 64;

/** One checked Run for one client. */
export type Work = (client: number) => Promise<void>;

export interface Load {
  clients: number;
  seconds: number;
}

export interface Measurement {
  runsPerSecond: number;
  /** Over every process of the system. */
  cpuMsPerRun: number;
  /** The same by role, and then the load generator with its mock model, which the sum leaves out. */
  cpuSplit: Record<string, number>;
}

export function times<Value>(count: number, make: (index: number) => Promise<Value>): Promise<Value[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}

export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Each client does `work`, and repeats it until the time is up. Returns every duration in ms. */
export async function drive({ clients, seconds }: Load, work: Work): Promise<number[]> {
  const durationsMs: number[] = [];
  const deadline = performance.now() + seconds * 1000;
  await times(clients, async (client) => {
    do durationsMs.push(await elapsedMs(() => work(client)));
    while (performance.now() < deadline);
  });
  return durationsMs;
}

export async function measure(processes: Processes, load: Load, work: Work): Promise<Measurement> {
  const cpuMs = meterCpu(processes);
  const ownBefore = process.cpuUsage();
  const start = performance.now();
  const { length: runs } = await drive(load, work);
  const seconds = (performance.now() - start) / 1000;
  const own = process.cpuUsage(ownBefore);
  const byRole = mapValues(cpuMs(), (ms) => ms / runs);
  return {
    runsPerSecond: runs / seconds,
    cpuMsPerRun: sum(Object.values(byRole)),
    cpuSplit: { ...byRole, '(generator and model)': (own.user + own.system) / 1000 / runs },
  };
}

/** Works through `items` with at most `CLIENTS` in progress. */
export async function inTurns<Item, Value>(
  items: Item[],
  work: (item: Item) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  const waiting = items.entries();
  await times(CLIENTS, async () => {
    for (const [index, item] of waiting) values[index] = await work(item);
  });
  return values;
}
