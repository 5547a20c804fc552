import type { Logger } from '@ambit/host';
import {
  createPostgresBackend,
  Queue,
  type DefaultJobOptions,
  type Processor,
  type Worker,
  type WorkerOptions,
} from 'bullmq';
import { Redis, type RedisOptions } from 'ioredis';
import { BurstWorker } from './burst-worker.ts';

export interface BackendSettings {
  databaseUrl: string;
  /** Without it, queues and signals live in PostgreSQL. */
  redisUrl?: string;
}

type ConsumerOptions = Omit<WorkerOptions, 'connection'>;

const REPORT_EVERY_MS = 10_000;
const RECONNECT_MS = 500;
/** How soon a worker notices that an operator has lifted a queue's rate limit. */
const LIMIT_RECHECK_MS = 1_000;
/** A connection that owes an answer for this long is dead. BullMQ's blocking reads take up to 10 s. */
const SILENCE_MS = 12_000;

/** Sends the commands of one turn in one write. ioredis's own auto-pipelining does too, at several times the cost. */
function corked(redis: Redis): Redis {
  const send = redis.sendCommand.bind(redis);
  redis.sendCommand = (command, target) => {
    const { stream } = redis;
    if (redis.status === 'ready' && stream.writableCorked === 0) {
      stream.cork();
      setImmediate(() => stream.uncork());
    }
    return send(command, target);
  };
  return redis;
}

/**
 * BullMQ's bulk insert creates and drops two temporary tables, which takes milliseconds and bloats the
 * catalog. Its insert for flows stores the same jobs without them.
 */
const postgresBackend: typeof createPostgresBackend = (queueName, ...settings) => {
  const backend = createPostgresBackend(queueName, ...settings);
  backend.addJobs = async (entries) => {
    const added = await backend.addFlow(
      entries.map(({ job, jobId, parentKeyOpts = {} }) => ({
        queueName,
        prefix: '',
        jobData: job,
        jobId,
        parentKeyOpts,
      })),
    );
    return added.map(([error, id]) => {
      if (error) throw error;
      return String(id);
    });
  };
  return backend;
};

/** Makes BullMQ's queues and workers, on Redis or on PostgreSQL. Nothing else knows which. */
export class QueueBackend {
  readonly settings: BackendSettings;
  readonly #log: Logger;
  readonly #connections: Redis[] = [];
  #reportedAtMs = -Infinity;

  constructor(settings: BackendSettings, log: Logger) {
    this.settings = settings;
    this.#log = log;
  }

  /** Every connection fails again at every retry, so an outage is logged now and then, not each time. */
  readonly report = (error: unknown): void => {
    if (performance.now() - this.#reportedAtMs < REPORT_EVERY_MS) return;
    this.#reportedAtMs = performance.now();
    this.#log.warn('Queue backend failed', { backend: this.settings.redisUrl ? 'redis' : 'postgres', error });
  };

  redis(url: string, options: RedisOptions): Redis {
    const redis = new Redis(url, {
      retryStrategy: () => RECONNECT_MS,
      socketTimeout: SILENCE_MS,
      ...options,
    });
    this.#connections.push(redis.on('error', this.report));
    return redis;
  }

  queue<Data>(name: string, defaultJobOptions: DefaultJobOptions): Queue<Data> {
    const { redisUrl, databaseUrl } = this.settings;
    const options = { defaultJobOptions, streams: { events: { maxLen: 100 } } };
    const queue = redisUrl
      ? new Queue<Data>(name, { ...options, connection: this.redis(redisUrl, { maxRetriesPerRequest: 1 }) })
      : (new Queue(
          name,
          { ...options, connection: { connectionString: databaseUrl, max: 2 } },
          postgresBackend,
        ) as unknown as Queue<Data>);
    return queue.on('error', this.report);
  }

  consumer(name: string, processor: Processor<unknown>, options: ConsumerOptions): Worker {
    const { redisUrl, databaseUrl } = this.settings;
    const connection = redisUrl
      ? corked(this.redis(redisUrl, { maxRetriesPerRequest: null }))
      : { connectionString: databaseUrl, max: 4 };
    const worker = new BurstWorker(
      name,
      processor,
      {
        ...options,
        connection: connection as Redis,
        autorun: false,
        maximumRateLimitDelay: LIMIT_RECHECK_MS,
      },
      (redisUrl ? undefined : postgresBackend) as undefined,
    );
    worker.on('error', this.report).run().catch(this.report);
    return worker;
  }

  disconnect(): void {
    for (const redis of this.#connections) redis.disconnect();
  }
}
