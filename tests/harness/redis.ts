import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, tether } from '@ambit/cli/postgres';
import { Redis } from 'ioredis';

export type QueueBackend = 'postgres' | 'redis';

/** For `describe.each`. The global set-up says so when Redis is missing, or fails where it is required. */
export const QUEUE_BACKENDS: QueueBackend[] =
  spawnSync('redis-server', ['--version']).status === 0 ? ['postgres', 'redis'] : ['postgres'];

export interface TestRedis extends AsyncDisposable {
  url: string;
  readonly pid: number;
  /** Sends one command and returns its reply. */
  call(command: string, ...args: (string | number)[]): Promise<any>;
  flush(): Promise<void>;
  /** Kills the server. Unless it is `durable`, what it held is lost. */
  stop(): Promise<void>;
  /** Stops the server if it runs, then starts it on the same port. */
  restart(): Promise<void>;
}

/** `durable` turns the append-only file on, as in production. */
export async function startRedis({ durable = false } = {}): Promise<TestRedis> {
  const dir = await mkdtemp(join(tmpdir(), 'ambit-test-redis-'));
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const flags = ['--bind', '127.0.0.1', '--port', `${port}`, '--dir', dir, '--save', ''];
  flags.push('--appendonly', durable ? 'yes' : 'no', '--maxmemory-policy', 'noeviction');

  async function launch() {
    const child = spawn('redis-server', flags, { stdio: ['ignore', 'pipe', 'inherit'] });
    tether(child, 'KILL');
    const exited = once(child, 'close');
    let output = '';
    await new Promise<void>((resolve, reject) => {
      child.stdout.setEncoding('utf8').on('data', (text: string) => {
        output += text;
        if (output.includes('Ready to accept connections')) resolve();
      });
      exited.then(() => reject(new Error(`redis-server did not start:\n${output}`)), reject);
    });
    return { child, exited };
  }

  let server = await launch();
  const redis: TestRedis = {
    url,
    get pid() {
      return server.child.pid!;
    },
    async call(command, ...args) {
      const client = new Redis(url, { retryStrategy: () => null });
      try {
        return await client.call(command, ...args);
      } finally {
        client.disconnect();
      }
    },
    async flush() {
      await redis.call('FLUSHALL');
    },
    async stop() {
      server.child.kill('SIGKILL');
      await server.exited;
    },
    async restart() {
      await redis.stop();
      server = await launch();
    },
    async [Symbol.asyncDispose]() {
      await redis.stop();
      await rm(dir, { recursive: true, force: true });
    },
  };
  return redis;
}
