import pLimit from 'p-limit';

/** Enough to keep an API busy, and fewer than its database connections. */
const CONCURRENT_REQUESTS = 8;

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
