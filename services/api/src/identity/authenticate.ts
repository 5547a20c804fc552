import { Problem } from '@ambit/contracts';
import { API_KEY_PREFIX, hashKey, type Control } from '@ambit/control';
import type { Logger } from '@ambit/host';
import type { Facts } from '@ambit/store';
import type { Request, RequestHandler, Response } from 'express';
import passport from 'passport';
import { WrongWorkspace } from './admit.ts';
import { explainFailure } from './oidc/refusals.ts';
import { claimedIssuer, issuerStrategy } from './oidc/strategy.ts';

/** Resolves a request's credential to fresh facts, or rejects with a 401 that says why. */
export type Authenticate = (request: Request) => Promise<Facts>;

export function bearerToken(request: Request): string | null {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? null;
}

async function callerOfKey({ store }: Control, key: string, request: Request): Promise<Facts> {
  const facts = await store.lookups.factsOfKey(hashKey(key));
  if (!facts) throw new Problem('unauthenticated', 'The API key is not known.');
  if (facts.keyExpiresAt !== null && Date.parse(facts.keyExpiresAt) <= Date.now()) {
    throw new Problem('unauthenticated', 'The API key has expired.');
  }
  const selected = request.headers['ambit-workspace'] as string | undefined;
  if (selected !== undefined && selected.toLowerCase() !== facts.workspaceId) {
    throw new WrongWorkspace(facts, 'Ambit-Workspace names another Workspace than the one of this API key.');
  }
  return facts;
}

export function createAuthenticator(control: Control, log: Logger): Authenticate {
  const authenticator = new passport.Passport().use('api-key', {
    authenticate(request) {
      callerOfKey(control, bearerToken(request) ?? '', request).then(
        (facts) => this.success(facts),
        (error: unknown) => this.error(error),
      );
    },
  });
  const issuers = control.issuers.all;
  for (const issuer of issuers)
    authenticator.use(issuer.issuer, issuerStrategy(control, issuer, bearerToken, log));

  /** Passport tells a credential that failed, which `explain` puts into words, from an error. */
  function attempt(
    strategy: string,
    { headers }: Request,
    explain?: (failure: unknown) => Problem,
  ): Promise<Facts> {
    return new Promise((resolve, reject) => {
      const middleware = authenticator.authenticate(
        strategy,
        { session: false },
        (error: unknown, caller?: Facts | false, failure?: unknown) => {
          if (caller) resolve(caller);
          else reject(error ?? explain?.(failure));
        },
      ) as RequestHandler;
      // Passport's closures are born in V8's old generation, and would keep a whole request there with them.
      void middleware({ headers } as Request, {} as Response, reject);
    });
  }

  return async (request) => {
    const token = bearerToken(request);
    if (token === null) {
      throw new Problem(
        'unauthenticated',
        'Send an API key or an access token as "Authorization: Bearer <credential>".',
      );
    }
    if (token.startsWith(API_KEY_PREFIX)) return attempt('api-key', request);
    const { issuer, unverified } = claimedIssuer(token, issuers);
    return attempt(issuer.issuer, request, (failure) => explainFailure(failure, unverified, issuer));
  };
}
