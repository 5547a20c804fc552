import { Problem, type PageQuery, type Secret } from '@ambit/contracts';
import type { Transaction } from './database.ts';
import { CURSOR_KEYS, Pager } from './paging.ts';

/** What a writer expects of a resource's current version. `'any'` means that it exists. */
export interface Precondition {
  matches?: readonly number[] | 'any';
  differs?: readonly number[] | 'any';
}

export interface Written<Resource> {
  outcome: 'created' | 'replaced' | 'unchanged';
  resource: Resource;
}

export interface NamedRow {
  name: string;
  version: number;
  createdAt: Date;
  updatedAt: Date;
}

/** Holds a key until the transaction ends. A row lock would not do: the row may not exist yet. */
export async function lock(tx: Transaction, ...key: string[]): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${key.join('/')}, 0))`;
}

export function checkPrecondition({ matches, differs }: Precondition, version: number | undefined): void {
  const among = (versions: readonly number[] | 'any'): boolean =>
    version !== undefined && (versions === 'any' || versions.includes(version));
  if ((matches && !among(matches)) || (differs && among(differs))) {
    const state = version === undefined ? 'does not exist' : `is at version ${version}`;
    throw new Problem('precondition_failed', `The precondition does not hold: the resource ${state}.`);
  }
}

export function namedFields(row: NamedRow): Secret {
  return {
    name: row.name,
    version: row.version,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

/** Lists a Workspace's resources of one kind by name. */
export class NamePager extends Pager<{ name: string }> {
  constructor(list: string) {
    super(list, CURSOR_KEYS.name, (row) => row.name);
  }

  select(
    workspaceId: string,
    query: PageQuery,
  ): { where: { workspaceId: string; name: { gt: string } }; orderBy: { name: 'asc' }; take: number } {
    return {
      where: { workspaceId, name: { gt: this.after(query) ?? '' } },
      orderBy: { name: 'asc' },
      take: query.limit + 1,
    };
  }
}
