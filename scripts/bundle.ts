// Builds dist/, which an installed package runs because Node strips no types under node_modules.
import { cpSync, globSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { VIEWER_FILES, VIEWER_PACKAGE } from '../services/api/src/docs/viewer.ts';

const root = dirname(import.meta.dirname);
const outdir = join(root, 'dist');

/** Each workspace import and its file. npm, which builds an install from git, does not link the workspace. */
function workspaceExports(): Map<string, string> {
  const files = new Map<string, string>();
  for (const manifest of globSync('{packages,services}/*/package.json', { cwd: root })) {
    const path = join(root, manifest);
    const { name, exports = {} } = JSON.parse(readFileSync(path, 'utf8')) as {
      name: string;
      exports?: Record<string, string>;
    };
    for (const [subpath, file] of Object.entries(exports))
      files.set(name + subpath.slice(1), join(dirname(path), file));
  }
  return files;
}

const workspace: Plugin = {
  name: 'workspace',
  setup(bundler) {
    const files = workspaceExports();
    bundler.onResolve({ filter: /^@ambit\// }, ({ path }) =>
      files.has(path)
        ? { path: files.get(path) }
        : { errors: [{ text: `No workspace package exports ${path}` }] },
    );
  },
};

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: [join(root, 'packages/cli/src/main.ts')],
  absWorkingDir: root,
  outdir,
  bundle: true,
  // Keeps the lazy imports lazy.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node26',
  packages: 'external',
  plugins: [workspace],
  logLevel: 'warning',
});

for (const file of [...VIEWER_FILES, 'LICENSE', 'NOTICE'])
  cpSync(join(root, 'node_modules', VIEWER_PACKAGE, file), join(outdir, VIEWER_PACKAGE, file));
