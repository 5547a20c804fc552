import { createECDH, createPrivateKey, hkdfSync, randomUUID, type KeyObject } from 'node:crypto';
import { DELEGATION_TOKEN_TYPE } from '@ambit/contracts';
import { calculateJwkThumbprint } from 'jose/jwk/thumbprint';
import { SignJWT } from 'jose/jwt/sign';

/** On whose behalf a server is called. Discovery acts for no Principal and no Run. */
export type Delegation = { tenantId: string; workspaceId: string } & (
  { principalId: string; runId: string; agent: string } | { principalId?: never }
);

const ISSUER = 'ambit';
const LIFETIME_SECONDS = 300;
/** Every call therefore starts with four minutes left, which also covers a server's clock being ahead. */
const RENEW_AFTER_MS = 60_000;
const P256_ORDER = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n;

/** 64 bits more than the order has, so that reducing them leaves no usable bias (FIPS 186-5, A.2.1). */
function privateScalar(secretKey: string): Buffer {
  const bits = hkdfSync('sha256', Buffer.from(secretKey, 'base64'), '', 'ambit delegation ES256', 40);
  const scalar = (BigInt(`0x${Buffer.from(bits).toString('hex')}`) % (P256_ORDER - 1n)) + 1n;
  return Buffer.from(scalar.toString(16).padStart(64, '0'), 'hex');
}

/** Signs delegated tokens. Its key comes from the workers' secret key, so all workers share it and the API lacks it. */
export class DelegationSigner {
  readonly publicJwk: { kid: string };
  readonly #key: KeyObject;

  private constructor(key: KeyObject, publicJwk: { kid: string }) {
    this.#key = key;
    this.publicJwk = publicJwk;
  }

  static async derive(secretKey: string): Promise<DelegationSigner> {
    const scalar = privateScalar(secretKey);
    const curve = createECDH('prime256v1');
    curve.setPrivateKey(scalar);
    const point = curve.getPublicKey();
    const jwk = {
      kty: 'EC',
      crv: 'P-256',
      x: point.toString('base64url', 1, 33),
      y: point.toString('base64url', 33),
    };
    const key = createPrivateKey({ format: 'jwk', key: { ...jwk, d: scalar.toString('base64url') } });
    const publicJwk = { ...jwk, kid: await calculateJwkThumbprint(jwk), alg: 'ES256', use: 'sig' };
    return new DelegationSigner(key, publicJwk);
  }

  /** Gives a token for one server, and a new one as the last grows old. */
  tokens(audience: string, delegation: Delegation): () => Promise<string> {
    let last: { token: Promise<string>; atMs: number } | undefined;
    return () => {
      if (!last || Date.now() - last.atMs >= RENEW_AFTER_MS) {
        last = { token: this.#sign(audience, delegation), atMs: Date.now() };
      }
      return last.token;
    };
  }

  #sign(audience: string, { principalId, ...claims }: Delegation): Promise<string> {
    const now = Math.floor(Date.now() / 1000);
    return new SignJWT({
      ...claims,
      sub: principalId,
      iss: ISSUER,
      aud: audience,
      jti: randomUUID(),
      iat: now,
      exp: now + LIFETIME_SECONDS,
    })
      .setProtectedHeader({ alg: 'ES256', typ: DELEGATION_TOKEN_TYPE, kid: this.publicJwk.kid })
      .sign(this.#key);
  }
}
