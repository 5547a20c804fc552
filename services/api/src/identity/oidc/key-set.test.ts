import { generateKeyPairSync } from 'node:crypto';
import { createServer } from 'node:http';
import { createLogger, listen } from '@ambit/host';
import { jest } from '@jest/globals';
import { KeySet } from './key-set.ts';

const MINUTE_MS = 60_000;
const jwk = generateKeyPairSync('ec', { namedCurve: 'P-256' }).publicKey.export({ format: 'jwk' });
const header = { alg: 'ES256', kid: 'one' };

/** Undefined while the issuer is down. */
let published: string[] | undefined;
let nowMs: number;
let keys: KeySet;
let url: string;

const server = createServer((_request, response) => {
  response
    .writeHead(published ? 200 : 503)
    .end(JSON.stringify({ keys: published?.map((kid) => ({ ...jwk, kid })) }));
});

beforeAll(async () => {
  url = await listen(server, { host: '127.0.0.1', port: 0 });
  jest.spyOn(performance, 'now').mockImplementation(() => nowMs);
});

beforeEach(() => {
  published = ['one'];
  nowMs = 0;
  keys = new KeySet(
    { issuer: url, jwksUri: url, audience: 'ambit', algorithms: ['ES256'], subjectClaim: 'sub' },
    createLogger({ service: 'api', level: 'error' }),
  );
});

afterAll(() => {
  jest.restoreAllMocks();
  server.close().closeAllConnections();
});

test('a withdrawn key is refused once the cached set is five minutes old', async () => {
  const key = await keys.keyFor(header);
  published = ['two'];
  nowMs = 5 * MINUTE_MS;
  expect(await keys.keyFor(header)).toBe(key);
  nowMs += 1;
  await expect(keys.keyFor(header)).rejects.toMatchObject({ code: 'unauthenticated' });
});

test('cached keys outlast an outage of a day, and no more', async () => {
  const key = await keys.keyFor(header);
  published = undefined;
  nowMs = 24 * 60 * MINUTE_MS;
  expect(await keys.keyFor(header)).toBe(key);
  nowMs += MINUTE_MS;
  await expect(keys.keyFor(header)).rejects.toMatchObject({ code: 'unavailable' });
});

test('a token that names no key is good only while the issuer has just one', async () => {
  expect((await keys.keyFor({ alg: 'ES256' })).type).toBe('public');
  published = ['one', 'two'];
  nowMs = 6 * MINUTE_MS;
  await expect(keys.keyFor({ alg: 'ES256' })).rejects.toThrow('(kid) is missing');
});
