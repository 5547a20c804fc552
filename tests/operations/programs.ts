import { execFile, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { parseAllDocuments } from 'yaml';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CHART = `${ROOT}deploy/helm/ambit`;

/** `describe`, or `describe.skip` with a message where a program is missing. CI allows no skipping. */
export function describeWith(...programs: string[]): jest.Describe {
  const missing = programs.filter((name) => spawnSync('sh', ['-c', 'command -v "$0"', name]).status !== 0);
  if (missing.length === 0) return describe;
  const message = `${missing.join(', ')} not on PATH. scripts/install-cluster-tools.sh installs them.`;
  if (process.env.AMBIT_TEST_REQUIRE_CLUSTER_TOOLS) throw new Error(message);
  process.stderr.write(`Skipping tests: ${message}\n`);
  return describe.skip;
}

/** Answers standard output. The program gets PATH and `env` alone, so it finds no developer's cluster. */
export async function run(
  [program, ...args]: string[],
  { input = '', env = {} }: { input?: string; env?: Record<string, string> } = {},
): Promise<string> {
  const running = promisify(execFile)(program!, args, { cwd: ROOT, env: { PATH: process.env.PATH, ...env } });
  running.child.stdin!.on('error', () => {}).end(input);
  try {
    return (await running).stdout;
  } catch (cause: any) {
    throw new Error(`${cause.message}${cause.stdout}`, { cause });
  }
}

export function render(values: object, release = 'ambit'): Promise<string> {
  return run(['helm', 'template', release, CHART, '--namespace=agents', '--values=-'], {
    input: JSON.stringify(values),
  });
}

export function workloads(
  manifests: string,
): Record<'api' | 'worker' | 'migration', { pod: any; container: any }> {
  const pods = parseAllDocuments(manifests).flatMap(
    (document) => document.toJS()?.spec?.template?.spec ?? [],
  );
  return Object.fromEntries(
    pods.map((pod) => [pod.containers[0].name, { pod, container: pod.containers[0] }]),
  ) as any;
}
