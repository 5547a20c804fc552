import { spawnSync } from 'node:child_process';
import { chromium, type Browser } from 'playwright-core';

const executablePath = spawnSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).stdout.trim();
export const skipsBrowser = executablePath === '' && !process.env.CI;
if (skipsBrowser) console.warn('The console was not tested in a browser: chromium is not on PATH.');

export const launch = (): Promise<Browser> =>
  chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'] });
