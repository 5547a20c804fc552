import type { ProblemDocument } from '@ambit/client';
import { BASE } from '../page-settings.ts';
import { remember, signInWithKey } from './credentials.ts';

export const PENDING_ISSUER = 'ambit.pending-issuer';

async function redeem(link: string): Promise<void> {
  const response = await fetch(`${BASE}/link`, { method: 'POST', headers: { 'ambit-link': link } });
  if (!response.ok) throw new Error(((await response.json()) as ProblemDocument).detail);
  await signInWithKey(((await response.json()) as { apiKey: string }).apiKey);
}

/** Completes a sign-in that this page's address carries, and takes it out of the history. Answers any failure. */
export async function arrive(): Promise<Error | undefined> {
  const { href, hash, pathname } = location;
  const link = new URLSearchParams(hash.slice(1)).get('link');
  // A link that is pasted into an open console changes only the fragment, which loads no page.
  addEventListener('hashchange', () => location.hash.startsWith('#link=') && location.reload());
  if (link === null && pathname !== `${BASE}/callback`) return undefined;
  history.replaceState(null, '', `${BASE}/`);
  try {
    if (link !== null) await redeem(link);
    else {
      const issuer = sessionStorage.getItem(PENDING_ISSUER);
      if (issuer === null) throw new Error('This sign-in was not begun in this tab.');
      history.replaceState(null, '', await (await import('./oidc.ts')).finishSignIn(issuer, href));
      remember({ issuer, keys: undefined, workspaceId: undefined });
    }
    return undefined;
  } catch (error) {
    return error as Error;
  }
}
