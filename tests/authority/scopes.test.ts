// Rules 1 to 4: where scopes come from, and how long they last.
import { startApi, ROUTES } from '@ambit/api';
import { Control } from '@ambit/control';
import { apiSettings, createLogger } from '@ambit/host';
import { ScopeError } from '@ambit/store';
import { RECONCILE } from '@ambit/store/system';
import { jest } from '@jest/globals';
import { caller, ok, runAmbit, waitFor } from '../harness/index.ts';
import type { Place } from './place.ts';
import { seedPlace } from './seed.ts';
import { PAGE } from './store/case.ts';
import { forgeries, openStores, type Stores } from './store/scopes.ts';

const log = createLogger({ service: 'test', level: 'error' });
const resources = new AsyncDisposableStack();
let stores: Stores;
let control: Control;
let url: string;
let at: Place;

beforeAll(async () => {
  stores = resources.use(await openStores());
  at = await seedPlace(stores.database, { role: 'owner' });
  const settings = apiSettings({ DATABASE_URL: stores.database.apiUrl, AMBIT_PORT: '0' });
  control = resources.use(await Control.open('api', settings, log));
  // In this process, so that a test can keep hold of a request's scope.
  url = resources.adopt(await startApi(settings, log), (api) => api.stop()).url!;
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => resources.disposeAsync());

async function grant() {
  const decision = await control.access.authorize(at, 'resources/read');
  if (!decision.granted) throw new Error(decision.reason);
  return decision.grant;
}

describe('rule 1: the store refuses every call that has no live scope', () => {
  test('a scope that is open elsewhere is no fallback', async () => {
    using scope = stores.api.scopes.enterWorkspace(await grant());
    expect((await stores.api.agents.list(scope, PAGE)).data).toHaveLength(1);
    await expect(stores.api.agents.list(undefined as any, PAGE)).rejects.toThrow(ScopeError);
    await expect(stores.api.agents.list(at as any, PAGE)).rejects.toThrow(ScopeError);
  });

  test('a call that outlives its scope learns nothing', async () => {
    const scope = stores.api.scopes.enterWorkspace(await grant());
    const listing = stores.api.agents.list(scope, PAGE);
    scope[Symbol.dispose]();
    await expect(listing).rejects.toThrow(ScopeError);
  });
});

describe('rule 2: one factory opens Workspace scopes and system scopes, and `using` bounds them', () => {
  test('they are distinct, and a system scope has no Principal and no Workspace', async () => {
    using workspace: any = stores.worker.scopes.enterWorkspace(await grant());
    using system: any = stores.worker.scopes.enterSystem(RECONCILE);
    expect([system.purpose, system.principalId, system.workspaceId]).toEqual([
      'reconcile',
      undefined,
      undefined,
    ]);
    await expect(stores.worker.agents.list(system, PAGE)).rejects.toThrow(ScopeError);
    await expect(stores.worker.reconciliation.takeDue(workspace, 1, 0)).rejects.toThrow(ScopeError);
  });

  test('leaving the block ends the scope and fires its signal', async () => {
    let kept;
    {
      using scope = stores.api.scopes.enterWorkspace(await grant());
      kept = { scope, signal: scope.signal };
      expect(kept.signal.aborted).toBe(false);
    }
    expect(kept.signal.reason).toMatchObject({ why: { kind: 'disposed' } });
    await expect(stores.api.agents.list(kept.scope, PAGE)).rejects.toThrow(ScopeError);
  });

  test('a forged, copied or used grant opens nothing', async () => {
    const { scopes } = stores.api;
    const genuine = await grant();
    for (const forged of [undefined as any, ...forgeries(genuine), structuredClone(genuine)]) {
      expect(() => scopes.enterWorkspace(forged)).toThrow(ScopeError);
    }
    using scope: any = scopes.enterWorkspace(genuine);
    expect(() => scopes.enterWorkspace(genuine)).toThrow(ScopeError);
    expect(() => new scope.constructor({ ...genuine })).toThrow(ScopeError);
  });

  test('a grant opens its own kind of scope alone', async () => {
    const workspaceGrant: any = await grant();
    expect(() => stores.api.scopes.enterAdministration(workspaceGrant)).toThrow(ScopeError);
    for (const forged of [await grant(), ...forgeries(RECONCILE)]) {
      expect(() => stores.worker.scopes.enterSystem(forged as any)).toThrow(ScopeError);
    }
  });

  test('neither a grant nor a scope can be turned to another Workspace or Principal', async () => {
    const genuine = await grant();
    using scope = stores.api.scopes.enterWorkspace(genuine);
    for (const target of [genuine, scope]) {
      for (const field of ['tenantId', 'workspaceId', 'principalId']) {
        expect(Reflect.defineProperty(target, field, { value: 'other' })).toBe(false);
      }
    }
  });

  test('a scope cannot gain a permission, even through the grant that opened it', async () => {
    const genuine = await grant();
    using scope = stores.api.scopes.enterWorkspace(genuine);
    (genuine.permissions as Set<string>).add('instance/manage');
    scope.narrow(new Set(['instance/manage', 'runs/read']));
    expect([scope.holds('instance/manage'), scope.holds('runs/read')]).toEqual([false, true]);
  });
});

describe("rule 3: a request's scope comes from its authenticated caller and ends with the request", () => {
  function watchScope(routeId: string): () => any {
    const handle = jest.spyOn(
      ROUTES.find(({ id }) => id === routeId)!,
      'handle',
    );
    return () => handle.mock.lastCall?.[0].scope;
  }
  async function expectEnded(scope: any) {
    await waitFor(() => scope.ended);
    await expect(stores.api.agents.list(scope, PAGE)).rejects.toThrow('The scope has been disposed.');
  }

  test('when it is answered', async () => {
    const scope = watchScope('listAgents');
    await ok(caller(url, at.key).get('/v1/agents'));
    const { tenantId, workspaceId, principalId, apiKeyId } = at;
    expect(scope()).toMatchObject({ tenantId, workspaceId, principalId, apiKeyId });
    await expectEnded(scope());
  });

  test('when it is refused', async () => {
    const scope = watchScope('getAgent');
    await caller(url, at.key).get('/v1/agents/absent').expect(404);
    await expectEnded(scope());
  });

  test('when the caller hangs up', async () => {
    const scope = watchScope('followRun');
    {
      await using events = await caller(url, at.key).events(at.runId);
      await events.until('run.queued');
      expect(scope().ended).toBeUndefined();
    }
    await expectEnded(scope());
  });

  test('a header does not move a key to another Workspace', async () => {
    const other = await seedPlace(stores.database, { tenantId: at.tenantId });
    const { text } = await caller(url, at.key, { 'ambit-workspace': other.workspaceId }).get('/v1/agents');
    expect(text).not.toContain(other.agent);
  });
});

describe('rule 4: the API holds no authority of its own', () => {
  test('it cannot open a system scope', () => {
    expect(() => control.store.scopes.enterSystem(RECONCILE)).toThrow(ScopeError);
  });

  test('it cannot claim a Run, or resolve one to reach its Secret', async () => {
    await expect(control.store.lookups.claim(at.runId, 1000)).rejects.toThrow(/permission denied/);
    using scope = control.store.scopes.enterWorkspace(await grant());
    await expect(control.store.execution.resolve(scope, { id: at.runId, attempt: 1 })).rejects.toThrow(
      /permission denied/,
    );
  });

  test('it neither stores nor gives back a Secret in the clear', async () => {
    const owner = caller(url, at.key);
    const value = 'a-value-to-keep';
    const answers = [
      await ok(owner.put('/v1/secrets/token', { value })),
      await ok(owner.get('/v1/secrets/token')),
      await ok(owner.get('/v1/secrets')),
    ];
    const [{ sealed }] = await stores.database.sql(`SELECT sealed FROM secrets WHERE name = 'token'`);
    expect(JSON.stringify([answers, sealed])).not.toContain(value);
    expect(JSON.stringify(answers)).not.toContain(sealed);
  });

  test.each([
    ['api', 'workerUrl', false, /must connect to the database as ambit_api/],
    ['api', 'ownerUrl', false, /owns the tables or bypasses row-level security/],
    ['api', 'apiUrl', true, /AMBIT_SECRET_KEY must not be given to the API/],
    ['worker', 'apiUrl', true, /must connect to the database as ambit_worker/],
    ['worker', 'ownerUrl', true, /owns the tables or bypasses row-level security/],
  ] as const)(
    'ambit %s refuses to start with %s (private key: %s)',
    async (command, role, withKey, reason) => {
      const { database } = stores;
      const env = {
        DATABASE_URL: database[role],
        AMBIT_PORT: '0',
        AMBIT_SECRET_KEY: withKey ? database.secretKey : '',
      };
      expect(await runAmbit([command], env)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(reason),
      });
    },
  );
});
