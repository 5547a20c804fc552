import type { Permission } from '@ambit/contracts';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient, Prisma } from '../generated/client.ts';
import type { Reach } from '../scopes/grants.ts';
import type { Purpose } from '../scopes/purposes.ts';
import { AdministrationScope, SystemScope, WorkspaceScope } from '../scopes/scopes.ts';
import { Batch, type BatchOptions } from './batch.ts';
import { explainFailure, isConflict } from './failures.ts';
import { Watchdog } from './watchdog.ts';

export type DatabaseRole = 'api' | 'worker';
export type Transaction = Prisma.TransactionClient;
type Work<Result> = (tx: Transaction) => Promise<Result>;

/** A batched function under a Workspace scope. The scope, never the item, names the Workspace. */
export type ScopedBatch<Item, Result> = (scope: WorkspaceScope, item: Item) => Promise<Result>;

const CONNECT_TIMEOUT_MS = 5_000;
const QUERY_TIMEOUT_MS = 30_000;
const CONFLICT_TRIES = 5;
/**
 * A process that freezes or is cut off in a transaction keeps its locks, and a flush that waits for one
 * holds up every Run of its worker. It is set for each transaction, so that it holds behind a pooler.
 */
const LIMIT_IDLING = Prisma.sql`set_config('idle_in_transaction_session_timeout', '5s', true)`;

/**
 * The pool stops listening for a connection's errors a moment before a transaction starts to, and an
 * unheard one would end the process. The transaction's first statement fails in its place.
 */
class PooledClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    this.on('error', () => {});
  }
}

function reachSetting(reach: Reach): string {
  if (reach.level === 'instance') return 'instance';
  return reach.level === 'tenant' ? reach.tenantId : reach.workspaceId;
}

/** The only way to PostgreSQL. It checks the scope, then tells it to row-level security. */
export class Database {
  readonly #prisma: PrismaClient;
  readonly #watchdog: Watchdog;
  /** The name of each batch's statement, by its text. */
  readonly #statements = new Map<string, string>();

  /** `prepares` lets a connection keep the batches' statements, which a pooler may not allow. */
  constructor(url: string, poolSize: number, { prepares = false } = {}) {
    this.#watchdog = new Watchdog(url);
    const adapter = new PrismaPg(
      {
        connectionString: url,
        max: poolSize,
        Client: PooledClient,
        connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
        query_timeout: QUERY_TIMEOUT_MS,
        // A connection keeps its functions' plans, so it is worth keeping.
        idleTimeoutMillis: 600_000,
        keepAlive: true,
        stream: this.#watchdog.socket,
      },
      { statementNameGenerator: ({ sql }) => (prepares && this.#statements.get(sql)) || '' },
    );
    this.#prisma = new PrismaClient({
      adapter,
      errorFormat: 'minimal',
      transactionOptions: { maxWait: CONNECT_TIMEOUT_MS, timeout: QUERY_TIMEOUT_MS },
    });
  }

  inWorkspace<Result>(scope: WorkspaceScope, permission: Permission, work: Work<Result>): Promise<Result> {
    return this.#transaction(
      () => WorkspaceScope.demand(scope, permission),
      () => Prisma.sql`set_config('ambit.workspace', ${scope.workspaceId}, true)`,
      work,
    );
  }

  inAdministration<Result>(
    scope: AdministrationScope,
    permission: Permission,
    work: Work<Result>,
  ): Promise<Result> {
    return this.#transaction(
      () => AdministrationScope.demand(scope, permission),
      () => Prisma.sql`set_config('ambit.reach', ${reachSetting(scope.reach)}, true),
          set_config('ambit.tenant', ${scope.tenantId}, true)`,
      work,
    );
  }

  inSystem<Result>(scope: SystemScope, purpose: Purpose, work: Work<Result>): Promise<Result> {
    return this.#transaction(
      () => SystemScope.demand(scope, purpose),
      () => Prisma.sql`set_config('ambit.purpose', ${purpose}, true)`,
      work,
    );
  }

  /**
   * Calls one SQL function that answers JSON. It commits with no further word from this process, so a
   * process that is paused meanwhile keeps none of the function's locks.
   */
  async callInSystem<Result>(scope: SystemScope, purpose: Purpose, call: Prisma.Sql): Promise<Result> {
    SystemScope.demand(scope, purpose);
    const [{ answer }] = await this.unscoped(
      (db) => db.$queryRaw<[{ answer: Result }]>`
        SELECT ${call} AS answer FROM set_config('ambit.purpose', ${purpose}, true)`,
    );
    return answer;
  }

  scopedBatch<Item extends object, Result>(
    sqlFunction: string,
    permission: Permission,
    options?: BatchOptions<Item>,
  ): ScopedBatch<Item, Result> {
    const batch = this.unscopedBatch<Item, Result>(sqlFunction, options);
    return async (scope, item) => {
      WorkspaceScope.demand(scope, permission);
      return batch.add({ ...item, workspaceId: scope.workspaceId, principalId: scope.principalId });
    };
  }

  /** For `lookups/` only. With no scope set, row-level security shows no row of any Tenant. */
  unscopedBatch<Item, Result>(sqlFunction: string, options?: BatchOptions<Item>): Batch<Item, Result> {
    const sql = `SELECT answer FROM ${sqlFunction}($1::json) answer`;
    this.#statements.set(sql, sqlFunction);
    return new Batch(async (items) => {
      const rows = await this.unscoped((db) => db.$queryRawUnsafe<{ answer: string | null }[]>(sql, items));
      return rows.map((row) => row.answer);
    }, options);
  }

  /** For `lookups/` only. */
  async unscoped<Result>(work: Work<Result>): Promise<Result> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.#watchdog.guard(() => work(this.#prisma));
      } catch (error) {
        if (!isConflict(error) || tries === CONFLICT_TRIES) throw explainFailure(error);
      }
    }
  }

  close(): Promise<void> {
    this.#watchdog[Symbol.dispose]();
    return this.#prisma.$disconnect();
  }

  async #transaction<Result>(
    demand: () => void,
    settings: () => Prisma.Sql,
    work: Work<Result>,
  ): Promise<Result> {
    demand();
    return this.unscoped(() =>
      this.#prisma.$transaction(async (tx) => {
        await tx.$executeRaw`SELECT ${settings()}, ${LIMIT_IDLING}`;
        const result = await work(tx);
        // A scope that ended meanwhile commits nothing and learns nothing.
        demand();
        return result;
      }),
    );
  }
}
