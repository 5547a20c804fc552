import { randomBytes } from 'node:crypto';
import { mkdtempDisposable, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '@ambit/cli/postgres';
import { bootstrapNew, migrateTemplate, onDatabase, query, TEMPLATE } from '../../harness/database.ts';
import { spawnAmbit, type AmbitProcess, type Env } from '../../harness/processes.ts';
import { startRedis, type TestRedis } from '../../harness/redis.ts';
import { waitFor } from '../../harness/wait.ts';
import { startLink, type Link } from './proxy.ts';

/** A place for one API or worker, as a supervisor keeps it: a process that ends is started again. */
export class Seat implements AsyncDisposable {
  readonly name: string;
  readonly links: { postgres: Link; redis: Link };
  /** Every process that has sat here, the present one last. */
  readonly history: AmbitProcess[] = [];
  /** Exits that nobody asked for, and stops that were not clean. */
  readonly incidents: string[] = [];
  /** Set while the process is ready. */
  url: string | undefined;
  readonly #spawn: () => AmbitProcess;
  #expectsExit = false;
  #closed = false;

  constructor(name: string, links: Seat['links'], spawn: () => AmbitProcess) {
    this.name = name;
    this.links = links;
    this.#spawn = spawn;
  }

  get process(): AmbitProcess {
    return this.history.at(-1)!;
  }

  /** A process refuses to start without PostgreSQL, so this keeps trying. */
  async start(): Promise<void> {
    await waitFor(
      async () => {
        if (this.#closed) return true;
        this.history.push(this.#spawn());
        return (this.url = await this.process.ready());
      },
      { timeoutMs: 120_000, intervalMs: 500 },
    );
    this.#expectsExit = false;
    const { process } = this;
    void process.exited.then(({ code, signal }) => {
      if (this.#expectsExit || this.#closed) return undefined;
      this.incidents.push(`${this.name} exited with ${code ?? signal}: ${process.stdout.slice(-1500)}`);
      return this.start();
    });
  }

  async stop(signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    this.#expectsExit = true;
    const { code } = await this.process.stop(signal);
    this.url = undefined;
    if (signal === 'SIGTERM' && code !== 0) this.incidents.push(`${this.name} stopped with ${code}`);
  }

  async replace(signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    await this.stop(signal);
    await this.start();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#closed = true;
    await this.process.stop('SIGKILL');
  }
}

export interface Fleet extends AsyncDisposable {
  apis: Seat[];
  workers: Seat[];
  redis: TestRedis;
  adminKey: string;
  /** As the database's owner. */
  sql(text: string, params?: unknown[]): Promise<any[]>;
  /** SIGINT is PostgreSQL's fast shutdown. After SIGQUIT it recovers as from a crash. */
  restartPostgres(signal: 'SIGINT' | 'SIGQUIT'): Promise<void>;
}

export interface FleetOptions {
  apis: number;
  workers: number;
  env?: Env;
}

/** APIs and workers on a durable PostgreSQL and Redis of their own, each process behind its own links. */
export async function startFleet({ apis, workers, env }: FleetOptions): Promise<Fleet> {
  await using resources = new AsyncDisposableStack();
  const dir = join(resources.use(await mkdtempDisposable(join(tmpdir(), 'ambit-faults-'))).path, 'data');
  const password = randomBytes(16).toString('hex');
  const postgres = resources.use(
    await startPostgres({ dir, password, settings: { max_connections: '300' } }),
  );
  const redis = resources.use(await startRedis({ durable: true }));
  const server = await migrateTemplate(postgres.url);
  const ownerUrl = onDatabase(server.ownerUrl, TEMPLATE);
  const first = await bootstrapNew(ownerUrl);

  async function seats(role: string, count: number, databaseUrl: string, own: Env): Promise<Seat[]> {
    const made: Seat[] = [];
    while (made.length < count) {
      const links = {
        postgres: resources.use(await startLink(onDatabase(databaseUrl, TEMPLATE))),
        redis: resources.use(await startLink(redis.url)),
      };
      const all = { DATABASE_URL: links.postgres.url, REDIS_URL: links.redis.url, ...own, ...env };
      made.push(new Seat(`${role} ${made.length + 1}`, links, () => spawnAmbit([role], all)));
    }
    return made;
  }
  const roles = {
    apis: await seats('api', apis, server.apiUrl, { AMBIT_PORT: '0' }),
    workers: await seats('worker', workers, server.workerUrl, {
      AMBIT_SECRET_KEY: server.secretKey,
      AMBIT_EGRESS_ALLOW: '127.0.0.1',
      AMBIT_WORKER_PORT: '0',
    }),
  };
  await Promise.all([...roles.apis, ...roles.workers].map((seat) => resources.use(seat).start()));

  const postmaster = async (): Promise<number> =>
    Number.parseInt(await readFile(join(dir, 'postmaster.pid'), 'utf8'));
  const held = resources.move();
  return {
    ...roles,
    redis,
    adminKey: first.apiKey,
    sql: (text, params) => query(ownerUrl, text, params),
    async restartPostgres(signal) {
      const stopped = await postmaster();
      process.kill(stopped, signal);
      await waitFor(async () => (await postmaster()) !== stopped && query(ownerUrl, 'SELECT 1'), {
        timeoutMs: 120_000,
        intervalMs: 100,
      });
    },
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
