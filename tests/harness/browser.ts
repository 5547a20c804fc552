import { spawnSync } from 'node:child_process';
import { chromium, type Browser } from 'playwright-core';

const executablePath = spawnSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).stdout.trim();

export const skipsBrowser: boolean = executablePath === '' && !process.env.CI;
if (skipsBrowser) console.warn('The tests that need a browser are skipped: chromium is not on PATH.');

/** A Chromium that reaches loopback only. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
}
