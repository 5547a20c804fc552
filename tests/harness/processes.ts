import { spawn, type SpawnOptions } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { tether } from '@ambit/cli/postgres';
import { HEAP_FLAGS } from '../../bin/heap-flags.js';

export const AMBIT_BIN = fileURLToPath(new URL('../../bin/ambit.js', import.meta.url));

export type Env = Record<string, string | undefined>;

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

export interface AmbitProcess extends AsyncDisposable {
  pid: number;
  readonly stdout: string;
  readonly stderr: string;
  /** The JSON log lines so far, parsed. */
  readonly logs: Record<string, any>[];
  /** Resolves with the URL, if it has one, once the process is ready. Rejects with its output if it exits first. */
  ready(): Promise<string | undefined>;
  signal(signal: NodeJS.Signals): void;
  /** Sends SIGTERM, or the given signal, and waits for the exit. Disposing kills at once. */
  stop(signal?: NodeJS.Signals): Promise<Exit>;
  exited: Promise<Exit>;
}

export interface LaunchOptions extends Pick<SpawnOptions, 'cwd' | 'uid' | 'gid'> {
  /** Standard input. */
  input?: string;
}

/** A test's process ends before V8's slowest compilers have paid for themselves. The benchmarks keep them. */
const V8_FLAGS = [...HEAP_FLAGS, ...(process.env.JEST_WORKER_ID ? ['--liftoff-only', '--no-turbofan'] : [])];

/** Starts `ambit` with `env` and PATH alone, so that no setting of the developer's shell reaches it. */
export function spawnAmbit(
  args: string[],
  env: Env = {},
  { input, ...options }: LaunchOptions = {},
): AmbitProcess {
  const child = spawn(process.execPath, [...V8_FLAGS, AMBIT_BIN, ...args], {
    ...options,
    env: { PATH: process.env.PATH, ...env },
    stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
  });
  // The channel ends a running process with this one; the tether also ends one that a test has suspended.
  tether(child, 'KILL');
  child.stdin!.on('error', () => {}).end(input);
  let stdout = '';
  let stderr = '';
  child.stdout!.setEncoding('utf8').on('data', (text: string) => (stdout += text));
  child.stderr!.setEncoding('utf8').on('data', (text: string) => (stderr += text));
  const exited = new Promise<Exit>((resolve) =>
    child.once('close', (code, signal) => resolve({ code, signal })),
  );
  const announced = new Promise<{ url?: string }>((resolve) => child.once('message', resolve));

  const stop = (signal: NodeJS.Signals = 'SIGTERM'): Promise<Exit> => {
    child.kill(signal);
    child.kill('SIGCONT');
    return exited;
  };
  return {
    pid: child.pid!,
    get stdout() {
      return stdout;
    },
    get stderr() {
      return stderr;
    },
    get logs() {
      const whole = stdout.split('\n').slice(0, -1);
      return whole.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
    },
    async ready() {
      const first = await Promise.race([announced, exited]);
      if ('code' in first) throw new Error(`ambit ${args[0]} exited with ${first.code}:\n${stderr}${stdout}`);
      return first.url;
    },
    signal: (signal) => void child.kill(signal),
    stop,
    exited,
    [Symbol.asyncDispose]: async () => {
      await stop('SIGKILL');
    },
  };
}

/** Runs an `ambit` command to its end. */
export async function runAmbit(
  args: string[],
  env?: Env,
  options?: LaunchOptions,
): Promise<Exit & { stdout: string; stderr: string }> {
  const command = spawnAmbit(args, env, options);
  return { ...(await command.exited), stdout: command.stdout, stderr: command.stderr };
}
