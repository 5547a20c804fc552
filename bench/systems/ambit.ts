import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sql } from '@ambit/tests/fairness/seed';
import { query } from '@ambit/tests/harness/database';
import { AUDIENCE, type TestIssuer } from '@ambit/tests/harness/issuer';
import { AMBIT_BIN } from '@ambit/tests/harness/processes';
import { startRedis } from '@ambit/tests/harness/redis';
import { Http } from '../rig/http.ts';
import { launch, scratchDir, type Launch, type Launched } from '../rig/launch.ts';
import { CLIENTS, inTurns, times } from '../rig/load.ts';
import { childrenOf, postmasterOf } from '../rig/usage.ts';
import { Administrator, outputOf, type Member } from './ambit-api.ts';
import type { Setting, System } from './system.ts';

export const AMBIT_SYSTEMS = ['ambit-redis', 'ambit-embedded'] as const;

export interface Ambit extends System {
  url: string;
  administrator: Administrator;
  tenantId: string;
  /** One for each client, each in a Workspace of its own with a ready Agent. */
  members: Member[];
  /** The database's superuser. */
  ownerUrl: string;
  sql: Sql;
  /** For seeding rows that are right by construction. Checking their foreign keys would take most of the time. */
  uncheckedSql: Sql;
}

export function launchDev(
  dataDir: string,
  logFile: string,
  { workers = 1, env }: { workers?: number; env?: Launch['env'] } = {},
): Promise<Launched> {
  const flags = ['--data-dir', dataDir, '--port', '0', '--workers', String(workers)];
  return launch({
    command: [process.execPath, AMBIT_BIN, 'dev', ...flags],
    env,
    logFile,
    ready: /Ambit is ready at (\S+)\n/,
    stopSignal: 'SIGTERM',
  });
}

/** `ambit dev` as a user starts it, with `REDIS_URL` and any `AMBIT_POSTGRES_BIN` for `ambit-redis`. */
export async function startAmbit(
  { name, model, options }: Setting,
  { workers, concurrency, issuer }: { workers?: number; concurrency?: number; issuer?: TestIssuer } = {},
): Promise<Ambit> {
  await using resources = new AsyncDisposableStack();
  const { path: dir } = resources.use(await scratchDir());
  const redis = name === 'ambit-redis' ? resources.use(await startRedis({ durable: true })) : undefined;
  const env = {
    REDIS_URL: redis?.url,
    AMBIT_POSTGRES_BIN: redis && process.env.AMBIT_POSTGRES_BIN,
    AMBIT_METRICS_PORT: '0',
    AMBIT_WORKER_CONCURRENCY: concurrency?.toString(),
    ...(issuer && { AMBIT_OIDC_ISSUER: issuer.url, AMBIT_OIDC_AUDIENCE: AUDIENCE }),
    ...(options.profile && {
      NODE_OPTIONS: `--import ${import.meta.resolve('../profile/recorder.ts')}`,
      BENCH_PROFILE_PREFIX: join(options.out, name),
    }),
  };
  const dev = resources.use(await launchDev(dir, join(options.out, `${name}.log`), { workers, env }));
  const saved = (file: string): Record<string, string> => JSON.parse(readFileSync(join(dir, file), 'utf8'));
  const postgres = postmasterOf(join(dir, 'postgres'));

  const http = resources.use(new Http(dev.announced));
  const administrator = new Administrator(http, saved('credentials.json').apiKey!);
  const tenantId = await administrator.newTenant();
  const members = await times(CLIENTS, () => administrator.newOwner(tenantId));
  await inTurns(members, (member) => member.deploy(model.origin));
  const ownerUrl = `postgres://ambit:${encodeURIComponent(saved('state.json').databasePassword!)}@127.0.0.1:${postgres.port}/postgres`;

  const held = resources.move();
  return {
    url: dev.announced,
    administrator,
    tenantId,
    members,
    ownerUrl,
    sql: (text, params) => query(ownerUrl, text, params),
    uncheckedSql: (text, params) =>
      query(`${ownerUrl}?options=-c session_replication_role=replica`, text, params),
    processes: {
      api: childrenOf(dev.pid, 'api'),
      worker: childrenOf(dev.pid, 'worker'),
      postgres: [postgres.pid],
      ...(redis && { redis: [redis.pid] }),
    },
    async run(client, prompt) {
      const member = members[client]!;
      return outputOf(await member.result(await member.submit(prompt)));
    },
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
