// Builds `ambit/client`, with its types, into the given folder or dist/client.
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';

const root = dirname(import.meta.dirname);
const outdir = process.argv[2] ?? join(root, 'dist/client');

await build({
  entryPoints: [join(root, 'packages/client/src/index.ts')],
  absWorkingDir: root,
  outdir,
  bundle: true,
  format: 'esm',
  platform: 'neutral',
  target: 'es2022',
  packages: 'external',
  logLevel: 'warning',
});

const tsc = join(root, 'node_modules/typescript/bin/tsc');
const project = join(root, 'packages/client/tsconfig.declarations.json');
execFileSync(process.execPath, [tsc, '--project', project, '--outDir', outdir], { stdio: ['ignore', 2, 2] });

// An installed package has no workspace, so the contracts are found by their path.
for (const file of globSync('client/src/*.d.ts', { cwd: outdir })) {
  const path = join(outdir, file);
  writeFileSync(
    path,
    readFileSync(path, 'utf8').replaceAll('@ambit/contracts', '../../contracts/src/index.ts'),
  );
}
