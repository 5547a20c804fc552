import { BuiltInRole, Permission, WORKSPACE_PERMISSIONS } from '@ambit/contracts';
import type { Facts, Holder } from '@ambit/store';
import * as fc from 'fast-check';
import { decideAdministration } from '../access/decide.ts';
import { effectivePermissions, explain } from './explain.ts';
import {
  ceilingOfKey,
  changingKey,
  changingMembership,
  changingPrincipal,
  changingRole,
  linking,
  makingKey,
} from './rules.ts';

const RUNS = { seed: 20_270_102, numRuns: 500 };
const PLACES = ['a', 'b'] as const;
type Place = (typeof PLACES)[number];

interface Person {
  kind: 'user' | 'service';
  tenantRole: 'admin' | 'owner' | null;
  instanceAdmin: boolean;
  roles: Record<Place, string | null>;
}
interface World {
  people: Person[];
  /** The permissions of each Workspace's role named `custom`. */
  custom: Record<Place, (typeof WORKSPACE_PERMISSIONS)[number][]>;
}
interface Key {
  who: number;
  place: Place;
  listed: Permission[] | null;
  ceiling?: Facts['keyCeiling'];
}

const who = fc.nat(3);
const place = fc.constantFrom(...PLACES);
const role = fc.constantFrom(null, 'custom', ...BuiltInRole.options);
const tenantRole = fc.constantFrom(null, null, 'admin' as const, 'owner' as const);
const rarely = fc.constantFrom(false, false, false, true);
const most = <Item>(all: readonly Item[]) =>
  fc.subarray([...all], { maxLength: 4 }).map((out) => all.filter((one) => !out.includes(one)));
const some = <Item>(all: readonly Item[]) => fc.oneof(fc.subarray([...all]), most(all));
const custom = some(WORKSPACE_PERMISSIONS);
const person = fc.record({
  kind: fc.constantFrom('user' as const, 'service' as const),
  tenantRole,
  instanceAdmin: rarely,
  roles: fc.record({ a: role, b: role }),
});
const worlds: fc.Arbitrary<World> = fc.record({
  people: fc.array(person, { minLength: 4, maxLength: 4 }),
  custom: fc.record({ a: custom, b: custom }),
});
const keys: fc.Arbitrary<Key> = fc.record({
  who,
  place,
  listed: fc.option(some(Permission.options), { freq: 2 }),
});
const changes = fc.oneof(
  fc.record({ type: fc.constant('member' as const), who, place, role }),
  fc.record({ type: fc.constant('role' as const), place, after: custom }),
  fc.record({
    type: fc.constant('principal' as const),
    who,
    changed: fc.oneof(fc.record({ tenantRole }), fc.record({ instanceAdmin: fc.boolean() })),
  }),
);
type Change = typeof changes extends fc.Arbitrary<infer One> ? One : never;

function heldRole(world: World, workspaceId: Place, name: string) {
  return { workspaceId, role: name, rolePermissions: name === 'custom' ? world.custom[workspaceId] : null };
}

function holderOf(world: World, index: number, places: readonly Place[] = PLACES): Holder {
  const { roles, ...rest } = world.people[index]!;
  return {
    ...rest,
    id: `p${index}`,
    tenantId: 't',
    roles: places.flatMap((one) => (roles[one] ? [heldRole(world, one, roles[one])] : [])),
  };
}

function factsOf(world: World, key: Key): Facts {
  const { id, roles, ...rest } = holderOf(world, key.who, [key.place]);
  return {
    ...rest,
    principalId: id,
    displayName: id,
    principalStatus: 'active',
    tenantStatus: 'active',
    workspaceId: key.place,
    workspaceStatus: 'active',
    role: roles[0]?.role ?? null,
    rolePermissions: roles[0]?.rolePermissions ?? null,
    apiKeyId: 'k',
    keyRevoked: false,
    keyExpiresAt: null,
    keyPermissions: key.listed,
    keyCeiling: key.ceiling ?? null,
  };
}

/** Each permission with each place where the request path would grant it. It owes nothing to the rules under test. */
function powers(world: World, key: Key): Set<string> {
  const covered = {
    instance: ['instance', 'tenant', ...PLACES],
    tenant: ['tenant', ...PLACES],
    workspace: [key.place],
  };
  const facts = factsOf(world, key);
  return new Set(
    Permission.options.flatMap((permission) => {
      const verdict = decideAdministration(facts, permission);
      return verdict.granted ? covered[verdict.reach.level].map((where) => `${permission}@${where}`) : [];
    }),
  );
}

function allPowers(world: World, index: number): Set<string> {
  return powers(world, { who: index, place: 'a', listed: null }).union(
    powers(world, { who: index, place: 'b', listed: null }),
  );
}

/** The world after a change, if the rules allow it. */
function attempt(world: World, key: Key, change: Change): World | undefined {
  const caller = factsOf(world, key);
  const next = structuredClone(world);
  if (change.type === 'member') {
    next.people[change.who]!.roles[change.place] = change.role;
    const wanted = change.role === null ? null : heldRole(world, change.place, change.role);
    return changingMembership(caller, { holder: holderOf(world, change.who, [change.place]), wanted })
      ? undefined
      : next;
  }
  if (change.type === 'principal') {
    Object.assign(next.people[change.who]!, change.changed);
    return changingPrincipal(
      caller,
      { holder: holderOf(world, change.who), changed: change.changed },
      'tenant',
    )
      ? undefined
      : next;
  }
  next.custom[change.place] = change.after;
  const edit = {
    tenantId: 't',
    workspaceId: change.place,
    before: world.custom[change.place],
    after: change.after,
    administrators: [],
  };
  return changingRole(caller, edit) ? undefined : next;
}

test('no sequence of allowed changes gives or takes a permission that its maker lacked there', async () => {
  let moved = 0;
  await fc.assert(
    fc.property(worlds, fc.array(fc.tuple(keys, changes), { maxLength: 12 }), (start, steps) => {
      let world = start;
      for (const [key, change] of steps) {
        const next = attempt(world, key, change);
        if (!next) continue;
        for (const index of world.people.keys()) {
          const difference = allPowers(next, index).symmetricDifference(allPowers(world, index));
          expect([...difference.difference(powers(world, key))]).toEqual([]);
          moved += Number(difference.size > 0);
        }
        world = next;
      }
    }),
    RUNS,
  );
  expect(moved).toBeGreaterThan(100);
});

test('an allowed key can do nothing that the key which made it cannot, and is never for another user', async () => {
  let made = 0;
  await fc.assert(
    fc.property(worlds, keys, keys, (world, maker, key) => {
      const holder = holderOf(world, key.who, [key.place]);
      const wanted = {
        principalId: holder.id,
        workspaceId: key.place,
        name: 'k',
        permissions: key.listed ?? undefined,
      };
      if (makingKey(factsOf(world, maker), holder, wanted)) return;
      made += 1;
      expect([...powers(world, key).difference(powers(world, maker))]).toEqual([]);
      expect(key.who === maker.who || holder.kind === 'service').toBe(true);
    }),
    { ...RUNS, numRuns: 3_000 },
  );
  expect(made).toBeGreaterThan(100);
});

test("no promotion takes a key that was made for another beyond its maker's powers", async () => {
  let made = 0;
  await fc.assert(
    fc.property(worlds, worlds, keys, keys, (world, later, maker, key) => {
      const [caller, holder] = [factsOf(world, maker), holderOf(world, key.who)];
      const wanted = {
        principalId: holder.id,
        workspaceId: key.place,
        name: 'k',
        permissions: key.listed ?? undefined,
      };
      const door = decideAdministration(caller, 'keys/own');
      if (!door.granted || (door.reach.level === 'workspace' && key.place !== maker.place)) return;
      if (key.who === maker.who || makingKey(caller, holder, wanted)) return;
      made += 1;
      const ceiling = ceilingOfKey(caller, holder);
      expect([...powers(later, { ...key, ceiling }).difference(powers(world, maker))]).toEqual([]);
    }),
    { ...RUNS, numRuns: 2_000 },
  );
  expect(made).toBeGreaterThan(50);
});

test('only someone who holds all that a Principal does can re-link it', async () => {
  await fc.assert(
    fc.property(worlds, keys, who, (world, key, target) => {
      const change = {
        holder: holderOf(world, target),
        changed: { identity: { issuer: 'i', subject: 's' } },
      };
      const allowed = changingPrincipal(factsOf(world, key), change, 'tenant') === undefined;
      expect(allowed).toBe(allPowers(world, target).isSubsetOf(powers(world, key)));
    }),
    RUNS,
  );
});

test('a level above can always stop someone, whatever they hold below it', async () => {
  await fc.assert(
    fc.property(worlds, fc.constantFrom('tenant' as const, 'instance' as const), (world, level) => {
      Object.assign(world.people[0]!, { tenantRole: 'admin', instanceAdmin: level === 'instance' });
      Object.assign(world.people[1]!, { instanceAdmin: false }, level === 'tenant' && { tenantRole: null });
      const caller = factsOf(world, {
        who: 0,
        place: 'a',
        listed: ['tenant/manage', 'keys/own', 'keys/manage'],
      });
      const holder = holderOf(world, 1);
      expect(changingPrincipal(caller, { holder, changed: { status: 'disabled' } }, level)).toBeUndefined();
      expect(
        changingKey(caller, { holder, key: { permissions: null, ceiling: null } }, level),
      ).toBeUndefined();
    }),
    RUNS,
  );
});

test("an issuer is linked in the Tenant it is dedicated to, or by an instance administrator when it is nobody's", async () => {
  await fc.assert(
    fc.property(worlds, keys, (world, key) => {
      const caller = factsOf(world, key);
      expect(linking(caller, 't', 't')).toBeUndefined();
      expect(linking(caller, 't', 'other')).toBeDefined();
      expect(linking(caller, 't', undefined) === undefined).toBe(
        powers(world, key).has('instance/manage@instance'),
      );
    }),
    RUNS,
  );
});

test('the role that an explanation names is enough by itself', async () => {
  await fc.assert(
    fc.property(worlds, keys, fc.constantFrom(...Permission.options), (world, key, permission) => {
      const facts = factsOf(world, key);
      const { allowed, decidedBy } = explain(facts, permission, 0);
      const alone = {
        ...facts,
        instanceAdmin: decidedBy === 'instance_admin',
        tenantRole: decidedBy === 'tenant_role' ? facts.tenantRole : null,
        role: decidedBy === 'workspace_role' ? facts.role : null,
      };
      expect(effectivePermissions(facts).includes(permission)).toBe(allowed);
      expect(effectivePermissions(alone).includes(permission)).toBe(allowed);
    }),
    RUNS,
  );
});
