import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tether } from '@ambit/cli/postgres';

export interface Launch {
  command: [string, ...string[]];
  /** The whole environment apart from PATH, so that no setting of the shell reaches the process. */
  env?: Record<string, string | undefined>;
  /** Takes all output, which so costs the load generator nothing. */
  logFile: string;
  /** Matches the output once the process is ready. */
  ready: RegExp;
  stopSignal?: NodeJS.Signals;
}

export interface Launched extends AsyncDisposable {
  pid: number;
  /** The first group of `ready`. */
  announced: string;
}

const POLL_MS = 10;
const PATIENCE_MS = 60_000;

export async function launch(options: Launch): Promise<Launched> {
  const { command, env, logFile, ready, stopSignal = 'SIGKILL' } = options;
  const log = openSync(logFile, 'w');
  const child = spawn(command[0], command.slice(1), {
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', log, log],
  });
  closeSync(log);
  tether(child, 'KILL');
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  const stop = async (): Promise<void> => {
    child.kill(stopSignal);
    await exited;
  };

  try {
    const match = await until(`${ready.source} in ${logFile}`, () => {
      const output = readFileSync(logFile, 'utf8');
      if (child.exitCode === null && child.signalCode === null) return ready.exec(output);
      throw new Error(`${command.join(' ')} exited:\n${output.slice(-2000)}`);
    });
    return { pid: child.pid!, announced: match[1] ?? '', [Symbol.asyncDispose]: stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

type Missing = false | null | undefined;

/** Polls until `check` gives a value. */
export async function until<Value>(
  what: string,
  check: () => Value | Missing | Promise<Value | Missing>,
): Promise<Value> {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    const value = await check();
    if (value) return value;
    await sleep(POLL_MS);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** For a server's data. Deleted when disposed. */
export function scratchDir(): Promise<{ path: string } & AsyncDisposable> {
  return mkdtempDisposable(join(tmpdir(), 'ambit-bench-data-'));
}
