import { readFileSync } from 'node:fs';
import { RunErrorCode } from '@ambit/contracts';
import { STATUSES } from './problems.ts';

const manual = readFileSync(new URL('../../../../docs/api.md', import.meta.url), 'utf8');

test('the manual lists every problem code with its status', () => {
  const rows = [...manual.matchAll(/^\| (\d{3}) +\| `(\w+)`/gm)];
  expect(Object.fromEntries(rows.map(([, status, code]) => [code, Number(status)]))).toEqual(STATUSES);
});

test("the manual lists every code of a Run's error", () => {
  expect(RunErrorCode.options.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});
