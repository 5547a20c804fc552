import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempDisposableSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '@ambit/cli/postgres';
import { jest } from '@jest/globals';
import { query } from '../harness/index.ts';

const scratch = mkdtempDisposableSync(join(tmpdir(), 'ambit-test-'));
const options = { dir: join(scratch.path, 'data'), password: "it's secret", settings: { fsync: 'off' } };
const pidFile = join(options.dir, 'postmaster.pid');
afterAll(() => scratch.remove());

test('it is UTF-8, on loopback, and wants its password', async () => {
  await using postgres = await startPostgres(options);
  expect(
    await query(
      postgres.url,
      `SELECT current_setting('server_encoding') a, current_setting('listen_addresses') b`,
    ),
  ).toEqual([{ a: 'UTF8', b: '127.0.0.1' }]);
  const guessed = Object.assign(new URL(postgres.url), { password: 'postgres' }).href;
  await expect(query(guessed, 'SELECT')).rejects.toThrow('password authentication failed');
});

test('a stale pid file that names another process neither stops the start nor gets that process a signal', async () => {
  let stale: string;
  {
    await using _earlier = await startPostgres(options);
    stale = readFileSync(pidFile, 'utf8');
  }
  const bystander = spawn('cat');
  writeFileSync(pidFile, stale.replace(/^\d+/, String(bystander.pid)));

  await using postgres = await startPostgres(options);

  expect(await query(postgres.url, 'SELECT 1 AS one')).toEqual([{ one: 1 }]);
  bystander.stdin.end();
  expect(await once(bystander, 'exit')).toEqual([0, null]);
});

test('a server that cannot start gives its reason', async () => {
  await expect(startPostgres({ ...options, settings: { max_connections: 'many' } })).rejects.toThrow(
    /did not start: .*max_connections/,
  );
  expect(existsSync(pidFile)).toBe(false);
});

test('a directory of another major version is refused with the way to open it', async () => {
  const dir = join(scratch.path, 'older');
  mkdirSync(dir);
  writeFileSync(join(dir, 'PG_VERSION'), '17\n');
  await expect(startPostgres({ ...options, dir })).rejects.toThrow(
    /made by PostgreSQL 17, .*AMBIT_POSTGRES_BIN/,
  );
});

describe('with AMBIT_POSTGRES_BIN', () => {
  const bin = join(scratch.path, 'bin');
  const start = async () => {
    const replaced = jest.replaceProperty(process, 'env', { ...process.env, AMBIT_POSTGRES_BIN: bin });
    await startPostgres({ ...options, dir: join(scratch.path, 'other') }).finally(() => replaced.restore());
  };

  test('the programs come from that directory, which must hold them', async () => {
    await expect(start()).rejects.toThrow(`holds initdb. ${bin} does not`);

    mkdirSync(bin);
    writeFileSync(join(bin, 'initdb'), '#!/bin/sh\necho "my own initdb" >&2; exit 1');
    if (process.getuid!() === 0) await expect(start()).rejects.toThrow(`other users cannot reach ${bin}`);

    for (const path of [scratch.path, bin, join(bin, 'initdb')]) chmodSync(path, 0o755);
    await expect(start()).rejects.toThrow('my own initdb');

    writeFileSync(join(bin, 'postgres'), '#!/bin/sh\necho "postgres (PostgreSQL) 15.18"', { mode: 0o755 });
    await expect(start()).rejects.toThrow(`18 or later is needed, and ${bin} holds 15`);
  });
});
