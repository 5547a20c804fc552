import { existsSync, readFileSync, rmSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { join } from 'node:path';
import { query } from '@ambit/tests/harness/database';
import type { Results } from '../report/results.ts';
import { until } from '../rig/launch.ts';
import { drive, CLIENTS, type Work } from '../rig/load.ts';
import type { Ambit } from '../systems/ambit.ts';
import type { Setting } from '../systems/system.ts';

const ROLES = ['api', 'worker'];
const TOP_FUNCTIONS = 25;
const TOP_PACKAGES = 12;

type Frame = Profiler.ProfileNode['callFrame'];

/** Profiles one round of `work`. It cuts Ambit's database connections, so measure nothing afterwards. */
export async function profile(ambit: Ambit, setting: Setting, work: Work, results: Results): Promise<void> {
  const { name, options } = setting;
  const fileOf = (role: string): string => join(options.out, `${name}.${role}.cpuprofile`);
  const toggleRecorders = (): void => {
    for (const role of ROLES) process.kill(ambit.processes[role]![0]!, 'SIGUSR2');
  };
  const files = ROLES.map(fileOf);
  for (const file of files.flatMap((whole) => [whole, `${whole}.part`])) rmSync(file, { force: true });
  await query(ambit.ownerUrl, "ALTER SYSTEM SET track_functions = 'all'");
  await query(ambit.ownerUrl, 'SELECT pg_reload_conf()');

  toggleRecorders();
  await until('the profilers to start', () => files.every((file) => existsSync(`${file}.part`)));
  const { length: runs } = await drive({ clients: CLIENTS, seconds: options.seconds }, work);
  toggleRecorders();

  for (const role of ROLES) {
    await until(fileOf(role), () => existsSync(fileOf(role)));
    const recorded = JSON.parse(readFileSync(fileOf(role), 'utf8')) as Profiler.Profile;
    const report = (title: string, labelOf: (frame: Frame) => string, rows: number): void => {
      for (const [label, us] of selfTimesUs(recorded, labelOf).slice(0, rows))
        results.add(title, label, { 'self µs per Run': us / runs });
    };
    report(`${name} ${role} by function (${fileOf(role)})`, functionOf, TOP_FUNCTIONS);
    report(`${name} ${role} by package`, packageOf, TOP_PACKAGES);
  }
  for (const { funcname, calls, self_time, total_time } of await functionTimes(ambit.ownerUrl)) {
    results.add(`${name} PostgreSQL by function`, funcname, {
      'self µs per Run': (self_time * 1000) / runs,
      'total µs per Run': (total_time * 1000) / runs,
      'calls per Run': Number(calls) / runs,
    });
  }
}

/** Largest first, without idle time and the profiler's own start. */
function selfTimesUs(recorded: Profiler.Profile, labelOf: (frame: Frame) => string): [string, number][] {
  const work = recorded.nodes.filter(
    ({ callFrame }) => callFrame.functionName !== '(idle)' && callFrame.url !== 'node:inspector',
  );
  const labels = new Map(work.map(({ id, callFrame }) => [id, labelOf(callFrame)]));
  const totals = new Map<string, number>();
  recorded.samples?.forEach((id, index) => {
    const label = labels.get(id);
    if (label !== undefined) totals.set(label, (totals.get(label) ?? 0) + recorded.timeDeltas![index]!);
  });
  return [...totals].sort(([, a], [, b]) => b - a);
}

const ROOT_URL = new URL('../..', import.meta.url).href;

function pathOf(url: string): string {
  return url.split('node_modules/').at(-1)!.replace(ROOT_URL, '');
}

function functionOf({ functionName, url, lineNumber }: Frame): string {
  const name = (functionName || '(anonymous)').slice(0, 50);
  return url ? `${name} ${pathOf(url).slice(-70)}:${lineNumber + 1}` : name;
}

function packageOf({ functionName, url }: Frame): string {
  if (!url) return functionName.startsWith('(') ? functionName : '(native)';
  return /^(node:|wasm:|(@[^/]+|packages|services)\/[^/]+|[^/]*)/.exec(pathOf(url))![0];
}

interface FunctionTime {
  funcname: string;
  calls: string;
  self_time: number;
  total_time: number;
}

async function functionTimes(ownerUrl: string): Promise<FunctionTime[]> {
  // An idle connection holds its statistics back for ten seconds, but hands them over when it ends.
  const ended = await query<{ pid: number }>(
    ownerUrl,
    `SELECT pid, pg_terminate_backend(pid) FROM pg_stat_activity
     WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`,
  );
  await until('connections to end', () => ended.every(({ pid }) => !existsSync(`/proc/${pid}`)));
  return query(
    ownerUrl,
    `SELECT * FROM pg_stat_user_functions ORDER BY self_time DESC LIMIT ${TOP_FUNCTIONS}`,
  );
}
