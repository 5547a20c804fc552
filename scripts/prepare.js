// Runs after an install in a checkout and before a pack or an install from git.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import '../bin/require-node.js';

function run(args) {
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// For a global install from git, npm runs this script without installing anything beside it.
if (process.env.npm_config_global === 'true' && !existsSync('node_modules/esbuild')) {
  const flags = ['--global=false', '--location=project', '--prefix=.', '--include=dev', '--ignore-scripts'];
  run([process.env.npm_execpath, 'install', '--no-package-lock', ...flags]);
}

run(['packages/store/scripts/generate-client.ts']);
run(['scripts/bundle.ts']);
run(['scripts/bundle-client.ts']);
run(['packages/console/build.ts']);
