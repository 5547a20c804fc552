import { spawn, type ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError, type Environment, type Logger } from '@ambit/host';
import type { ReadyMessage } from '../production/roles.ts';

const FIRST_DELAY_MS = 100;
const MAX_DELAY_MS = 5000;

interface Attempt {
  /** Undefined if the process exited before it was ready. */
  ready: Promise<ReadyMessage | undefined>;
  exited: Promise<{ code: number | null; signal: string | null; stderr: string }>;
}

/** Runs `ambit api` and `ambit worker` as children, and starts again any that dies. Disposing drains them. */
export class Supervisor implements AsyncDisposable {
  readonly #log: Logger;
  readonly #children = new Set<ChildProcess>();
  readonly #loops: Promise<unknown>[] = [];
  readonly #stopping = new AbortController();

  constructor(log: Logger) {
    this.#log = log;
  }

  /** Resolves with the child's URL once it is ready. A first start that fails is an error, and is not repeated. */
  async start(role: 'api' | 'worker', env: Environment): Promise<string | undefined> {
    const first = this.#spawn(role, env);
    this.#loops.push(first.exited);
    const ready = await first.ready;
    if (!ready) {
      const { stderr, code, signal } = await first.exited;
      throw new StartupError(
        stderr.replace(/^ambit: /m, '').trim() || `The ${role} exited with ${signal ?? code}.`,
      );
    }
    // Clients keep their URL across restarts, even when the system chose the port.
    const port = ready.url === undefined ? {} : { AMBIT_PORT: new URL(ready.url).port || '80' };
    this.#loops.push(this.#keepAlive(role, { ...env, ...port }, first));
    return ready.url;
  }

  async #keepAlive(role: string, env: Environment, first: Attempt): Promise<void> {
    const { signal } = this.#stopping;
    let delayMs = FIRST_DELAY_MS;
    for (let attempt = first; ; attempt = this.#spawn(role, env)) {
      const exit = await attempt.exited;
      delayMs = (await attempt.ready) ? FIRST_DELAY_MS : Math.min(delayMs * 2, MAX_DELAY_MS);
      await sleep(delayMs, undefined, { signal }).catch(() => {});
      if (signal.aborted) return;
      process.stderr.write(exit.stderr);
      this.#log.warn('restarting a process that exited', { role, code: exit.code, signal: exit.signal });
    }
  }

  #spawn(role: string, env: Environment): Attempt {
    // The channel also ends the child if this process is killed.
    const child = spawn(process.execPath, [...process.execArgv, process.argv[1]!, role], {
      env,
      stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
    });
    this.#children.add(child);
    // Held back until the child is ready, so that several children with one fault give one line.
    let stderr = '';
    const hold = (text: string): void => void (stderr += text);
    child.on('error', (error) => hold(`${error.message}\n`));
    child.stderr!.setEncoding('utf8').on('data', hold);
    const ready = Promise.withResolvers<ReadyMessage | undefined>();
    child.once('message', (message: ReadyMessage) => {
      process.stderr.write(stderr);
      stderr = '';
      child.stderr!.off('data', hold).on('data', (text: string) => process.stderr.write(text));
      ready.resolve(message);
    });
    const exited: Attempt['exited'] = new Promise((resolve) => {
      child.once('close', (code, signal) => {
        this.#children.delete(child);
        ready.resolve(undefined);
        resolve({ code, signal, stderr });
      });
    });
    return { ready: ready.promise, exited };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#stopping.abort();
    for (const child of this.#children) {
      child.kill('SIGTERM');
      // A suspended child would never act on it.
      if (process.platform !== 'win32') child.kill('SIGCONT');
    }
    await Promise.all(this.#loops);
  }
}
