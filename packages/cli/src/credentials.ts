import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Environment } from '@ambit/host';
import { CommandError, EXIT } from './failure.ts';

export interface Credentials {
  url: string;
  apiKey: string;
}

/** By hand, since loading Zod would add a third to the time that a client command takes. */
const Credentials = {
  parse(content: unknown): Credentials {
    const { url, apiKey } = content as Record<string, unknown>;
    if (typeof url !== 'string' || typeof apiKey !== 'string') throw new TypeError('Not credentials.');
    return { url, apiKey };
  },
};

export function credentialsPath(dataDir: string): string {
  return resolve(dataDir, 'credentials.json');
}

/** Undefined when there is no such file. An error never quotes the content, which is secret. */
export function readPrivateJson<Content>(
  path: string,
  schema: { parse(content: unknown): Content },
): Content | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (error) {
    throw new CommandError(
      `Cannot read ${path}: ${(error as NodeJS.ErrnoException).code ?? 'it is damaged'}.`,
      EXIT.failed,
    );
  }
}

/** The environment first, then what `ambit dev` wrote. The local key is only ever sent to the local URL. */
export function findCredentials(env: Environment, dataDir: string): Credentials {
  const { AMBIT_URL: url, AMBIT_API_KEY: apiKey } = env;
  if (url) {
    const parsed = URL.parse(url);
    if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
      throw new CommandError('AMBIT_URL must be an http or https URL with no user name or password.');
    }
    if (apiKey) return { url, apiKey };
  }
  const path = credentialsPath(dataDir);
  const local = readPrivateJson(path, Credentials);
  if (url && new URL(url).origin !== local?.url) {
    throw new CommandError('AMBIT_URL is set, so AMBIT_API_KEY must be too.', EXIT.denied);
  }
  if (!local)
    throw new CommandError(
      `There is no ${path}. Start "ambit dev", or set AMBIT_URL and AMBIT_API_KEY.`,
      EXIT.denied,
    );
  return { url: local.url, apiKey: apiKey || local.apiKey };
}
