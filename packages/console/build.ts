// Builds dist/console, with each asset also in Brotli and gzip, so that the API compresses nothing.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build } from 'vite';

const root = import.meta.dirname;
const outDir = join(root, '../../dist/console');

await build({
  root,
  base: '/console/',
  configFile: false,
  logLevel: 'error',
  // npm, which builds an install from git, does not link the workspace.
  resolve: {
    alias: {
      '@ambit/client': join(root, '../client/src/index.ts'),
      '@ambit/contracts': join(root, '../contracts/src/index.ts'),
    },
  },
  build: { outDir, emptyOutDir: true, reportCompressedSize: false, license: { fileName: 'LICENSES.md' } },
});

for (const name of readdirSync(join(outDir, 'assets'))) {
  const path = join(outDir, 'assets', name);
  const bytes = readFileSync(path);
  writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }));
  writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
}
