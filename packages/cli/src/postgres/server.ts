import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { StartupError } from '@ambit/host';
import pg from 'pg';
import {
  bundledBinaries,
  checkVersion,
  isReachable,
  namedBinaries,
  tree,
  unprivilegedAccount,
  type Account,
} from './binaries.ts';
import { tether } from './tether.ts';

export interface PostgresOptions {
  /** The data directory, created on first use. The caller makes sure that nobody else is using it. */
  dir: string;
  password: string;
  /** Server settings, such as `max_connections`. */
  settings?: Record<string, string>;
  /** Told when the server has died, and after each failure to start it again. */
  onRestart?: (reason: string) => void;
}

export interface Postgres extends AsyncDisposable {
  /** The superuser's URL. */
  url: string;
}

const OWNER = 'ambit';
const POLL_MS = 25;
const RESTART_DELAY_MS = 500;
const LEFTOVER_TIMEOUT_MS = 60_000;
const CANNOT_CONNECT_NOW = '57P03';

export async function freePort(): Promise<number> {
  await using server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

/** Runs PostgreSQL on a free loopback port until disposed, and starts it again if it dies. */
export async function startPostgres(options: PostgresOptions): Promise<Postgres> {
  await using resources = new AsyncDisposableStack();
  const account = unprivilegedAccount();
  const named = process.env.AMBIT_POSTGRES_BIN;
  const binaries = resources.use(named ? namedBinaries(named, account) : bundledBinaries(account));
  checkVersion(binaries.dir, options.dir);
  const launcher: Launcher = { account, binDir: binaries.dir };
  if (!existsSync(options.dir)) await initialise(launcher, options);
  await awaitLeftover(options);
  handOver(options.dir, account);

  const port = await freePort();
  let server: ChildProcess;
  let stopping = false;
  const launch = async (): Promise<void> => {
    // No server answers for this directory, so the file is stale, and its pid may be another process's by now.
    rmSync(join(options.dir, 'postmaster.pid'), { force: true });
    server = spawnServer(launcher, options, port);
    await untilReady(server, urlOf(port, options.password));
  };
  const supervise = async (): Promise<void> => {
    let reason = 'it exited';
    for (await exitOf(server); !stopping; await exitOf(server)) {
      options.onRestart?.(reason);
      await sleep(RESTART_DELAY_MS);
      if (stopping) return;
      reason = await launch().then(
        () => 'it exited',
        (error: Error) => error.message,
      );
    }
  };
  await launch();
  const supervision = supervise();
  resources.defer(async () => {
    stopping = true;
    // PostgreSQL's fast shutdown: roll back, checkpoint, exit.
    server.kill('SIGINT');
    await supervision;
  });

  const held = resources.move();
  return { url: urlOf(port, options.password), [Symbol.asyncDispose]: () => held.disposeAsync() };
}

interface Launcher {
  account: Account | undefined;
  binDir: string;
}

function urlOf(port: number, password: string): string {
  return `postgres://${OWNER}:${encodeURIComponent(password)}@127.0.0.1:${port}/postgres`;
}

/**
 * How PostgreSQL's programs are started in `dir`. Its account may be unable to pass through the
 * parents, as under root's home. The child enters the directory before it gives up root, and Linux
 * then lets it name that directory without them, so no permission has to be loosened.
 */
function inDirectory(
  { account }: Launcher,
  dir: string,
): Partial<Account> & { cwd: string; env: NodeJS.ProcessEnv } {
  const real = realpathSync(dir);
  const hidden = account !== undefined && process.platform === 'linux' && !isReachable(dirname(real));
  const { PATH, SystemRoot } = process.env;
  return {
    ...account,
    cwd: real,
    env: { PATH, SystemRoot, LC_ALL: 'C', PGDATA: hidden ? '/proc/self/cwd' : real },
  };
}

function handOver(dir: string, account: Account | undefined): void {
  chmodSync(dir, 0o700);
  if (account === undefined || statSync(dir).uid === account.uid) return;
  for (const path of tree(dir).reverse()) chownSync(path, account.uid, account.gid);
}

/** Works beside the final place, so that an interrupted first start leaves no half-made database. */
async function initialise(launcher: Launcher, { dir, password, settings }: PostgresOptions): Promise<void> {
  const draft = `${dir}.new`;
  rmSync(draft, { recursive: true, force: true, maxRetries: 10 });
  mkdirSync(draft, { recursive: true });
  handOver(draft, launcher.account);
  const flags = ['--username', OWNER, '--auth', 'reject', '--encoding', 'UTF8', '--locale', 'C'];
  if (settings?.fsync === 'off') flags.push('--no-sync');
  const context = inDirectory(launcher, draft);
  const run = (program: string, args: string[], input = ''): Promise<unknown> => {
    const running = promisify(execFile)(join(launcher.binDir, program), args, context);
    running.child.stdin?.on('error', () => {}).end(input);
    return running;
  };
  try {
    await run('initdb', flags);
    // Set through a pipe, since `initdb` only takes it from a file that the other account could read.
    const setPassword = `ALTER ROLE ${OWNER} PASSWORD ${pg.escapeLiteral(password)}\n`;
    await run('postgres', ['--single', '-c', 'exit_on_error=on', 'postgres'], setPassword);
  } catch (cause) {
    const { stderr, message } = cause as Error & { stderr?: string };
    throw new StartupError(`Cannot create the embedded database: ${(stderr || message).trim()}`, { cause });
  }
  writeFileSync(join(draft, 'pg_hba.conf'), 'host all all 127.0.0.1/32 scram-sha-256\n', { flush: true });
  renameSync(draft, dir);
}

function spawnServer(launcher: Launcher, { dir, settings }: PostgresOptions, port: number): ChildProcess {
  const all = { listen_addresses: '127.0.0.1', port, unix_socket_directories: '', ...settings };
  const flags = Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  const server = spawn(join(launcher.binDir, 'postgres'), flags, {
    ...inDirectory(launcher, dir),
    // Out of reach of Ctrl-C, so that it outlasts the processes that still drain into it.
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  tether(server, 'INT');
  return server;
}

function hasExited(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}

async function exitOf(child: ChildProcess): Promise<void> {
  if (!hasExited(child)) await once(child, 'exit');
}

async function untilReady(server: ChildProcess, url: string): Promise<void> {
  // Only the reason for a failed start is kept: PostgreSQL's other lines can quote statements.
  let fault = 'it gave no reason';
  server.on('error', (error) => (fault = error.message));
  createInterface(server.stderr!).on('line', (line) => {
    if (/FATAL|PANIC|^\S*postgres: /.test(line) && !line.includes('the database system is')) fault = line;
  });
  while (!hasExited(server)) {
    const state = await probe(url);
    if (state === 'ready') return;
    if (state === 'refused') {
      server.kill('SIGINT');
      await exitOf(server);
    }
    await sleep(POLL_MS);
  }
  throw new StartupError(`The embedded PostgreSQL did not start: ${fault}`);
}

async function probe(url: string): Promise<'ready' | 'busy' | 'refused' | 'absent'> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5000, ssl: false });
  client.on('error', () => {});
  try {
    await client.connect();
    return 'ready';
  } catch (error) {
    if (!(error instanceof pg.DatabaseError)) return 'absent';
    return error.code === CANNOT_CONNECT_NOW ? 'busy' : 'refused';
  } finally {
    await client.end();
  }
}

/** Stops a server that an earlier owner left running. Taking our password proves that it is that server. */
async function awaitLeftover({ dir, password }: PostgresOptions): Promise<void> {
  const pidFile = join(dir, 'postmaster.pid');
  const deadline = Date.now() + LEFTOVER_TIMEOUT_MS;
  while (existsSync(pidFile)) {
    const [pid, , , port] = readFileSync(pidFile, 'utf8').split('\n').map(Number);
    if (!pid || !port) return;
    const state = await probe(urlOf(port, password));
    if (state === 'absent' || state === 'refused') return;
    if (state === 'ready') process.kill(pid, 'SIGINT');
    if (Date.now() > deadline)
      throw new StartupError(`An earlier PostgreSQL (pid ${pid}) is still using ${dir}.`);
    await sleep(POLL_MS);
  }
}
