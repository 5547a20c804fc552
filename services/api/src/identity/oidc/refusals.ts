// A refusal names the mismatch. It may quote one claim back to its bearer, and never the token.
import { Problem } from '@ambit/contracts';
import type { IssuerSettings } from '@ambit/host';
import type { JWTPayload } from 'jose';

const QUOTED_CHARS = 300;

export function refuseToken(detail: string): Problem {
  return new Problem('unauthenticated', detail);
}

/** Claims that nobody has verified can be anything, so only text and lists of it are shown. */
export function quote(claim: unknown): string {
  if (claim === undefined) return 'missing';
  if (![claim].flat().every((part) => typeof part === 'string')) return 'not text';
  const text = JSON.stringify(claim);
  return text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS)}…` : text;
}

/** What two spellings of one issuer share: an Entra directory's id, or the URL without its scheme and last slash. */
function gist(issuer: string): string {
  const text = issuer.toLowerCase();
  return (
    /\/[0-9a-f-]{36}(?=\/(v2\.0)?$)/.exec(text)?.[0] ?? text.replace(/^https?:\/\//, '').replace(/\/$/, '')
  );
}

/** The other issuers belong to other Tenants, so only one that the caller all but named is shown. */
export function unknownIssuer(iss: unknown, issuers: readonly IssuerSettings[]): Problem {
  const near = typeof iss === 'string' && issuers.find(({ issuer }) => gist(issuer) === gist(iss));
  const hint = near ? ` The spelling must be exactly ${quote(near.issuer)}.` : '';
  return refuseToken(`The token's issuer (iss) is ${quote(iss)}, which is not a configured issuer.${hint}`);
}

/** Puts a failure of jsonwebtoken, or of finding the key, into words. */
export function explainFailure(failure: unknown, { aud }: JWTPayload, { audience }: IssuerSettings): Problem {
  // A token for another service often fails in other ways too, as Microsoft Graph's do by signature.
  if (![aud].flat().includes(audience)) {
    return refuseToken(`The token's audience (aud) is ${quote(aud)}, but must be ${quote(audience)}.`);
  }
  if (failure instanceof Problem) return failure;
  const { name, message } = failure as Error;
  if (name === 'TokenExpiredError') return refuseToken('The token has expired.');
  if (name === 'NotBeforeError') return refuseToken('The token is not valid yet (nbf).');
  return refuseToken(
    `The token is not valid: ${name === 'JsonWebTokenError' ? message : 'invalid signature'}.`,
  );
}
