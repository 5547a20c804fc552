// Every operation of the store against every way of lacking authority. Cases are in `*.cases.ts`.
import { Permission, Problem, WORKSPACE_PERMISSIONS } from '@ambit/contracts';
import { Interruption, ScopeError } from '@ambit/store';
import { loadCases } from '../load-cases.ts';
import type { Place } from '../place.ts';
import { seedPlace } from '../seed.ts';
import { expectOutOfReach, mentions, snapshot } from '../snapshot.ts';
import type { Level, StoreCase, StoreCases } from './case.ts';
import {
  administrationScope,
  forgeries,
  openStores,
  PURPOSES,
  systemScope,
  workspaceScope,
  type Stores,
} from './scopes.ts';

const CASES = await loadCases<StoreCases>(import.meta.url);
const KINDS = ['workspace', 'administration', ...PURPOSES] as const;

let stores: Stores;
/** For the calls that must change nothing. */
let untouched: Place;

const seed = (tenantId?: string) => seedPlace(stores.database, { role: 'owner', tenantId });

beforeAll(async () => {
  stores = await openStores();
  untouched = await seedPlace(stores.database, { role: 'owner', instanceAdmin: true });
});
afterAll(() => stores[Symbol.asyncDispose]());

/** Methods, inherited ones too, and functions held in fields. */
function operationsOf(member: object | null): string[] {
  if (member === null || Object.getPrototypeOf(member) === null) return [];
  const own = Object.getOwnPropertyNames(member).filter((name) => name !== 'constructor');
  return [...own, ...operationsOf(Object.getPrototypeOf(member))];
}

function open(
  kind: StoreCase['kind'],
  at: Place,
  permissions?: readonly Permission[],
  level: Level = 'instance',
) {
  if (kind === 'workspace') return workspaceScope(stores.api, at, permissions);
  if (kind === 'administration') return administrationScope(stores.api, at, level, permissions);
  return systemScope(stores.worker, kind);
}

test('every operation of the store has a case', () => {
  const { scopes: _scopes, lookups: _lookups, ...members } = stores.api;
  const operations = Object.entries(members).flatMap(([member, value]) =>
    operationsOf(value).map((operation) => `${member}.${operation}`),
  );
  expect(Object.keys(CASES).sort()).toEqual(operations.sort());
  expect(operationsOf(Object.getPrototypeOf(stores.api))).toEqual([]);
});

test('only a short list of lookups needs no scope', () => {
  expect(operationsOf(stores.api.lookups).sort()).toEqual([
    'census',
    'claim',
    'factsOf',
    'factsOfKey',
    'mapMemberships',
    'ping',
    'publishSealingKey',
    'publishSigningKey',
    'recordDenial',
    'sealingKeys',
    'signIn',
    'signingKeys',
  ]);
});

const rows = Object.entries(CASES).flatMap(([name, cases]) => {
  const accepted = [cases].flat().map(({ kind }) => kind);
  return [cases].flat().map((one) => ({ name, kind: one.kind, one, accepted }));
});

describe.each(rows)('$name, scope: $kind', ({ name, one, accepted }) => {
  const level = 'level' in one ? one.level : undefined;
  const also = ('also' in one && one.also) || [];
  const genuine = (at: Place) =>
    open(one.kind, at, 'permission' in one ? [one.permission, ...also] : [], level);

  /** Calls through a store that has the named operation alone, so that no case can stand in for another. */
  async function call(scope: unknown, at: Place): Promise<unknown> {
    const [member, operation] = name.split('.') as [string, string];
    const real = (stores[one.role] as any)[member];
    return one.call({ [member]: { [operation]: real[operation].bind(real) } } as any, scope, at);
  }

  async function expectRefused(scopes: unknown[], refusal: (error: unknown) => void): Promise<void> {
    const before = await snapshot(stores.database, untouched);
    for (const scope of scopes) {
      refusal(await call(scope, untouched).catch((error: unknown) => error));
    }
    expect(await snapshot(stores.database, untouched)).toEqual(before);
  }
  const scopeError = (error: unknown) => expect(error).toBeInstanceOf(ScopeError);

  test('is allowed', async () => {
    const at = await seed();
    const before = await snapshot(stores.database, at);
    using scope = genuine(at);
    const answer = await call(scope, at);
    const changed = (await snapshot(stores.database, at)).join() !== before.join();
    // Creating something new neither shows nor changes the place.
    const created = name.endsWith('.create') && answer !== undefined;
    expect(changed || created || mentions(answer, at).length > 0).toBe(true);
  });

  test('refuses no scope', () => expectRefused([undefined, null, {}], scopeError));

  test('refuses a forged scope', async () => {
    using scope = genuine(untouched);
    await expectRefused(forgeries(scope), scopeError);
  });

  test('refuses every other kind and purpose of scope', () => {
    const others = KINDS.filter((kind) => !accepted.includes(kind));
    return expectRefused(
      others.map((kind) => open(kind, untouched)),
      scopeError,
    );
  });

  test('refuses a disposed scope, and one whose authority was withdrawn', async () => {
    const [disposed, withdrawn] = [genuine(untouched), genuine(untouched)];
    const revoked = new Interruption({ kind: 'revoked', reason: 'permission_revoked' });
    disposed[Symbol.dispose]();
    withdrawn.end(revoked);
    await expectRefused([disposed], scopeError);
    await expectRefused([withdrawn], (error) => expect(error).toBe(revoked));
  });

  // A system scope has no Workspace and no permissions: its purpose is its limit.
  if (!('permission' in one)) return;

  test.each([one.permission, ...also])('refuses a scope that lacks %s', async (lacking) => {
    using scope = open(
      one.kind,
      untouched,
      Permission.options.filter((held) => held !== lacking),
      level,
    );
    if ('anyPermission' in one) (scope as any).narrow(new Set());
    await expectRefused([scope], (error) => expect(error).toMatchObject({ code: 'permission_denied' }));
  });

  // Nothing is outside an instance administrator's reach.
  if (level === 'instance') return;

  const outsiders =
    level === 'tenant' || one.tenantWide ? ['another Tenant'] : ['another Tenant', 'the same Tenant'];
  test.each(outsiders)('sees and changes nothing from a Workspace of %s', async (where) => {
    const outside = await seed(where === 'the same Tenant' ? untouched.tenantId : undefined);
    const held = Permission.options.filter((permission) => permission !== 'instance/manage');
    using scope = open(one.kind, outside, level === 'tenant' ? held : WORKSPACE_PERMISSIONS, level);
    await expectOutOfReach(stores.database, { home: untouched, outside }, (at) =>
      call(scope, at).catch((error: unknown) => {
        if (error instanceof Problem) return { code: error.code, message: error.message };
        throw error;
      }),
    );
  });
});
