import { readFile } from 'node:fs/promises';
import {
  BuiltInRole,
  Permission,
  ROLE_PERMISSIONS,
  TENANT_ROLE_PERMISSIONS,
  TenantRole,
} from '@ambit/contracts';

test('the permissions table in docs/identity.md is the one in the code', async () => {
  const text = await readFile(new URL('../../docs/identity.md', import.meta.url), 'utf8');
  const table = /^\| Permission .*?\n\n/ms.exec(text)![0].trim();
  const [header, , ...rows] = table.split('\n').map((row) =>
    row
      .split('|')
      .slice(1, -2)
      .map((cell) => cell.trim().replaceAll('`', '')),
  );
  const columns: [string, readonly string[]][] = [
    ...BuiltInRole.options.map((role): [string, readonly string[]] => [role, ROLE_PERMISSIONS[role]]),
    ...TenantRole.options.map((role): [string, readonly string[]] => [
      `Tenant ${role}`,
      TENANT_ROLE_PERMISSIONS[role],
    ]),
  ];
  expect(header).toEqual(['Permission', ...columns.map(([name]) => name)]);
  expect(rows).toEqual(
    Permission.options.map((permission) => [
      permission,
      ...columns.map(([, held]) => (held.includes(permission) ? '✓' : '')),
    ]),
  );
});
