import { hash, randomBytes } from 'node:crypto';

export const API_KEY_PREFIX = 'ambit_';

/** A key holds 256 random bits, so a fast hash is enough: there is nothing to guess. */
export function hashKey(key: string): string {
  return hash('sha256', key, 'base64url');
}

export function generateKey(): string {
  return `${API_KEY_PREFIX}${randomBytes(32).toString('base64url')}`;
}
