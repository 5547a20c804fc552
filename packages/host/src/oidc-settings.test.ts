import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { oidcSettings } from './oidc-settings.ts';

const dir = mkdtempSync(join(tmpdir(), 'ambit-test-oidc-'));
const file = join(dir, 'issuers.json');
const entry = { issuer: 'https://a.test/', audience: 'ambit' };
const tenantId = '0198c0de-0000-7000-8000-000000000000';

function read(content: string | Buffer, issuers: string[] = []) {
  writeFileSync(file, content);
  return oidcSettings(
    issuers,
    issuers.map(() => 'x'),
    file,
  );
}

afterAll(() => rmSync(dir, { recursive: true }));

test('a file saved on Windows adds to the plain variables, with no group mapping unless asked', () => {
  const text = `\uFEFF${JSON.stringify({ issuers: [entry] }, null, 2).replaceAll('\n', '\r\n')}`;
  const [plain, fromFile] = read(text, ['https://b.test']);
  expect(plain).toMatchObject({ issuer: 'https://b.test', subjectClaim: 'sub' });
  expect(fromFile).toEqual({ ...entry, subjectClaim: 'sub', algorithms: expect.arrayContaining(['RS256']) });
});

test.each([
  [{ audience: undefined }, 'issuers[0].audience'],
  [{ issuer: 'a.test' }, 'issuers[0].issuer: must be an http or https URL'],
  [{ algorithms: ['HS256'] }, 'issuers[0].algorithms[0]'],
  [{ subjectClaim: 'email' }, 'must be a permanent id'],
  [{ tenant: tenantId }, '"tenant"'],
  [{ groups: { roles: [] } }, 'issuers[0].tenantId: is required with "groups"'],
  [
    { tenantId, groups: { roles: [{ group: 'g', workspaceId: tenantId, role: 'root' }] } },
    'groups.roles[0].role',
  ],
])('%j is refused', (change, message) => {
  expect(() => read(JSON.stringify({ issuers: [{ ...entry, ...change }] }))).toThrow(message);
});

test('a missing file, one that is not JSON in UTF-8, and an issuer named twice are refused', () => {
  expect(() => oidcSettings([], [], join(dir, 'none'))).toThrow(/AMBIT_OIDC_FILE.*ENOENT/);
  expect(() => read('issuers: []')).toThrow('must name a JSON file');
  expect(() => read(Buffer.from('\uFEFF{}', 'utf16le'))).toThrow('in UTF-8');
  expect(() => read(JSON.stringify({ issuers: [entry] }), [entry.issuer])).toThrow('more than once');
});
