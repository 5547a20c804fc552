#!/usr/bin/env node
// Started by any Node from 20 on. It moves to the pinned Node and only then loads Ambit.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import module from 'node:module';
import { fileURLToPath } from 'node:url';
import { HEAP_FLAGS } from './heap-flags.js';
import { pinnedNode } from './pinned-node.js';

// A parent that opened a channel supervises this process, which must not outlive it, even after `kill -9`.
if (process.send) {
  if (!process.connected) process.exit(1);
  process.on('disconnect', () => process.exit(1));
  process.channel.unref();
}

const node = pinnedNode();
const flags = ['api', 'worker', 'dev'].includes(process.argv[2]) ? HEAP_FLAGS : [];
// Name lookups share half of these threads, and Tenants choose the names. Four would let two silent names stop all.
process.env.UV_THREADPOOL_SIZE ??= '64';
const args = [...process.execArgv, ...flags, fileURLToPath(import.meta.url), ...process.argv.slice(2)];
// A supervisor has chosen the flags, and signals this very process.
const hasFlags = 'send' in process || flags.every((flag) => process.execArgv.includes(flag));

if (node === process.execPath && hasFlags) {
  // Spares each later start the compiling, and in a checkout the stripping of types.
  module.enableCompileCache(fileURLToPath(new URL('../node_modules/.cache/ambit', import.meta.url)));
  // Only pnpm links the workspace packages, and Node strips no types under node_modules.
  const isWorkspace = existsSync(new URL('../packages/cli/node_modules/@ambit', import.meta.url));
  await import(isWorkspace ? '../packages/cli/src/main.ts' : '../dist/main.js');
} else if (process.execve && !process.send && process.platform !== 'win32') {
  process.execve(node, [node, ...args], process.env);
} else {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  const child = spawn(node, args, { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] });
  for (const signal of signals) process.on(signal, () => child.kill(signal));
  child.on('message', (message) => process.send?.(message));
  child.on('exit', (code, signal) => {
    if (signal === null) process.exit(code);
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  });
}
