import { RefusalError } from '@ambit/client';
import * as fc from 'fast-check';
import { readNamed } from './requests.ts';

test('readNamed finds exactly the names that exist, in requests that follow their number', async () => {
  const names = fc.uniqueArray(fc.nat(3_000).map(String), { maxLength: 300, size: 'max' });
  await fc.assert(
    fc.asyncProperty(fc.nat(2_000), names, async (size, wanted) => {
      const stored = Array.from({ length: size }, (_, index) => String(index));
      let requests = 0;
      const found = await readNamed<string>(
        {
          async list({ limit, cursor = '0' }) {
            requests += 1;
            const end = Number(cursor) + limit;
            return { data: stored.slice(Number(cursor), end), nextCursor: end < size ? String(end) : null };
          },
          async get(name) {
            requests += 1;
            if (Number(name) < size) return name;
            throw new RefusalError(404, { code: 'not_found' } as any, undefined);
          },
          nameOf: (name) => name,
        },
        wanted,
      );
      expect(found).toEqual(
        new Map(wanted.filter((name) => Number(name) < size).map((name) => [name, name])),
      );
      expect(requests).toBeLessThanOrEqual(size <= 200 && wanted.length >= 10 ? 1 : wanted.length * 1.1);
    }),
    { seed: 1 },
  );
});
