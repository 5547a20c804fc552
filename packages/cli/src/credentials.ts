import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { StartupError, type Environment } from '@ambit/host';
import { z } from 'zod';

const Credentials = z.object({ url: z.string(), apiKey: z.string() });
export type Credentials = z.infer<typeof Credentials>;

export function credentialsPath(dataDir: string): string {
  return resolve(dataDir, 'credentials.json');
}

/** Undefined when there is no such file. An error never quotes the content, which is secret. */
export function readPrivateJson<Content>(path: string, schema: z.ZodType<Content>): Content | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (error) {
    throw new StartupError(
      `Cannot read ${path}: ${(error as NodeJS.ErrnoException).code ?? 'it is damaged'}.`,
    );
  }
}

/** The environment first, then what `ambit dev` wrote. The local key is only ever sent to the local URL. */
export function findCredentials(env: Environment, dataDir: string): Credentials {
  const { AMBIT_URL: url, AMBIT_API_KEY: apiKey } = env;
  if (url) {
    const parsed = URL.parse(url);
    if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
      throw new StartupError('AMBIT_URL must be an http or https URL with no user name or password.');
    }
    if (apiKey) return { url, apiKey };
  }
  const path = credentialsPath(dataDir);
  const local = readPrivateJson(path, Credentials);
  if (url && new URL(url).origin !== local?.url) {
    throw new StartupError('AMBIT_URL is set, so AMBIT_API_KEY must be too.');
  }
  if (!local)
    throw new StartupError(`There is no ${path}. Start "ambit dev", or set AMBIT_URL and AMBIT_API_KEY.`);
  return { url: local.url, apiKey: apiKey || local.apiKey };
}
