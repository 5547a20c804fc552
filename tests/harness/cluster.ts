import { randomUUID } from 'node:crypto';
import { caller, ok, type Caller } from './caller.ts';
import { createBootstrappedDatabase, type TestDatabase } from './database.ts';
import { spawnAmbit, type AmbitProcess, type Env } from './processes.ts';
import { startRedis, type QueueBackend, type TestRedis } from './redis.ts';
import { waitFor } from './wait.ts';

export interface ClusterOptions {
  queue?: QueueBackend;
  /** 1 when unset. */
  workers?: number;
  /** Given to the API and to every worker. */
  env?: Env;
  /** Runs Redis with its append-only file. */
  durable?: boolean;
}

export type ApiProcess = AmbitProcess & { url: string };
/** `url` serves the worker's health endpoints. */
export type WorkerProcess = AmbitProcess & { url: string | undefined };

/** A Principal with an API key in one Workspace. It is a Caller itself. */
export interface Member extends Caller {
  key: string;
  keyId: string;
  principalId: string;
  workspaceId: string;
  tenantId: string;
}

export interface TestWorkspace {
  id: string;
  tenantId: string;
  owner: Member;
}

export interface AgentOptions {
  /** The base URL of an OpenAI-compatible server. Without it the Agent uses an `echo` Provider. */
  modelUrl?: string;
  /** The model's name at the Provider. */
  model?: string;
  instructions?: string;
  /** Stored as a Secret, and used as the Provider's API key. */
  apiKey?: string;
  /** Further fields of the Provider's body. */
  provider?: object;
  /** Further fields of the Agent's body. */
  agent?: object;
}

export interface Cluster extends AsyncDisposable {
  /** The URL of `api`. Callers read it at each request, so they follow a restarted API. */
  readonly url: string;
  /** The API that was started last. */
  readonly api: ApiProcess;
  /** Every worker started so far, stopped ones included. */
  workers: WorkerProcess[];
  database: TestDatabase;
  redis: TestRedis | undefined;
  /** The instance administrator, with the key from `bootstrap`. */
  admin: Omit<Member, 'keyId'>;
  as(key?: string, headers?: Record<string, string>): Caller;
  startApi(env?: Env): Promise<ApiProcess>;
  startWorker(env?: Env): Promise<WorkerProcess>;
  /** A Workspace with a service Principal as its owner, in a new Tenant unless one is named. */
  newWorkspace(options?: { tenantId?: string }): Promise<TestWorkspace>;
  newMember(workspace: Pick<TestWorkspace, 'id' | 'tenantId'>, role: string): Promise<Member>;
  deployAgent: typeof deployAgent;
}

/** Puts a Provider and an Agent, both called `name`, and returns the Deployment once it is ready. Needs a worker. */
export async function deployAgent(owner: Caller, name: string, options: AgentOptions = {}): Promise<any> {
  const { modelUrl, model = 'test-model', instructions = 'Be brief.', apiKey } = options;
  if (apiKey !== undefined) await ok(owner.put(`/v1/secrets/${name}`, { value: apiKey }));
  const provider =
    modelUrl === undefined
      ? { kind: 'echo' }
      : { kind: 'openai-compatible', baseUrl: modelUrl, secret: apiKey === undefined ? undefined : name };
  await ok(owner.put(`/v1/providers/${name}`, { ...provider, ...options.provider }));
  await ok(
    owner.put(`/v1/agents/${name}`, {
      instructions,
      model: { provider: name, name: model },
      ...options.agent,
    }),
  );
  return waitFor(async () => {
    const deployment = await ok(owner.get(`/v1/agents/${name}/deployment`));
    const { phase, observedGeneration } = deployment.status;
    if (phase === 'ready' && observedGeneration === deployment.generation) return deployment;
    throw new Error(`The Deployment is not ready: ${JSON.stringify(deployment)}`);
  });
}

/** A database of its own, Redis if asked for, and real `ambit api` and `ambit worker` processes. */
export async function startCluster(options: ClusterOptions = {}): Promise<Cluster> {
  const { queue = 'postgres', workers: workerCount = 1, durable } = options;
  await using starting = new AsyncDisposableStack();
  const resources = new AsyncDisposableStack();
  starting.use(resources);

  const database = resources.use(await createBootstrappedDatabase());
  const redis = queue === 'redis' ? resources.use(await startRedis({ durable })) : undefined;
  const workers: WorkerProcess[] = [];
  let api: ApiProcess;

  async function start(role: string, defaults: Env, env: Env | undefined): Promise<WorkerProcess> {
    const all = { REDIS_URL: redis?.url, ...defaults, ...options.env, ...env };
    const child = resources.use(spawnAmbit([role], all));
    return Object.assign(child, { url: await child.ready() });
  }
  async function startApi(env?: Env): Promise<ApiProcess> {
    api = (await start('api', { DATABASE_URL: database.apiUrl, AMBIT_PORT: '0' }, env)) as ApiProcess;
    return api;
  }
  async function startWorker(env?: Env): Promise<WorkerProcess> {
    const defaults = {
      DATABASE_URL: database.workerUrl,
      AMBIT_SECRET_KEY: database.secretKey,
      AMBIT_EGRESS_ALLOW: '127.0.0.1',
      AMBIT_WORKER_PORT: '0',
    };
    const worker = await start('worker', defaults, env);
    workers.push(worker);
    return worker;
  }
  const as = (key?: string, headers?: Record<string, string>): Caller => caller(() => api.url, key, headers);

  await Promise.all([startApi(), ...Array.from({ length: workerCount }, () => startWorker())]);
  const first = database.administrator;
  const admin = {
    ...as(first.apiKey),
    key: first.apiKey,
    principalId: first.principalId,
    workspaceId: first.workspaceId,
    tenantId: first.tenantId,
  };

  const create = async (path: string, body: object): Promise<string> => (await ok(admin.post(path, body))).id;
  const unique = (prefix: string): string => `${prefix}-${randomUUID().slice(0, 8)}`;

  const newMember: Cluster['newMember'] = async ({ id: workspaceId, tenantId }, role) => {
    const principalId = await create('/v1/principals', {
      tenantId,
      kind: 'service',
      displayName: unique(role),
    });
    await ok(admin.put(`/v1/workspaces/${workspaceId}/members/${principalId}`, { role }));
    const { id: keyId, key } = await ok(
      admin.post('/v1/api-keys', { principalId, workspaceId, name: 'test' }),
    );
    return { ...as(key), key, keyId, principalId, workspaceId, tenantId };
  };

  starting.move();
  return {
    get url() {
      return api.url;
    },
    get api() {
      return api;
    },
    workers,
    database,
    redis,
    admin,
    as,
    startApi,
    startWorker,
    async newWorkspace(within = {}) {
      const tenantId = within.tenantId ?? (await create('/v1/tenants', { name: unique('tenant') }));
      const id = await create('/v1/workspaces', { tenantId, name: unique('workspace') });
      return { id, tenantId, owner: await newMember({ id, tenantId }, 'owner') };
    },
    newMember,
    deployAgent,
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}
