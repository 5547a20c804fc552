import { Problem } from '@ambit/contracts';
import { API_KEY_PREFIX, hashKey, type Control } from '@ambit/control';
import type { Facts } from '@ambit/store';
import type { Request, RequestHandler, Response } from 'express';
import passport from 'passport';

/** Resolves a request's credential to fresh facts, or rejects with a 401 that says why. */
export type Authenticate = (request: Request, response: Response) => Promise<Facts>;

function bearerToken(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

async function callerOfKey({ store }: Control, key: string, request: Request): Promise<Facts> {
  const facts = await store.lookups.factsOfKey(hashKey(key));
  if (!facts) throw new Problem('unauthenticated', 'The API key is not known.');
  if (facts.keyExpiresAt !== null && Date.parse(facts.keyExpiresAt) <= Date.now()) {
    throw new Problem('unauthenticated', 'The API key has expired.');
  }
  const selected = request.get('ambit-workspace');
  if (selected !== undefined && selected.toLowerCase() !== facts.workspaceId) {
    throw new Problem(
      'permission_denied',
      'Ambit-Workspace names another Workspace than the one of this API key.',
    );
  }
  return facts;
}

export function createAuthenticator(control: Control): Authenticate {
  const authenticator = new passport.Passport().use('api-key', {
    authenticate(request) {
      const token = bearerToken(request);
      if (!token?.startsWith(API_KEY_PREFIX)) return this.fail();
      callerOfKey(control, token, request).then(
        (facts) => this.success(facts),
        (error: unknown) => this.error(error),
      );
    },
  });

  return (request, response) =>
    new Promise((resolve, reject) => {
      const middleware = authenticator.authenticate(
        ['api-key'],
        { session: false },
        (error: unknown, caller?: Facts) => {
          if (caller) resolve(caller);
          else
            reject(
              error ?? new Problem('unauthenticated', 'Send an API key as "Authorization: Bearer <key>".'),
            );
        },
      ) as RequestHandler;
      void middleware(request, response, reject);
    });
}
