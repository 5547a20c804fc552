import { invalidField, notFound, type Page, type PageQuery, type Secret } from '@ambit/contracts';
import { recordChanges } from '../audit/record.ts';
import type { Database, Transaction } from '../database/database.ts';
import {
  checkPrecondition,
  lock,
  namedFields,
  NamePager,
  type NamedRow,
  type Precondition,
  type Written,
} from '../database/named.ts';
import type { WorkspaceScope } from '../scopes/scopes.ts';
import { askForChecks, type Dependency } from './deployments.ts';
import { findSecret } from './secrets.ts';

/** An endpoint as a worker gets it. `sealed` is null when it names no Secret, or one that is gone. */
export interface Sealed<Spec> {
  name: string;
  spec: Spec;
  sealed: string | null;
}

export type SealedRow = Sealed<string>;

export function toSealed<Spec>({ name, spec, sealed }: SealedRow): Sealed<Spec> {
  return { name, spec: JSON.parse(spec) as Spec, sealed };
}

type Endpoint<Spec> = Secret & Spec;

function toEndpoint<Spec>(row: NamedRow & { spec: string }): Endpoint<Spec> {
  return { ...namedFields(row), ...(JSON.parse(row.spec) as Spec) };
}

interface Kind<Spec> {
  noun: string;
  /** Its name in locks, cursors and the audit log. */
  type: Dependency;
  /** Every kind's table has the same columns. */
  table: (tx: Transaction) => Transaction['provider'];
  secretField: string;
  secretOf: (spec: Spec) => string | undefined;
}

/** A kind of outside server that Agents depend on, and that may need a Secret. */
export class EndpointStore<Spec> {
  readonly #db: Database;
  readonly #kind: Kind<Spec>;
  readonly #pager: NamePager;

  constructor(db: Database, kind: Kind<Spec>) {
    this.#db = db;
    this.#kind = kind;
    this.#pager = new NamePager(`${kind.type}s`);
  }

  put(
    scope: WorkspaceScope,
    name: string,
    wanted: Spec,
    expected: Precondition,
  ): Promise<Written<Endpoint<Spec>>> {
    const { type, table, secretField, secretOf } = this.#kind;
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      const { workspaceId } = scope;
      await lock(tx, workspaceId, type, name);
      const current = await table(tx).findFirst({ where: { workspaceId, name } });
      checkPrecondition(expected, current?.version);

      const secret = secretOf(wanted) ?? null;
      if (secret && !(await findSecret(tx, workspaceId, secret)))
        throw invalidField(secretField, 'no such Secret');
      const spec = JSON.stringify(wanted);
      if (current?.spec === spec) return { outcome: 'unchanged', resource: toEndpoint<Spec>(current) };

      const data = { spec, secret, version: (current?.version ?? 0) + 1 };
      const row = await table(tx).upsert({
        where: { workspaceId_name: { workspaceId, name } },
        create: { workspaceId, name, ...data },
        update: data,
      });
      await askForChecks(tx, workspaceId, type, name);
      await recordChanges(tx, scope, { action: `${type}.put`, target: { type, id: name } });
      return { outcome: current ? 'replaced' : 'created', resource: toEndpoint<Spec>(row) };
    });
  }

  get(scope: WorkspaceScope, name: string): Promise<Endpoint<Spec>> {
    const { noun, table } = this.#kind;
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) => {
      const row = await table(tx).findFirst({ where: { workspaceId: scope.workspaceId, name } });
      if (!row) throw notFound(noun);
      return toEndpoint<Spec>(row);
    });
  }

  list(scope: WorkspaceScope, query: PageQuery): Promise<Page<Endpoint<Spec>>> {
    const { table } = this.#kind;
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) =>
      this.#pager.page(
        await table(tx).findMany(this.#pager.select(scope.workspaceId, query)),
        query.limit,
        toEndpoint<Spec>,
      ),
    );
  }

  delete(scope: WorkspaceScope, name: string, expected: Precondition): Promise<void> {
    const { noun, type, table } = this.#kind;
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      const { workspaceId } = scope;
      await lock(tx, workspaceId, type, name);
      const current = await table(tx).findFirst({ where: { workspaceId, name } });
      if (!current) throw notFound(noun);
      checkPrecondition(expected, current.version);

      await table(tx).deleteMany({ where: { workspaceId, name } });
      await askForChecks(tx, workspaceId, type, name);
      await recordChanges(tx, scope, { action: `${type}.delete`, target: { type, id: name } });
    });
  }
}
