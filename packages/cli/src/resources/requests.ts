import { isRefusal } from '@ambit/client';
import { LIMITS, type Page, type PageQuery } from '@ambit/contracts';
import pLimit from 'p-limit';

/** Enough to keep an API busy, and fewer than its database connections. */
const CONCURRENT_REQUESTS = 8;
/** A full page costs the API about as much as reading this many things one by one. */
const READS_PER_PAGE = 10;

/** Maps concurrently. After a failure it starts no more, and throws once those under way have ended. */
export async function inParallel<Item, Result>(
  items: Item[],
  request: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const failures: unknown[] = [];
  const results = await pLimit(CONCURRENT_REQUESTS).map(items, async (item) =>
    failures.length > 0 ? undefined : request(item).catch((error: unknown) => void failures.push(error)),
  );
  if (failures.length > 0) throw failures[0];
  return results as Result[];
}

export interface Source<Item> {
  list(query: PageQuery): Promise<Page<Item>>;
  get(name: string): Promise<Item>;
  nameOf(item: Item): string;
}

/**
 * Those of the named things that exist. It turns pages only while they cost less than reading the names one by one,
 * so the time follows the number of names, however much else the Workspace holds.
 */
export async function readNamed<Item>(
  source: Source<Item>,
  names: Iterable<string>,
): Promise<Map<string, Item>> {
  const found = new Map<string, Item>();
  const unseen = new Set(names);
  let cursor: string | undefined;
  for (let pages = 1; pages * READS_PER_PAGE <= unseen.size; pages++) {
    const { data, nextCursor } = await source.list({ limit: LIMITS.pageSize, cursor });
    for (const item of data) if (unseen.delete(source.nameOf(item))) found.set(source.nameOf(item), item);
    if (nextCursor === null) return found;
    cursor = nextCursor;
  }
  await inParallel([...unseen], async (name) => {
    try {
      found.set(name, await source.get(name));
    } catch (error) {
      if (!isRefusal(error, 'not_found')) throw error;
    }
  });
  return found;
}
