import { BuiltInRole } from '@ambit/contracts';
import type { Mapped } from '@ambit/store';
import * as fc from 'fast-check';
import { followGroups, type TokenGroups } from './sign-in-groups.ts';

const WORKSPACES = ['w1', 'w2'];
const group = fc.constantFrom('a', 'b', 'c');
const rules = fc.array(
  fc.record({
    group,
    workspaceId: fc.constantFrom(...WORKSPACES),
    role: fc.constantFrom(...BuiltInRole.options),
  }),
);
const tokens = fc.array(fc.record({ issuedAt: fc.nat(3), names: fc.array(group, { maxLength: 3 }) }), {
  minLength: 1,
});
const rank = (role: BuiltInRole | undefined) => (role ? BuiltInRole.options.indexOf(role) : -1);

test('in any order, tokens leave the least that a newest one gives, and replaying them writes nothing', async () => {
  await fc.assert(
    fc.property(rules, tokens, (mapping, seen) => {
      let mapped: Mapped = { asOf: null, roles: {} };
      for (const token of seen) mapped = followGroups(mapping, mapped, token) ?? mapped;

      const newest = seen.filter(({ issuedAt }) => seen.every((other) => other.issuedAt <= issuedAt));
      for (const id of WORKSPACES) {
        const given = ({ names }: TokenGroups) =>
          Math.max(
            -1,
            ...mapping
              .filter((rule) => rule.workspaceId === id && names.includes(rule.group))
              .map((rule) => rank(rule.role)),
          );
        expect(rank(mapped.roles[id])).toBe(Math.min(...newest.map(given)));
      }
      for (const token of seen) expect(followGroups(mapping, mapped, token)).toBeUndefined();
    }),
    { seed: 1, numRuns: 500 },
  );
});
