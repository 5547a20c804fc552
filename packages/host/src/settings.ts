import { z } from 'zod';
import { oidcSettings, type IssuerSettings } from './oidc-settings.ts';
import { StartupError } from './service.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const LogLevel = z.enum(['error', 'warn', 'info', 'debug'], { error: 'must be error, warn, info or debug' });
export type LogLevel = z.infer<typeof LogLevel>;

export interface TelemetrySettings {
  host: string;
  /** Metrics are off when this is unset. */
  metricsPort?: number;
  /** The share of traces to keep. Tracing is off when this is unset. */
  traceRatio?: number;
}

interface ServiceSettings extends TelemetrySettings {
  databaseUrl: string;
  directDatabaseUrl?: string;
  databasePoolSize: number;
  redisUrl?: string;
  logLevel: LogLevel;
  shutdownGraceMs: number;
}

/** Each holds for one API process. */
export interface ApiLimits {
  requestsPerSecond: number;
  openStreams: number;
  bodyBufferBytes: number;
}

export interface ApiSettings extends ServiceSettings, ApiLimits {
  port: number;
  oidc: IssuerSettings[];
  consoleLinkFile: string | undefined;
}

export interface WorkerSettings extends ServiceSettings {
  /** Where the health endpoints listen. They are off when this is unset. */
  port?: number;
  concurrency: number;
  egressAllow: string[];
  /** The workers' newest private key, which opens Secrets. */
  secretKey: string;
  /** Also open Secrets, during a rotation. */
  previousSecretKeys: string[];
  /** Shorter recovers a dead worker's Runs sooner, but a pause of this length costs a live worker its Runs. */
  leaseMs: number;
  sweepIntervalMs: number;
  reconcileIntervalMs: number;
}

/** For `migrate` and `bootstrap`, which connect as the database's owner. */
export interface OwnerSettings {
  ownerUrl: string;
  apiPassword?: string;
  workerPassword?: string;
  /** Newest first. */
  secretKeys?: string[];
  sealingPublicKey?: string;
}

// Every message is fixed text, so that no value, and so no password, is ever echoed.

function url(protocol: RegExp, expected: string): z.ZodString {
  return z
    .string({ error: `is not set; it must be ${expected}` })
    .refine((text) => protocol.test(URL.parse(text)?.protocol ?? ''), `must be ${expected}`);
}

function whole(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max, error)
    .transform(Number);
}

function secondsAsMs(min: number): z.ZodType<number, string> {
  const error = `must be a number of seconds from ${min} to 86400`;
  return z
    .string()
    .refine((text) => /^\d*\.?\d+$/.test(text) && Number(text) >= min && Number(text) <= 86_400, error)
    .transform((text) => Math.round(Number(text) * 1000));
}

function key(howToGetOne: string): z.ZodString {
  return z
    .string({ error: `is not set; ${howToGetOne}` })
    .regex(/^[\w+/-]{43}=?$/, `must be 32 bytes in base64; ${howToGetOne}`);
}

const List = z
  .string()
  .transform((text) => text.split(/[\s,]+/).filter((item) => item !== ''))
  .default([]);
const Port = whole(0, 65_535);
const SecretKey = key('make one with "ambit keys generate"');
const SecretKeys = z
  .string({ error: 'is not set; make one with "ambit keys generate"' })
  .transform((text) => text.trim().split(/[\s,]+/))
  .pipe(z.tuple([SecretKey], SecretKey));
const DatabaseUrl = url(/^postgres(ql)?:$/, 'a URL like postgres://user:password@host:5432/database');

const RedisUrl = url(/^rediss?:$/, 'a URL like redis://host:6379');
const CollectorUrl = url(/^https?:$/, 'a URL like http://collector:4318');
const Ratio = z
  .string()
  .refine((text) => /^\d*\.?\d+$/.test(text) && Number(text) <= 1, 'must be a number from 0 to 1')
  .transform(Number);

const serviceVariables = z.object({
  DATABASE_URL: DatabaseUrl,
  REDIS_URL: RedisUrl.optional(),
  AMBIT_DIRECT_DATABASE_URL: DatabaseUrl.optional(),
  AMBIT_DATABASE_POOL_SIZE: whole(1, 1000).default(10),
  AMBIT_HOST: z.string().default('127.0.0.1'),
  AMBIT_LOG_LEVEL: LogLevel.default('info'),
  AMBIT_SHUTDOWN_GRACE_SECONDS: secondsAsMs(0).default(25_000),
  AMBIT_METRICS_PORT: Port.optional(),
  AMBIT_TRACE_RATIO: Ratio.default(1),
  // The exporter reads these itself.
  OTEL_EXPORTER_OTLP_ENDPOINT: CollectorUrl.optional(),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: CollectorUrl.optional(),
});

const apiVariables = serviceVariables.extend({
  AMBIT_PORT: Port.default(8420),
  AMBIT_REQUESTS_PER_SECOND: whole(1, 1_000_000).default(5000),
  AMBIT_OPEN_STREAMS: whole(2, 1_000_000).default(20_000),
  AMBIT_BODY_BUFFER_MIB: whole(16, 65_536).default(512),
  AMBIT_OIDC_ISSUER: List.pipe(z.array(url(/^https?:$/, 'one or more http or https URLs'))),
  AMBIT_OIDC_AUDIENCE: List,
  AMBIT_OIDC_FILE: z.string().optional(),
  AMBIT_CONSOLE_LINK_FILE: z.string().optional(),
  AMBIT_SECRET_KEY: z.never({ error: 'must not be given to the API; only workers may hold it' }).optional(),
});

const workerVariables = serviceVariables.extend({
  AMBIT_WORKER_PORT: Port.optional(),
  AMBIT_WORKER_CONCURRENCY: whole(1, 100_000).default(256),
  AMBIT_EGRESS_ALLOW: List,
  AMBIT_SECRET_KEY: SecretKeys,
  AMBIT_LEASE_SECONDS: secondsAsMs(0.1).default(15_000),
  AMBIT_SWEEP_INTERVAL_SECONDS: secondsAsMs(0.01).default(2000),
  AMBIT_RECONCILE_INTERVAL_SECONDS: secondsAsMs(0.01).default(5000),
});

const ownerVariables = z.object({
  DATABASE_URL: DatabaseUrl,
  AMBIT_API_DATABASE_PASSWORD: z.string().optional(),
  AMBIT_WORKER_DATABASE_PASSWORD: z.string().optional(),
  AMBIT_SECRET_KEY: SecretKeys.optional(),
  AMBIT_SEALING_PUBLIC_KEY: key('print it with "ambit keys public"').optional(),
});

/** An empty variable counts as unset, since that is how Compose and Helm pass on a missing one. */
function read<Schema extends z.ZodType>(schema: Schema, env: Environment): z.output<Schema> {
  const result = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
  throw new StartupError([...new Set(faults)].join(' '));
}

function serviceSettings(variables: z.output<typeof serviceVariables>): ServiceSettings {
  const collector = variables.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT ?? variables.OTEL_EXPORTER_OTLP_ENDPOINT;
  return {
    databaseUrl: variables.DATABASE_URL,
    directDatabaseUrl: variables.AMBIT_DIRECT_DATABASE_URL,
    databasePoolSize: variables.AMBIT_DATABASE_POOL_SIZE,
    redisUrl: variables.REDIS_URL,
    host: variables.AMBIT_HOST,
    logLevel: variables.AMBIT_LOG_LEVEL,
    shutdownGraceMs: variables.AMBIT_SHUTDOWN_GRACE_SECONDS,
    metricsPort: variables.AMBIT_METRICS_PORT,
    traceRatio: collector === undefined ? undefined : variables.AMBIT_TRACE_RATIO,
  };
}

export function apiSettings(env: Environment): ApiSettings {
  const variables = read(apiVariables, env);
  return {
    ...serviceSettings(variables),
    port: variables.AMBIT_PORT,
    requestsPerSecond: variables.AMBIT_REQUESTS_PER_SECOND,
    openStreams: variables.AMBIT_OPEN_STREAMS,
    bodyBufferBytes: variables.AMBIT_BODY_BUFFER_MIB * 2 ** 20,
    consoleLinkFile: variables.AMBIT_CONSOLE_LINK_FILE,
    oidc: oidcSettings(variables.AMBIT_OIDC_ISSUER, variables.AMBIT_OIDC_AUDIENCE, variables.AMBIT_OIDC_FILE),
  };
}

export function workerSettings(env: Environment): WorkerSettings {
  const variables = read(workerVariables, env);
  return {
    ...serviceSettings(variables),
    port: variables.AMBIT_WORKER_PORT,
    concurrency: variables.AMBIT_WORKER_CONCURRENCY,
    egressAllow: variables.AMBIT_EGRESS_ALLOW,
    secretKey: variables.AMBIT_SECRET_KEY[0],
    previousSecretKeys: variables.AMBIT_SECRET_KEY.slice(1),
    leaseMs: variables.AMBIT_LEASE_SECONDS,
    sweepIntervalMs: variables.AMBIT_SWEEP_INTERVAL_SECONDS,
    reconcileIntervalMs: variables.AMBIT_RECONCILE_INTERVAL_SECONDS,
  };
}

export function ownerSettings(env: Environment): OwnerSettings {
  const variables = read(ownerVariables, env);
  return {
    ownerUrl: variables.DATABASE_URL,
    apiPassword: variables.AMBIT_API_DATABASE_PASSWORD,
    workerPassword: variables.AMBIT_WORKER_DATABASE_PASSWORD,
    secretKeys: variables.AMBIT_SECRET_KEY,
    sealingPublicKey: variables.AMBIT_SEALING_PUBLIC_KEY,
  };
}

export function doctorSettings(env: Environment): {
  databaseUrl: string;
  redisUrl?: string;
  secretKeys?: string[];
} {
  const variables = read(ownerVariables.extend({ REDIS_URL: RedisUrl.optional() }), env);
  return {
    databaseUrl: variables.DATABASE_URL,
    redisUrl: variables.REDIS_URL,
    secretKeys: variables.AMBIT_SECRET_KEY,
  };
}

/** Newest first. */
export function secretKeysSetting(env: Environment): [string, ...string[]] {
  return read(z.object({ AMBIT_SECRET_KEY: SecretKeys }), env).AMBIT_SECRET_KEY;
}
