import { settlesWithin, type IssuerSettings, type Logger } from '@ambit/host';
import { demandSession, Store, type DatabaseRole } from '@ambit/store';
import { Access } from './access/access.ts';
import { Revocation } from './access/revocation.ts';
import { Secrets } from './agents/secrets.ts';
import { QueueBackend, type BackendSettings } from './dispatch/backend.ts';
import { Dispatcher } from './dispatch/dispatcher.ts';
import { Signals, type Topic } from './dispatch/signals.ts';
import { Administration } from './identity/administration.ts';
import { Issuers } from './identity/issuers.ts';
import { SignIn } from './identity/sign-in.ts';
import { RunReaders } from './runs/readers.ts';
import { Runs } from './runs/runs.ts';
import { Schedules } from './schedules/schedules.ts';

export interface ControlSettings extends BackendSettings {
  databasePoolSize: number;
  /** For a queue on PostgreSQL, when `databaseUrl` leads to a pooler. */
  directDatabaseUrl?: string;
  /** Only the API has issuers. */
  oidc?: readonly IssuerSettings[];
}

const HEARD: Record<DatabaseRole, Topic[]> = {
  api: ['progress', 'settled', 'authority'],
  worker: ['stop', 'changed', 'held', 'authority', 'schedules'],
};

const QUEUE_NEEDS_SESSION =
  'A queue on PostgreSQL needs LISTEN, so set REDIS_URL, or AMBIT_DIRECT_DATABASE_URL to PostgreSQL itself.';

/** How long closing waits for a queue that may be down. */
const QUEUE_CLOSE_MS = 2_000;
/** Below the one second that Kubernetes gives a probe by default. */
const READINESS_MS = 800;

async function answers(probe: Promise<unknown>): Promise<boolean> {
  const succeeded = probe.then(
    () => true,
    () => false,
  );
  return (await settlesWithin(READINESS_MS, succeeded)) && succeeded;
}

/** The parts that the API and the worker share, wired together. It holds no authority. */
export class Control implements AsyncDisposable {
  readonly store: Store;
  readonly access: Access;
  readonly backend: QueueBackend;
  readonly dispatcher: Dispatcher;
  readonly signals: Signals;
  readonly readers: RunReaders;
  readonly runs: Runs;
  readonly revocation: Revocation;
  readonly administration: Administration;
  readonly schedules: Schedules;
  readonly secrets: Secrets;
  readonly issuers: Issuers;
  readonly signIn: SignIn;

  private constructor(
    store: Store,
    backend: QueueBackend,
    issuers: Issuers,
    role: DatabaseRole,
    log: Logger,
  ) {
    this.store = store;
    this.backend = backend;
    this.issuers = issuers;
    this.access = new Access(store);
    this.dispatcher = new Dispatcher(backend);
    this.signals = new Signals(backend, HEARD[role]);
    this.readers = new RunReaders(store, this.access, this.signals);
    this.runs = new Runs(store, this.dispatcher, this.signals, this.readers);
    this.revocation = new Revocation(store, this.access, this.signals, log);
    this.signIn = new SignIn(store, this.revocation);
    this.administration = new Administration(store, this.revocation, this.issuers);
    this.schedules = new Schedules(store, this.runs, this.signals);
    this.secrets = new Secrets(store);
  }

  /** Needs the database. The queue may come up later. */
  static async open(role: DatabaseRole, settings: ControlSettings, log: Logger): Promise<Control> {
    const { redisUrl, directDatabaseUrl: databaseUrl = settings.databaseUrl } = settings;
    if (!redisUrl) await demandSession(databaseUrl, QUEUE_NEEDS_SESSION);
    const store = await Store.open(role, settings);
    return new Control(
      store,
      new QueueBackend({ databaseUrl, redisUrl }, log),
      new Issuers(settings.oidc ?? []),
      role,
      log,
    );
  }

  /** `queue` says that jobs are being handed out. `paused` is there when that is why they are not. */
  async readiness(): Promise<{ database: boolean; queue: boolean; paused?: true }> {
    const { runs, reconcile } = this.dispatcher;
    const pauses = Promise.all([runs.isPaused(), reconcile.isPaused()]);
    const [database, queue] = await Promise.all([answers(this.store.lookups.ping()), answers(pauses)]);
    return queue && (await pauses).includes(true)
      ? { database, queue: false, paused: true }
      : { database, queue };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await settlesWithin(QUEUE_CLOSE_MS, Promise.allSettled([this.dispatcher.close(), this.signals.close()]));
    this.backend.disconnect();
    await this.store[Symbol.asyncDispose]();
  }
}
