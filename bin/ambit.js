#!/usr/bin/env node
// Gives a server its V8 flags, and only then loads Ambit.
import './require-node.js';
import { existsSync } from 'node:fs';
import module from 'node:module';
import { fileURLToPath } from 'node:url';
import { HEAP_FLAGS } from './heap-flags.js';

// A parent that opened a channel supervises this process, which must not outlive it, even after `kill -9`.
if (process.send) {
  if (!process.connected) process.exit(1);
  process.on('disconnect', () => process.exit(1));
  process.channel.unref();
}

// Name lookups share half of these threads, and Tenants choose the names. Four would let two silent names stop all.
process.env.UV_THREADPOOL_SIZE ??= '64';

const flags = ['api', 'worker', 'dev'].includes(process.argv[2]) ? HEAP_FLAGS : [];
// A supervisor has chosen the flags, and `execve` would close its channel. Windows has no such call.
const canRestart = !process.send && process.platform !== 'win32';
if (canRestart && !flags.every((flag) => process.execArgv.includes(flag))) {
  const args = [...process.execArgv, ...flags, import.meta.filename, ...process.argv.slice(2)];
  process.execve(process.execPath, [process.execPath, ...args], process.env);
}

// Spares each later start the compiling, and in a checkout the stripping of types.
module.enableCompileCache(fileURLToPath(new URL('../node_modules/.cache/ambit', import.meta.url)));
// Only pnpm links the workspace packages, and Node strips no types under node_modules.
const isWorkspace = existsSync(new URL('../packages/cli/node_modules/@ambit', import.meta.url));
await import(isWorkspace ? '../packages/cli/src/main.ts' : '../dist/main.js');
