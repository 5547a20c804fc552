import * as fc from 'fast-check';
import { generateSecretKey, publicKeyOf, seal, SecretOpener } from './sealing.ts';

const secretKey = generateSecretKey();
const publicKey = publicKeyOf(secretKey);
const opener = new SecretOpener(secretKey);
const place = { workspaceId: 'workspace', name: 'key' };

test('any text opens to exactly what was sealed', async () => {
  const unit = fc.oneof(
    fc.constantFrom('\0', '\ud800', '\ufeff'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), async (value) => {
      expect(await opener.open(place, await seal(publicKey, place, value))).toBe(value);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('equal values are sealed differently', async () => {
  expect(await seal(publicKey, place, 'same')).not.toBe(await seal(publicKey, place, 'same'));
});

test('a value opens in its own place and with its own key only, even after it has been opened', async () => {
  const sealed = await seal(publicKey, place, 'value');
  expect(await opener.open(place, sealed)).toBe('value');
  expect(await opener.open({ ...place, name: 'other' }, sealed)).toBeUndefined();
  expect(await opener.open({ ...place, workspaceId: 'other' }, sealed)).toBeUndefined();
  expect(await new SecretOpener(generateSecretKey()).open(place, sealed)).toBeUndefined();
});

test('a value that was relabelled or damaged does not open', async () => {
  const [header, ...rest] = (await seal(publicKey, place, 'value')).split('.');
  const relabelled = { ...JSON.parse(Buffer.from(header!, 'base64url').toString()), name: 'other' };
  const moved = [Buffer.from(JSON.stringify(relabelled)).toString('base64url'), ...rest].join('.');
  expect(await opener.open({ ...place, name: 'other' }, moved)).toBeUndefined();
  for (const damaged of ['', 'plain text', [header, ...rest.with(2, 'AAAAAAAAAA')].join('.')]) {
    expect(await opener.open(place, damaged)).toBeUndefined();
  }
});
