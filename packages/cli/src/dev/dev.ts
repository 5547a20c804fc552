import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { AmbitClient, RefusalError } from '@ambit/client';
import { publicKeyOf } from '@ambit/control/sealing';
import {
  apiSettings,
  createLogger,
  offerLink,
  ownerSettings,
  StartupError,
  workerSettings,
} from '@ambit/host';
import { migrate } from '@ambit/store/migrations';
import { startPostgres } from '../postgres/index.ts';
import { stopSignal } from '../stop-signal.ts';
import { printable, shellWord, table } from '../terminal.ts';
import { DataDir } from './data-dir.ts';
import { childEnvironments, databaseAccess } from './environment.ts';
import { runSample, SAMPLE_AGENT, SAMPLE_INPUT } from './sample.ts';
import { Supervisor } from './supervisor.ts';

export interface DevOptions {
  dataDir: string;
  port?: number;
  workers: number;
}

/** Room for the store's pool and the queue's, with their listeners. */
const CONNECTIONS_PER_PROCESS = 50;
const LINK_MINUTES = 10;

export async function dev(options: DevOptions): Promise<void> {
  const stop = stopSignal();
  const stopRequested = once(stop, 'abort');
  // Disposed in reverse: the children drain, then PostgreSQL stops, then the directory is released.
  await using resources = new AsyncDisposableStack();
  try {
    await start(options, resources, stop);
  } catch (error) {
    // Ctrl-C reaches the children too, and their exit is then no fault.
    if (!stop.aborted) throw error;
  }
  await stopRequested;
}

async function start(options: DevOptions, resources: AsyncDisposableStack, stop: AbortSignal): Promise<void> {
  const { env } = process;
  const log = createLogger({ service: 'dev', level: 'info' });
  const dataDir = resources.use(new DataDir(options.dataDir));

  const embedded = env.DATABASE_URL
    ? undefined
    : await startPostgres({
        dir: dataDir.postgresDir,
        password: dataDir.state.databasePassword,
        settings: { max_connections: String(CONNECTIONS_PER_PROCESS * (options.workers + 2)) },
        onRestart: (reason) => log.warn('restarting PostgreSQL', { reason }),
      });
  const ownerUrl = resources.use(embedded)?.url ?? ownerSettings(env).ownerUrl;

  const access = databaseAccess(env, ownerUrl, dataDir.state);
  const environments = childEnvironments(env, access, options.port);
  const linkFile = resolve(options.dataDir, 'console-link');
  resources.defer(() => rmSync(linkFile, { force: true }));
  // A bad setting is reported before anything is written to the database.
  apiSettings(environments.api);
  const { secretKey, previousSecretKeys } = workerSettings(environments.worker);
  const { replacedSealingKey } = await migrate({
    ...access,
    sealingPublicKey: publicKeyOf(secretKey),
    previousPublicKeys: previousSecretKeys.map(publicKeyOf),
  });
  if (replacedSealingKey)
    console.log('This database had another AMBIT_SECRET_KEY. Set that one, or put every Secret again.');
  stop.throwIfAborted();

  const supervisor = resources.use(new Supervisor(log));
  const [apiUrl] = await Promise.all([
    supervisor.start('api', { ...environments.api, AMBIT_CONSOLE_LINK_FILE: linkFile }),
    ...Array.from({ length: options.workers }, () => supervisor.start('worker', environments.worker)),
  ]);
  const url = apiUrl!;
  const apiKey = await administratorKey(dataDir, url, ownerUrl);

  if (options.workers > 0 && !dataDir.state.hasRunSample) {
    const run = await runSample(new AmbitClient({ url, apiKey }), stop).catch((cause: Error) => {
      throw new StartupError(`The sample Run did not succeed. ${cause.message}`, { cause });
    });
    dataDir.remember({ hasRunSample: true });
    console.log(`\nSample Run ${run.id} succeeded on the echo Provider, an offline stand-in for a model:`);
    console.log(`  ${printable(run.output?.text ?? '')}`);
  }
  dataDir.publish({ url, apiKey });
  const link = offerLink(linkFile, { apiKey, expiresAtMs: Date.now() + LINK_MINUTES * 60_000 });
  console.log(welcome(url, link, dataDir, options.workers));
}

/** The saved key while it works. Otherwise a new one: the database is new, or the key was revoked or never saved. */
async function administratorKey(dataDir: DataDir, url: string, ownerUrl: string): Promise<string> {
  const saved = dataDir.state.apiKey;
  if (saved !== undefined && (await isAccepted(url, saved))) return saved;
  const { bootstrap } = await import('@ambit/control/bootstrap');
  const result = await bootstrap({ ownerUrl, recover: true });
  if (result.outcome === 'exists') throw new Error('Recovery issued no key.');
  const { outcome, apiKey } = result;
  if (outcome === 'recovered') console.log('No working key was saved, so the administrator has a new one.');
  dataDir.remember({ apiKey, hasRunSample: false });
  return apiKey;
}

async function isAccepted(url: string, apiKey: string): Promise<boolean> {
  try {
    await new AmbitClient({ url, apiKey }).me();
    return true;
  } catch (error) {
    if (!(error instanceof RefusalError)) throw error;
    return error.status !== 401;
  }
}

function welcome(url: string, link: string, dataDir: DataDir, workers: number): string {
  const { DATABASE_URL, REDIS_URL } = process.env;
  const facts = table([
    [
      '  Database',
      DATABASE_URL ? 'PostgreSQL at DATABASE_URL' : `embedded PostgreSQL in ${dataDir.postgresDir}`,
    ],
    ['  Queue', REDIS_URL ? 'Redis at REDIS_URL' : 'PostgreSQL'],
    ['  Workers', workers > 0 ? String(workers) : '0, so Runs stay queued'],
    ['  API key', `in ${dataDir.credentialsPath}`],
  ]);
  // The command reads the key from its file, which keeps it out of logs and of the shell's history.
  const key = `$(node -p 'require(process.argv[1]).apiKey' ${shellWord(dataDir.credentialsPath)})`;
  const body = JSON.stringify({ agent: SAMPLE_AGENT, input: SAMPLE_INPUT });
  const request =
    workers > 0
      ? `/v1/runs -H 'Content-Type: application/json' -H 'Prefer: wait=10' -d ${shellWord(body)}`
      : '/v1/me';
  const open = `Open the console (this link works once, for ${LINK_MINUTES} minutes):\n  ${url}/console/#link=${link}`;
  return `\nAmbit is ready at ${url}\n${facts}\n\n${open}\n\nTry it:\n  curl -sS ${url}${request} -H "Authorization: Bearer ${key}"\n`;
}
