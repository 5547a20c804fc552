import { randomBytes } from 'node:crypto';
import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { offerLink, redeemLink } from './console-link.ts';

const dir = mkdtempDisposableSync(join(tmpdir(), 'ambit-link-'));
const file = join(dir.path, 'link');
const offer = (lifeMs: number) => offerLink(file, { apiKey: 'the-key', expiresAtMs: Date.now() + lifeMs });
afterAll(() => dir.remove());

test('a link works once, whatever wrong tokens came first, and its file does not show the key', () => {
  const token = offer(60_000);
  expect(readFileSync(file, 'latin1')).not.toContain('the-key');
  for (const wrong of ['', 'short', randomBytes(32).toString('base64url')])
    expect(redeemLink(file, wrong)).toBeUndefined();
  expect(redeemLink(file, token)).toBe('the-key');
  expect(redeemLink(file, token)).toBeUndefined();
});

test('a link that has expired, or been replaced, does not work', () => {
  expect(redeemLink(file, offer(-1))).toBeUndefined();
  const earlier = offer(60_000);
  offer(60_000);
  expect(redeemLink(file, earlier)).toBeUndefined();
});
