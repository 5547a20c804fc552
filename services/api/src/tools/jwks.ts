import type { Control } from '@ambit/control';
import type { RequestHandler } from 'express';
import { sendJson } from '../http/json.ts';

export const JWKS_PATH = '/.well-known/jwks.json';

/** The public keys that tool servers verify delegated tokens with. Anyone may read them. */
export function jwks({ store }: Control): RequestHandler {
  return async (_request, response) => {
    const keys = await store.lookups.signingKeys();
    sendJson(response, 200, { keys }, { 'cache-control': 'public, max-age=60' });
  };
}
