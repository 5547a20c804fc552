// Every route against every role and every way of lacking authority. Cases are in `*.cases.ts`.
import { ROUTES } from '@ambit/api';
import { Permission } from '@ambit/contracts';
import { startCluster, type Cluster } from '../../harness/index.ts';
import { loadCases } from '../load-cases.ts';
import { namePlace, type Place, type PlaceOptions } from '../place.ts';
import { seedPlace } from '../seed.ts';
import { expectOutOfReach, snapshot } from '../snapshot.ts';
import { ROLES, type Role, type RouteCases } from './case.ts';

const CASES = await loadCases<RouteCases>(import.meta.url);
const ALMIGHTY = { role: 'owner', tenantRole: 'owner', instanceAdmin: true } as const;

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster({ workers: 0 });
});
afterAll(() => cluster[Symbol.asyncDispose]());

const places = new Map<string, Promise<Place>>();
/** For requests that must change nothing. */
function shared(options: PlaceOptions): Promise<Place> {
  const key = JSON.stringify(options);
  if (!places.has(key)) places.set(key, seedPlace(cluster.database, options));
  return places.get(key)!;
}

test('every route has a case', () => {
  expect(Object.keys(CASES).sort()).toEqual(ROUTES.map(({ id }) => id).sort());
});

const rows = ROUTES.flatMap((route) => [CASES[route.id] ?? []].flat().map((one) => ({ route, one })));

describe.each(rows)('$route.id, needing $one.needs', ({ route, one }) => {
  async function send(key: string | undefined, at: Place) {
    const request = one.send(cluster.as(key), at);
    expect(`${request.method} ${new URL(request.url).pathname}`).toMatch(
      new RegExp(`^${route.method.toUpperCase()} ${route.path.replaceAll(/\{\w+\}/g, '[^/]+')}$`),
    );
    const { status, body, text } = await request.buffer();
    const { requestId: _requestId, ...problem } = body;
    return { status, code: body.code ?? body.error?.code, answer: status < 400 ? text : problem };
  }

  /** The answer to a request that must leave nothing behind but its audit event. */
  async function refused(at: Place, key: string | undefined) {
    const rowsNow = async () =>
      (await snapshot(cluster.database, at)).filter((row) => !/^audit_events .*,denied,/.test(row));
    const before = await rowsNow();
    const { status, code } = await send(key, at);
    expect(await rowsNow()).toEqual(before);
    return `${status} ${code}`;
  }
  const refusedAs = async (options: PlaceOptions) => {
    const at = await shared(options);
    return refused(at, at.key);
  };

  test('refuses no credential, an unknown or revoked one, and a disabled Principal', async () => {
    expect(await refused(await shared(ALMIGHTY), undefined)).toBe('401 unauthenticated');
    expect(await refused(await shared(ALMIGHTY), namePlace().key)).toBe('401 unauthenticated');
    expect(await refusedAs({ ...ALMIGHTY, keyRevoked: true })).toBe('401 credential_revoked');
    expect(await refusedAs({ ...ALMIGHTY, disabled: true })).toBe('401 principal_disabled');
  });

  if (one.needs !== null) {
    test('refuses a credential that lacks the permission', async () => {
      const keyPermissions = Permission.options.filter((permission) => permission !== one.needs);
      expect(await refusedAs({ ...ALMIGHTY, keyPermissions })).toBe('403 permission_denied');
      const { apiKeyId } = await shared({ ...ALMIGHTY, keyPermissions });
      const audited = await cluster.database.sql(
        `SELECT FROM audit_events WHERE outcome = 'denied' AND api_key_id = $1 AND target_id = $2`,
        [apiKeyId, `${route.method.toUpperCase()} ${route.path}`],
      );
      expect(audited).not.toEqual([]);
    });
  }

  test("answers for another Workspace's things as for things that do not exist", async () => {
    const home = await shared({ role: 'owner' });
    const outsiders: PlaceOptions[] = [
      // An instance administrator reaches every identity, and no other Workspace's content.
      { ...ALMIGHTY, instanceAdmin: !one.allowed.includes('instanceAdmin') },
      ...(one.tenantWide ? [] : [{ role: 'owner', tenantId: home.tenantId }]),
    ];
    for (const options of outsiders) {
      const outside = await (route.method === 'get' ? shared(options) : seedPlace(cluster.database, options));
      await expectOutOfReach(cluster.database, { home, outside }, (at) => send(outside.key, at));
    }
  });

  test(`serves ${one.allowed.join(', ')}, and no other role`, async () => {
    const answers: Record<string, string> = {};
    const expected: Record<string, string> = {};
    for (const [role, standing] of Object.entries(ROLES)) {
      const allowed = one.allowed.includes(role as Role);
      expected[role] = allowed ? 'served' : '403 permission_denied';
      if (allowed) {
        const at = await (route.method === 'get' ? shared(standing) : seedPlace(cluster.database, standing));
        const { status, code } = await send(at.key, at);
        answers[role] = status < 300 ? 'served' : `${status} ${code}`;
      } else answers[role] = await refusedAs(standing);
    }
    expect(answers).toEqual(expected);
  });
});
