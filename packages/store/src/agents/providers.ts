import {
  invalidField,
  notFound,
  type Page,
  type PageQuery,
  type Provider,
  type ProviderSpec,
} from '@ambit/contracts';
import { recordChanges } from '../audit/record.ts';
import type { Database } from '../database/database.ts';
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
import { askForChecks } from './deployments.ts';
import { findSecret } from './secrets.ts';

const pager = new NamePager('providers');

/** A Provider as a worker gets it. `sealed` is null when it names no Secret, or one that is gone. */
export interface SealedProvider {
  name: string;
  spec: ProviderSpec;
  sealed: string | null;
}

export type SealedProviderRow = Omit<SealedProvider, 'spec'> & { spec: string };

export function toSealedProvider({ name, spec, sealed }: SealedProviderRow): SealedProvider {
  return { name, spec: JSON.parse(spec) as ProviderSpec, sealed };
}

function toProvider(row: NamedRow & { spec: string }): Provider {
  return { ...namedFields(row), ...(JSON.parse(row.spec) as ProviderSpec) };
}

export class ProviderStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  put(
    scope: WorkspaceScope,
    name: string,
    wanted: ProviderSpec,
    expected: Precondition,
  ): Promise<Written<Provider>> {
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      const { workspaceId } = scope;
      await lock(tx, workspaceId, 'provider', name);
      const current = await tx.provider.findFirst({ where: { workspaceId, name } });
      checkPrecondition(expected, current?.version);

      const secret = ('secret' in wanted && wanted.secret) || null;
      if (secret && !(await findSecret(tx, workspaceId, secret)))
        throw invalidField('secret', 'no such Secret');
      const spec = JSON.stringify(wanted);
      if (current?.spec === spec) return { outcome: 'unchanged', resource: toProvider(current) };

      const data = { spec, secret, version: (current?.version ?? 0) + 1 };
      const row = await tx.provider.upsert({
        where: { workspaceId_name: { workspaceId, name } },
        create: { workspaceId, name, ...data },
        update: data,
      });
      await askForChecks(tx, workspaceId);
      await recordChanges(tx, scope, { action: 'provider.put', target: { type: 'provider', id: name } });
      return { outcome: current ? 'replaced' : 'created', resource: toProvider(row) };
    });
  }

  get(scope: WorkspaceScope, name: string): Promise<Provider> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) => {
      const row = await tx.provider.findFirst({ where: { workspaceId: scope.workspaceId, name } });
      if (!row) throw notFound('Provider');
      return toProvider(row);
    });
  }

  list(scope: WorkspaceScope, query: PageQuery): Promise<Page<Provider>> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) =>
      pager.page(await tx.provider.findMany(pager.select(scope.workspaceId, query)), query.limit, toProvider),
    );
  }

  delete(scope: WorkspaceScope, name: string, expected: Precondition): Promise<void> {
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      const { workspaceId } = scope;
      await lock(tx, workspaceId, 'provider', name);
      const current = await tx.provider.findFirst({ where: { workspaceId, name } });
      if (!current) throw notFound('Provider');
      checkPrecondition(expected, current.version);

      await tx.provider.deleteMany({ where: { workspaceId, name } });
      await askForChecks(tx, workspaceId);
      await recordChanges(tx, scope, { action: 'provider.delete', target: { type: 'provider', id: name } });
    });
  }
}
