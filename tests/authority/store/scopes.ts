// Opens scopes with exactly the permissions that a test names, whatever the roles hold.
import { Permission } from '@ambit/contracts';
import { Store } from '@ambit/store';
import { issueGrant } from '@ambit/store/grants';
import * as authorities from '@ambit/store/system';
import { createDatabase } from '../../harness/index.ts';
import type { Place } from '../place.ts';
import type { Level, Purpose } from './case.ts';

export const PURPOSES = Object.values(authorities).map(({ purpose }) => purpose);

/** A database of its own, with a store for each role. */
export async function openStores(databasePoolSize = 2) {
  const resources = new AsyncDisposableStack();
  const database = resources.use(await createDatabase());
  const api = resources.use(await Store.open('api', { databaseUrl: database.apiUrl, databasePoolSize }));
  const worker = resources.use(
    await Store.open('worker', { databaseUrl: database.workerUrl, databasePoolSize }),
  );
  return { database, api, worker, [Symbol.asyncDispose]: () => resources.disposeAsync() };
}
export type Stores = Awaited<ReturnType<typeof openStores>>;

function grantee({ tenantId, principalId, apiKeyId }: Place, permissions: readonly Permission[]) {
  return { tenantId, principalId, apiKeyId, displayName: 'Tester', permissions: new Set(permissions) };
}

export function workspaceScope(
  store: Store,
  at: Place,
  permissions: readonly Permission[] = Permission.options,
) {
  const { workspaceId } = at;
  return store.scopes.enterWorkspace(
    issueGrant({ kind: 'workspace', ...grantee(at, permissions), workspaceId }),
  );
}

export function administrationScope(
  store: Store,
  at: Place,
  level: Level,
  permissions: readonly Permission[] = Permission.options,
) {
  const { tenantId, workspaceId } = at;
  const reach = (
    {
      instance: { level: 'instance' },
      tenant: { level: 'tenant', tenantId },
      workspace: { level: 'workspace', tenantId, workspaceId },
    } as const
  )[level];
  return store.scopes.enterAdministration(
    issueGrant({ kind: 'administration', ...grantee(at, permissions), reach, permission: permissions[0]! }),
  );
}

export function systemScope(worker: Store, purpose: Purpose) {
  return worker.scopes.enterSystem(Object.values(authorities).find((one) => one.purpose === purpose)!);
}

/** What could be made from a genuine scope or grant by someone who has seen one. */
export function forgeries<Genuine extends object>(genuine: Genuine): Genuine[] {
  const prototype = Object.getPrototypeOf(genuine);
  return [
    { ...genuine },
    Object.create(prototype, Object.getOwnPropertyDescriptors(genuine)),
    Object.create(genuine),
    new Proxy(genuine, {}),
  ];
}
