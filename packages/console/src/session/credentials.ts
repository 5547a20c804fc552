import { AmbitClient } from '@ambit/client';
import { QUEUES_COOKIE } from '@ambit/contracts';
import { BASE } from '../page-settings.ts';

/** Kept for the life of the tab. Either an issuer holds the tokens, or there is a key for each Workspace. */
interface Credentials {
  issuer?: string;
  keys?: Record<string, string>;
  workspaceId?: string;
}

const ENTRY = 'ambit.credentials';
export const QUEUES_PATH = '/admin/queues';

export function credentials(): Credentials {
  return JSON.parse(sessionStorage.getItem(ENTRY) ?? '{}') as Credentials;
}

export function remember(change: Credentials): void {
  sessionStorage.setItem(ENTRY, JSON.stringify({ ...credentials(), ...change }));
}

function keyClient(apiKey: string): AmbitClient {
  return new AmbitClient({ url: location.origin, apiKey, retries: 1 });
}

export function clientFor(workspaceId: string | undefined): AmbitClient {
  const { issuer, keys = {} } = credentials();
  if (issuer === undefined) return keyClient(keys[workspaceId ?? ''] ?? '');
  const token = async (): Promise<string> => (await import('./oidc.ts')).accessToken(issuer);
  return new AmbitClient({ url: location.origin, token, workspace: workspaceId, retries: 1 });
}

/** Rejects unless the API takes the key. */
async function workspaceOf(key: string): Promise<string> {
  return (await keyClient(key).me()).workspace!.id;
}

export async function addKey(key: string): Promise<void> {
  const workspaceId = await workspaceOf(key);
  remember({ keys: { ...credentials().keys, [workspaceId]: key }, workspaceId });
}

/** Whoever signs in inherits nothing from the tab's last user, whose other keys may still work. */
export async function signInWithKey(key: string): Promise<void> {
  const workspaceId = await workspaceOf(key);
  forget();
  remember({ keys: { [workspaceId]: key }, workspaceId });
}

export function setQueuesCookie(key: string, lifeSeconds: number): void {
  const secure = location.protocol === 'https:' ? '; Secure' : '';
  document.cookie = `${QUEUES_COOKIE}=${key}; Path=${QUEUES_PATH}; Max-Age=${lifeSeconds}; SameSite=Strict${secure}`;
}

export function forget(): void {
  sessionStorage.clear();
  setQueuesCookie('', 0);
}

/** A new page, so that nothing that was read as one caller is ever shown to another. */
export function restart(): void {
  location.assign(`${BASE}/`);
}
