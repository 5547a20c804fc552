import { execFile } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  mkdtempDisposableSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const root = fileURLToPath(new URL('../..', import.meta.url));

const PROGRAM = `
import { AmbitClient, isRefusal, type Run } from 'ambit/client';
const fetch = async () => Response.json({ id: 'one' });
const ambit = new AmbitClient({ url: 'http://127.0.0.1', apiKey: 'key', fetch });
const run: Run = await ambit.runs.submit({ agent: 'a', input: 'hi' });
// @ts-expect-error
await ambit.providers.put('p', { kind: 'no such kind' });
// @ts-expect-error
isRefusal(run.nothing, 'not_found');
console.log(run.id);
`;

test('ambit/client runs and has its types outside the workspace, and loads no Zod or Node module', async () => {
  using project = mkdtempDisposableSync(join(tmpdir(), 'ambit-test-'));
  const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: project.path });
  const installed = join(project.path, 'node_modules/ambit');
  mkdirSync(installed, { recursive: true });
  copyFileSync(join(root, 'package.json'), join(installed, 'package.json'));
  for (const name of ['zod', 'eventsource-parser'])
    symlinkSync(join(root, 'node_modules', name), join(project.path, 'node_modules', name));
  await node(join(root, 'scripts/bundle-client.ts'), join(installed, 'dist/client'));
  writeFileSync(join(project.path, 'program.mts'), PROGRAM);

  await node(
    join(root, 'node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    'program.mts',
  );
  expect((await node('program.mjs')).stdout).toBe('one\n');
  const bundle = readFileSync(join(installed, 'dist/client/index.js'), 'utf8');
  expect(bundle.match(/(?<= from ")[^"]+(?=";)/g)).toEqual(['eventsource-parser']);
});
