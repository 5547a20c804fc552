import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** The platform package, since the wrapper around it reports each install. */
export const RESTATE_SERVER = `@restatedev/restate-server-linux-${process.arch}`;

const PACKAGES = {
  restate: [`${RESTATE_SERVER}@1.8.1`, '@restatedev/restate-sdk@1.18.4'],
  dbos: ['@dbos-inc/dbos-sdk@5.3.0'],
};

/** Installs a peer into the user's cache, once for each set of versions, and returns its `node_modules`. */
export function installPeer(peer: keyof typeof PACKAGES): string {
  const packages = PACKAGES[peer];
  const versions = packages.map((spec) => spec.split('@').at(-1));
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const dir = join(cache, 'ambit-bench', [peer, ...versions].join('-'));
  const marker = join(dir, 'installed');
  if (!existsSync(marker)) {
    console.log(`Installing ${packages.join(' ')} into ${dir}`);
    mkdirSync(dir, { recursive: true });
    const flags = ['--prefix', dir, '--ignore-scripts', '--no-audit', '--no-fund'];
    execFileSync('npm', ['install', ...flags, ...packages], { cwd: dir, stdio: 'inherit' });
    writeFileSync(marker, '');
  }
  return join(dir, 'node_modules');
}
