import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../report/statistics.ts';

/** Process ids by role, such as `api` or `postgres`. A process's descendants count with it. */
export type Processes = Record<string, number[]>;

/** Linux reports CPU time in hundredths of a second. */
const TICK_MS = 10;

interface Stat {
  pid: number;
  parent: number;
  /** Includes children that have exited, such as PostgreSQL's closed connections. */
  cpuMs: number;
}

function readStats(): Stat[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const line = readFileSync(`/proc/${pid}/stat`, 'utf8');
        const fields = line
          .slice(line.lastIndexOf(')') + 2)
          .split(' ')
          .map(Number);
        return [{ pid: Number(pid), parent: fields[1]!, cpuMs: sum(fields.slice(11, 15)) * TICK_MS }];
      } catch {
        // It exited after the listing.
        return [];
      }
    });
}

function cpuMsByRole(processes: Processes): Record<string, number> {
  const stats = readStats();
  const treeMs = (root: Stat): number =>
    root.cpuMs + sum(stats.filter(({ parent }) => parent === root.pid).map(treeMs));
  return mapValues(processes, (pids, role) => {
    const roots = stats.filter(({ pid }) => pids.includes(pid));
    if (roots.length < pids.length) throw new Error(`A ${role} process has died. See its log.`);
    return sum(roots.map(treeMs));
  });
}

/** Returns a function that gives the CPU milliseconds that each role has used since this call. */
export function meterCpu(processes: Processes): () => Record<string, number> {
  const before = cpuMsByRole(processes);
  return () => mapValues(cpuMsByRole(processes), (ms, role) => ms - before[role]!);
}

/** A process's resident memory: `VmRSS` now, or `VmHWM` at its highest. */
export function memoryMb(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  return (
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024
  );
}

/** The highest resident memory that each of the roles `api` and `worker` has had, in MB. */
export function peakRssMb({ api, worker }: Processes): Record<string, number> {
  return mapValues({ ...(api && { api }), ...(worker && { worker }) }, (pids) =>
    Math.max(...pids.map((pid) => memoryMb(pid, 'VmHWM'))),
  );
}

/** The children of `parent` whose command line ends in `argument`. */
export function childrenOf(parent: number, argument: string): number[] {
  return readStats()
    .filter((stat) => stat.parent === parent)
    .map(({ pid }) => pid)
    .filter((pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').endsWith(`\0${argument}\0`));
}

export function postmasterOf(dataDir: string): { pid: number; port: number } {
  const lines = readFileSync(join(dataDir, 'postmaster.pid'), 'utf8').split('\n');
  return { pid: Number(lines[0]), port: Number(lines[3]) };
}

export function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}
