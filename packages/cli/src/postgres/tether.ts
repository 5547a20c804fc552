import { spawn, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';

/**
 * Runs a shell command if this process dies, even by `kill -9`, before the returned function is
 * called. The shell waits on a pipe that only this process holds open. Does nothing on Windows.
 */
export function onAbandon(command: string, argument: string): () => void {
  if (process.platform === 'win32') return () => {};
  const watcher = spawn('/bin/sh', ['-c', `read released || ${command}`, 'ambit-tether', argument], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watcher.unref();
  (watcher.stdin as Socket).unref().on('error', () => {});
  return () => void watcher.stdin.end('\n');
}

/** Makes sure that `child` does not outlive this process. */
export function tether(child: ChildProcess, signal: 'INT' | 'KILL'): void {
  if (child.pid !== undefined) child.once('exit', onAbandon(`kill -${signal} "$1"`, String(child.pid)));
}
