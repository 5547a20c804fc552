import { JsonObject, Label, line } from '@ambit/contracts';
import type { Bearer } from '@ambit/control';
import type { IssuerSettings } from '@ambit/host';
import { z } from 'zod';
import { refuseToken } from './refusals.ts';

export const CLOCK_TOLERANCE_SECONDS = 30;

/** OpenID Connect allows a subject 255 characters. */
const Subject = line(255);
const GroupNames = z.union([z.array(z.string()), z.string().transform((name) => [name])]).default([]);

/** No standard marks a client-credentials token, so this knows the marks of the common issuers. */
function isClient({ sub, client_id, gty, idtyp, oid, preferred_username }: JsonObject): boolean {
  const rfc9068 = sub !== undefined && sub === client_id;
  const auth0 = gty === 'client-credentials' || (typeof sub === 'string' && sub.endsWith('@clients'));
  const entra = idtyp === 'app' || (oid !== undefined && oid === sub);
  const keycloak =
    typeof preferred_username === 'string' && preferred_username.startsWith('service-account-');
  return rfc9068 || auth0 || entra || keycloak;
}

function readGroups(claims: JsonObject, claim: string): Bearer['groups'] {
  // Past about 200 groups Entra sends a pointer instead. Unknown is not none, so nothing may follow from it.
  const elsewhere = JsonObject.safeParse(claims['_claim_names']).data?.[claim] !== undefined;
  if (claims[claim] === undefined && (elsewhere || (claim === 'groups' && claims.hasgroups))) {
    throw refuseToken(
      'The token leaves its groups out because there are too many (group overage). Have the issuer send only the groups assigned to this application.',
    );
  }
  const names = GroupNames.safeParse(claims[claim]).data;
  if (!names) throw refuseToken(`The token's groups (${claim}) must be text or a list of text.`);

  // A time in the future would outrank every token until then.
  const { iat } = claims;
  if (typeof iat !== 'number' || iat < 0 || iat > Date.now() / 1000 + CLOCK_TOLERANCE_SECONDS) {
    throw refuseToken("The token's time of issue (iat) is missing or in the future. Group mapping needs it.");
  }
  return { issuedAt: Math.floor(iat), names };
}

/** Reads the claims of a token whose signature, issuer, audience and times have been verified. */
export function readBearer(claims: JsonObject, { subjectClaim, groups }: IssuerSettings): Bearer {
  if (!Number.isFinite(claims.exp)) throw refuseToken('The token has no expiry (exp).');
  if (claims.cnf !== undefined) {
    throw refuseToken("The token is bound to its client's key (cnf). Only bearer tokens are accepted.");
  }
  const subject = Subject.safeParse(claims[subjectClaim]).data;
  if (subject === undefined) {
    throw refuseToken(`The token's subject (${subjectClaim}) must be one line of 1 to 255 characters.`);
  }
  const name = [claims.name, claims.preferred_username].find(
    (one): one is string => one !== undefined && Label.safeParse(one).success,
  );
  return {
    subject,
    kind: isClient(claims) ? 'service' : 'user',
    displayName: name ?? subject.slice(0, 200).toWellFormed(),
    groups: groups && readGroups(claims, groups.claim),
  };
}
