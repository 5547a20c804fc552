import { notFound, type Page, type PageQuery, Problem, type Secret } from '@ambit/contracts';
import { recordChanges } from '../audit/record.ts';
import type { Database, Transaction } from '../database/database.ts';
import {
  checkPrecondition,
  lock,
  namedFields,
  NamePager,
  type Precondition,
  type Written,
} from '../database/named.ts';
import type { WorkspaceScope } from '../scopes/scopes.ts';
import { askForChecks } from './deployments.ts';

// The API's role may not select `sealed`.
const select = { name: true, version: true, createdAt: true, updatedAt: true } as const;
const pager = new NamePager('secrets');

export async function findSecret(
  tx: Transaction,
  workspaceId: string,
  name: string,
): Promise<Secret | undefined> {
  const row = await tx.secret.findFirst({ where: { workspaceId, name }, select });
  return row ? namedFields(row) : undefined;
}

export class SecretStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  put(
    scope: WorkspaceScope,
    name: string,
    sealTo: (publicKey: string) => Promise<string>,
    expected: Precondition,
  ): Promise<Written<Secret>> {
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      const { workspaceId } = scope;
      await lock(tx, workspaceId, 'secret', name);
      const current = await findSecret(tx, workspaceId, name);
      checkPrecondition(expected, current?.version);

      // Read in this transaction, which makes a rotation of the key wait until the Secret is stored.
      const key = await tx.sealingKey.findFirst({ orderBy: { createdAt: 'desc' } });
      if (!key) {
        throw new Problem(
          'unavailable',
          'There is no key to seal Secrets to until a worker has started once.',
        );
      }
      const data = { sealed: await sealTo(key.publicKey), version: (current?.version ?? 0) + 1 };
      const row = current
        ? await tx.secret.update({ where: { workspaceId_name: { workspaceId, name } }, data, select })
        : await tx.secret.create({ data: { workspaceId, name, ...data }, select });
      await askForChecks(tx, workspaceId, 'secret', name);
      await recordChanges(tx, scope, { action: 'secret.put', target: { type: 'secret', id: name } });
      return { outcome: current ? 'replaced' : 'created', resource: namedFields(row) };
    });
  }

  get(scope: WorkspaceScope, name: string): Promise<Secret> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) => {
      const secret = await findSecret(tx, scope.workspaceId, name);
      if (!secret) throw notFound('Secret');
      return secret;
    });
  }

  list(scope: WorkspaceScope, query: PageQuery): Promise<Page<Secret>> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) => {
      const rows = await tx.secret.findMany({ ...pager.select(scope.workspaceId, query), select });
      return pager.page(rows, query.limit, namedFields);
    });
  }

  delete(scope: WorkspaceScope, name: string, expected: Precondition): Promise<void> {
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      const { workspaceId } = scope;
      await lock(tx, workspaceId, 'secret', name);
      const current = await findSecret(tx, workspaceId, name);
      if (!current) throw notFound('Secret');
      checkPrecondition(expected, current.version);

      await tx.secret.deleteMany({ where: { workspaceId, name } });
      await askForChecks(tx, workspaceId, 'secret', name);
      await recordChanges(tx, scope, { action: 'secret.delete', target: { type: 'secret', id: name } });
    });
  }
}
