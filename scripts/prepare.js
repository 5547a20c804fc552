// Runs on the installer's Node, after an install in a checkout and before a pack or an install from git.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { pinnedNode } from '../bin/pinned-node.js';

function run(command, args) {
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// For a global install from git, npm runs this script without installing anything beside it.
if (process.env.npm_config_global === 'true' && !existsSync('node_modules/esbuild')) {
  const flags = ['--global=false', '--location=project', '--prefix=.', '--include=dev', '--ignore-scripts'];
  run(process.execPath, [process.env.npm_execpath, 'install', '--no-package-lock', ...flags]);
}

run(pinnedNode(), ['packages/store/scripts/generate-client.ts']);
run(pinnedNode(), ['scripts/bundle.ts']);
run(pinnedNode(), ['scripts/bundle-client.ts']);
run(pinnedNode(), ['packages/console/build.ts']);
