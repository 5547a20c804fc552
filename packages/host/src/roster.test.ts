import * as fc from 'fast-check';
import { Roster } from './roster.ts';

test('a roster holds what a Set would, in the same order, however often a place is given up', async () => {
  const steps = fc.array(fc.option(fc.nat(20)), { maxLength: 60, size: 'max' });
  await fc.assert(
    fc.property(steps, (leavers) => {
      const roster = new Roster<number>();
      const set = new Set<number>();
      const places: Disposable[] = [];
      for (const leaver of [null, null, null, ...leavers, null]) {
        if (leaver === null) {
          set.add(places.length);
          places.push(roster.add(places.length));
        } else {
          places[leaver]?.[Symbol.dispose]();
          set.delete(leaver);
        }
        expect([roster.members(), roster.size, roster.oldest]).toEqual([[...set], set.size, [...set][0]]);
      }
    }),
    { seed: 1 },
  );
});
