import * as fc from 'fast-check';
import { Batch, type BatchOptions } from './batch.ts';

const refused = Object.assign(new Error('Refused'), { cause: { originalCode: '23505' } });

/** A batch whose database answers each item with itself, unless `before` throws. */
function recording<Item>(options?: BatchOptions<Item>, before: (items: Item[]) => unknown = () => {}) {
  const flushes: Item[][] = [];
  const batch = new Batch<Item, Item>(async (json) => {
    const items: Item[] = JSON.parse(json);
    flushes.push(items);
    await before(items);
    return items.map((item) => JSON.stringify(item));
  }, options);
  return { batch, flushes };
}

test('only refused items fail, and every other is committed once, in lock order, with its own answer', async () => {
  const items = fc.array(fc.record({ lock: fc.string({ maxLength: 2 }), bad: fc.boolean() }), {
    maxLength: 40,
  });
  await fc.assert(
    fc.asyncProperty(items, async (drawn) => {
      const added = drawn.map((item, place) => ({ ...item, place }));
      const committed: typeof added = [];
      const { batch } = recording<(typeof added)[0]>({ locks: (item) => item.lock }, (flush) => {
        if (flush.some((item) => item.bad)) throw refused;
        committed.push(...flush);
      });

      const answers = await Promise.all(
        added.map((item) => batch.add(item).catch((error: unknown) => error)),
      );
      expect(answers).toEqual(added.map((item) => (item.bad ? refused : item)));
      const byLock = Map.groupBy(
        added.filter((item) => !item.bad),
        (item) => item.lock,
      );
      expect(committed).toEqual(
        [...byLock.keys()].sort((a, b) => (a < b ? -1 : 1)).flatMap((lock) => byLock.get(lock)),
      );
    }),
    { seed: 1 },
  );
});

test('a flush whose outcome is unknown is not repeated, and the next one goes ahead', async () => {
  const lost = new Error('Connection terminated');
  const { batch, flushes } = recording<number>({}, (items) => items.includes(1) && Promise.reject(lost));
  const answers = await Promise.all([1, 2].map((item) => batch.add(item).catch((error: unknown) => error)));
  expect(answers).toEqual([lost, lost]);
  expect(await batch.add(3)).toBe(3);
  expect(flushes).toEqual([[1, 2], [3]]);
});

test('equal reads share an answer, but never that of a flush that has begun', async () => {
  const begun = Promise.withResolvers<void>();
  const gate = Promise.withResolvers<void>();
  const { batch, flushes } = recording<string>({ shared: true }, () => (begun.resolve(), gate.promise));
  const early = [batch.add('a'), batch.add('a')];
  await begun.promise;
  const late = [batch.add('a'), batch.add('b'), batch.add('a')];
  await new Promise(setImmediate);
  expect(flushes).toEqual([['a']]);

  gate.resolve();
  expect(await Promise.all([...early, ...late])).toEqual(['a', 'a', 'a', 'b', 'a']);
  expect(flushes).toEqual([['a'], ['a', 'b']]);
});

test('a flush is bounded in items and in size', async () => {
  const { batch, flushes } = recording<string>();
  await Promise.all(Array.from({ length: 600 }, () => batch.add('')));
  await Promise.all([5e6, 3e6, 3e6, 1].map((chars) => batch.add('x'.repeat(chars))));
  expect(flushes.map((flush) => flush.length)).toEqual([256, 256, 88, 1, 2, 1]);
});

test('a full buffer refuses at once, and takes items again when it has drained', async () => {
  const { batch } = recording<number>();
  const accepted = Array.from({ length: 50_000 }, (_, item) => batch.add(item));
  await expect(batch.add(-1)).rejects.toMatchObject({ code: 'unavailable' });
  await Promise.all(accepted);
  expect(await batch.add(-2)).toBe(-2);
});
