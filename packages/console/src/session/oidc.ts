import { UserManager } from 'oidc-client-ts';
import { BASE, pageSettings } from '../page-settings.ts';

function manager(issuer: string): UserManager {
  const client = pageSettings.issuers.find((one) => one.issuer === issuer);
  if (!client) throw new Error(`The console has no client at ${issuer}.`);
  return new UserManager({
    authority: issuer,
    client_id: client.clientId,
    redirect_uri: `${location.origin}${BASE}/callback`,
    scope: client.scope,
    extraQueryParams: client.parameters,
    extraTokenParams: client.parameters,
    automaticSilentRenew: false,
  });
}

/** Leaves for the issuer, by the code flow with PKCE. */
export function beginSignIn(issuer: string): Promise<void> {
  return manager(issuer).signinRedirect({ state: location.pathname + location.search });
}

/** Answers the address at which the sign-in began. */
export async function finishSignIn(issuer: string, url: string): Promise<string> {
  return (await manager(issuer).signinRedirectCallback(url)).state as string;
}

let renewal: Promise<string | undefined> | undefined;

/** A token that cannot be renewed is sent all the same, and the API's refusal ends the session. */
export async function accessToken(issuer: string): Promise<string> {
  const users = manager(issuer);
  const user = await users.getUser();
  if (!user?.refresh_token || (user.expires_in ?? Infinity) > 30) return user?.access_token ?? '';
  // A refresh token may work only once, so concurrent requests share one renewal.
  renewal ??= users
    .signinSilent()
    .then(
      (renewed) => renewed?.access_token,
      () => undefined,
    )
    .finally(() => (renewal = undefined));
  return (await renewal) ?? user.access_token;
}
