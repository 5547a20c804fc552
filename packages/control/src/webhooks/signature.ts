// Standard Webhooks: https://www.standardwebhooks.com
import { createHmac } from 'node:crypto';

const ENCODED = 'whsec_';

/** Undefined for a Secret that claims to be encoded and is not. */
export function signingKey(secret: string): Buffer | undefined {
  if (!secret.startsWith(ENCODED)) return Buffer.from(secret);
  const encoded = secret.slice(ENCODED.length);
  return /^[A-Za-z0-9+/]{2,}={0,2}$/.test(encoded) ? Buffer.from(encoded, 'base64') : undefined;
}

export function signedHeaders(key: Buffer, id: string, body: string, nowMs: number): Record<string, string> {
  const timestamp = String(Math.floor(nowMs / 1000));
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` };
}
