// The one-time link of `ambit dev`. A file holds a credential, sealed with a token that only the link
// has. So the API holds no authority by reading the file, and a used link stays used across restarts.
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { readFileSync, unlinkSync, writeFileSync } from 'node:fs';

const CIPHER = 'aes-256-gcm';
/** Each token seals one message, so the nonce need not vary. */
const NONCE = Buffer.alloc(12);
const TAG_BYTES = 16;

interface Offer {
  apiKey: string;
  expiresAtMs: number;
}

/** Answers the token. It replaces any earlier link. */
export function offerLink(file: string, offer: Offer): string {
  const token = randomBytes(32);
  const cipher = createCipheriv(CIPHER, token, NONCE);
  const sealed = [cipher.update(JSON.stringify(offer)), cipher.final(), cipher.getAuthTag()];
  writeFileSync(file, Buffer.concat(sealed), { mode: 0o600 });
  return token.toString('base64url');
}

/** Undefined for a link that is wrong, used or expired. A wrong token does not use the link up. */
export function redeemLink(file: string, token: string): string | undefined {
  try {
    const sealed = readFileSync(file);
    const decipher = createDecipheriv(CIPHER, Buffer.from(token, 'base64url'), NONCE, {
      authTagLength: TAG_BYTES,
    }).setAuthTag(sealed.subarray(-TAG_BYTES));
    const opened = Buffer.concat([decipher.update(sealed.subarray(0, -TAG_BYTES)), decipher.final()]);
    const { apiKey, expiresAtMs } = JSON.parse(opened.toString()) as Offer;
    unlinkSync(file);
    return Date.now() < expiresAtMs ? apiKey : undefined;
  } catch {
    return undefined;
  }
}
