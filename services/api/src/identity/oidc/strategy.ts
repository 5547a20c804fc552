import type { JsonObject } from '@ambit/contracts';
import type { Control } from '@ambit/control';
import type { IssuerSettings, Logger } from '@ambit/host';
import type { Request } from 'express';
import { decodeJwt, decodeProtectedHeader, type JWTPayload } from 'jose';
import { Strategy, type VerifiedCallback } from 'passport-jwt';
import { callerOfToken } from './caller.ts';
import { CLOCK_TOLERANCE_SECONDS, readBearer } from './claims.ts';
import { KeySet } from './key-set.ts';
import { refuseToken, unknownIssuer } from './refusals.ts';

/** Finds the issuer that a token claims. The claims are not verified: they choose a strategy, and word a refusal. */
export function claimedIssuer(
  token: string,
  issuers: readonly IssuerSettings[],
): { issuer: IssuerSettings; unverified: JWTPayload } {
  let unverified: JWTPayload;
  try {
    decodeProtectedHeader(token);
    unverified = decodeJwt(token);
  } catch {
    throw refuseToken(
      "The credential is neither an API key nor a signed JWT. If it is an opaque or encrypted token, ask its issuer for one with this API's audience.",
    );
  }
  const issuer = issuers.find((one) => one.issuer === unverified.iss);
  if (!issuer) throw unknownIssuer(unverified.iss, issuers);
  return { issuer, unverified };
}

/** Accepts one issuer's tokens, by that issuer's keys alone. */
export function issuerStrategy(
  control: Control,
  settings: IssuerSettings,
  jwtFromRequest: (request: Request) => string | null,
  log: Logger,
): Strategy {
  const { issuer, audience, algorithms } = settings;
  const keys = new KeySet(settings, log);
  return new Strategy(
    {
      issuer,
      audience,
      algorithms,
      jwtFromRequest,
      jsonWebTokenOptions: { clockTolerance: CLOCK_TOLERANCE_SECONDS },
      passReqToCallback: true,
      secretOrKeyProvider(_request, token: string, done) {
        keys
          .keyFor(decodeProtectedHeader(token))
          // jsonwebtoken takes a KeyObject as it is, and would parse anything else for every token.
          .then((key) => done(null, key as unknown as Buffer))
          .catch(done);
      },
    },
    (request: Request, claims: JsonObject, done: VerifiedCallback) => {
      callerOfToken(control, settings, readBearer(claims, settings), request).then(
        (facts) => done(null, facts),
        done,
      );
    },
  );
}
