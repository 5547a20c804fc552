// A Secret is a JWE (ECDH-ES on X25519, AES-256-GCM). Its protected header names the Workspace and
// the Secret, so a sealed value that is copied to another row does not open.
import { createPrivateKey, createPublicKey, randomBytes, type KeyObject } from 'node:crypto';
import { decodeProtectedHeader } from 'jose/decode/protected_header';
import { compactDecrypt } from 'jose/jwe/compact/decrypt';
import { CompactEncrypt } from 'jose/jwe/compact/encrypt';
import { LRUCache } from 'lru-cache';

export interface SecretPlace {
  workspaceId: string;
  name: string;
}

const ALGORITHMS = { alg: 'ECDH-ES', enc: 'A256GCM' } as const;
/** What precedes the 32 bytes of an X25519 private key in PKCS #8. */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b656e04220420', 'hex');
const OPENED_CHARS = 4_000_000;

export function generateSecretKey(): string {
  return randomBytes(32).toString('base64url');
}

function privateKeyOf(secretKey: string): KeyObject {
  const key = Buffer.concat([PKCS8_PREFIX, Buffer.from(secretKey, 'base64')]);
  return createPrivateKey({ key, format: 'der', type: 'pkcs8' });
}

export function publicKeyOf(secretKey: string): string {
  return createPublicKey(privateKeyOf(secretKey)).export({ format: 'jwk' }).x as string;
}

export function seal(publicKey: string, place: SecretPlace, value: string): Promise<string> {
  const key = createPublicKey({ key: { kty: 'OKP', crv: 'X25519', x: publicKey }, format: 'jwk' });
  return new CompactEncrypt(Buffer.from(JSON.stringify(value)))
    .setProtectedHeader({ ...ALGORITHMS, kid: publicKey, workspace: place.workspaceId, name: place.name })
    .encrypt(key);
}

/** The public key that a value was sealed to. Undefined when it is damaged. */
export function sealedTo(sealed: string): string | undefined {
  try {
    return decodeProtectedHeader(sealed).kid;
  } catch {
    return undefined;
  }
}

/** Holds the private keys, so only workers have one. */
export class SecretOpener {
  readonly #keys: Map<string | undefined, KeyObject>;
  // Keyed by the sealed text, which is read anew for every use: a changed Secret is never served stale.
  readonly #opened = new LRUCache<string, string>({
    maxSize: OPENED_CHARS,
    sizeCalculation: (value, key) => value.length + key.length,
  });

  constructor(...secretKeys: string[]) {
    this.#keys = new Map(secretKeys.map((key) => [publicKeyOf(key), privateKeyOf(key)]));
  }

  /** Undefined when the value was sealed to another key or for another place, or is damaged. */
  async open(place: SecretPlace, sealed: string): Promise<string | undefined> {
    const key = `${place.workspaceId}/${place.name}/${sealed}`;
    const known = this.#opened.get(key);
    if (known !== undefined) return known;

    const privateKey = this.#keys.get(sealedTo(sealed));
    if (!privateKey) return undefined;
    const opened = await compactDecrypt(sealed, privateKey, {
      keyManagementAlgorithms: [ALGORITHMS.alg],
      contentEncryptionAlgorithms: [ALGORITHMS.enc],
    }).catch(() => undefined);
    if (
      opened?.protectedHeader.workspace !== place.workspaceId ||
      opened.protectedHeader.name !== place.name
    ) {
      return undefined;
    }
    const value = JSON.parse(Buffer.from(opened.plaintext).toString()) as string;
    this.#opened.set(key, value);
    return value;
  }
}
