import { createHmac } from 'node:crypto';
import { ownerSettings, type Environment } from '@ambit/host';
import { API_ROLE, roleUrl, WORKER_ROLE } from '@ambit/store/migrations';

export interface Access {
  ownerUrl: string;
  apiPassword: string;
  workerPassword: string;
  /** As in `AMBIT_SECRET_KEY`: a list during a rotation. */
  secretKey: string;
}

/** Credentials of the owner and of the administrator, and settings that `ambit dev` decides itself. */
const WITHHELD = new Set([
  'AMBIT_API_DATABASE_PASSWORD',
  'AMBIT_WORKER_DATABASE_PASSWORD',
  'AMBIT_SECRET_KEY',
  'AMBIT_API_KEY',
  'AMBIT_WORKER_PORT',
  'PGPASSWORD',
  'PGPASSFILE',
]);

/**
 * The two roles belong to the whole PostgreSQL server. Deriving their passwords from the owner's
 * lets several `ambit dev` share a server without locking each other out.
 */
export function databaseAccess(
  env: Environment,
  ownerUrl: string,
  saved: { databasePassword: string; secretKey: string },
): Access {
  const given = ownerSettings({ ...env, DATABASE_URL: ownerUrl });
  const seed = new URL(ownerUrl).password || saved.databasePassword;
  const derive = (role: string): string => createHmac('sha256', seed).update(role).digest('hex');
  return {
    ownerUrl,
    apiPassword: given.apiPassword ?? derive(API_ROLE),
    workerPassword: given.workerPassword ?? derive(WORKER_ROLE),
    secretKey: given.secretKeys?.join(',') ?? saved.secretKey,
  };
}

/** Each child gets its own role's URL, and only workers get the private key. */
export function childEnvironments(
  env: Environment,
  access: Access,
  port: number | undefined,
): Record<'api' | 'worker', Environment> {
  const shared = {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.has(name))),
    AMBIT_HOST: '127.0.0.1',
    AMBIT_SHUTDOWN_GRACE_SECONDS: env.AMBIT_SHUTDOWN_GRACE_SECONDS || '5',
  };
  return {
    api: {
      ...shared,
      DATABASE_URL: roleUrl(access.ownerUrl, API_ROLE, access.apiPassword),
      AMBIT_PORT: port?.toString() ?? env.AMBIT_PORT,
    },
    worker: {
      ...shared,
      DATABASE_URL: roleUrl(access.ownerUrl, WORKER_ROLE, access.workerPassword),
      AMBIT_SECRET_KEY: access.secretKey,
      // The API has the port that was asked for, so each worker takes a free one.
      AMBIT_METRICS_PORT: env.AMBIT_METRICS_PORT && '0',
      AMBIT_EGRESS_ALLOW: env.AMBIT_EGRESS_ALLOW ?? '127.0.0.0/8,::1',
    },
  };
}
