import { jest } from '@jest/globals';
import * as fc from 'fast-check';
import { createLocalJWKSet, decodeJwt, jwtVerify } from 'jose';
import { DelegationSigner } from './delegation.ts';

const AUDIENCE = 'https://tools.example/mcp';
const delegation = { tenantId: 't', workspaceId: 'w', principalId: 'p', runId: 'r', agent: 'a' };
const derive = (bytes: Uint8Array) => DelegationSigner.derive(Buffer.from(bytes).toString('base64url'));

test('workers with one secret key share a signing key, and another secret key gives another', async () => {
  const secretKey = fc.uint8Array({ minLength: 32, maxLength: 32 });
  const property = fc.asyncProperty(secretKey, async (bytes) => {
    const [one, twin, other] = await Promise.all([bytes, bytes, bytes.with(0, bytes[0] ^ 1)].map(derive));
    const token = await one.tokens(AUDIENCE, delegation)();
    const verify = ({ publicJwk }) => jwtVerify(token, createLocalJWKSet({ keys: [publicJwk] }));
    expect((await verify(twin)).payload.sub).toBe('p');
    await expect(verify(other)).rejects.toThrow('no applicable key');
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test('a token is reused at first, and renewed long before it expires', async () => {
  const next = (await derive(new Uint8Array(32))).tokens(AUDIENCE, delegation);
  using now = jest.spyOn(Date, 'now').mockReturnValue(1_000_000);
  const first = await next();
  expect(decodeJwt(first).exp).toBe(1300);
  now.mockReturnValue(1_059_000);
  expect(await next()).toBe(first);
  now.mockReturnValue(1_060_000);
  expect(decodeJwt(await next()).exp).toBe(1360);
});
