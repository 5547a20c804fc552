import type { Precondition, Written } from '@ambit/store';
import { z } from 'zod';
import type { Reply } from './route.ts';

/** A tag that is not one of ours names no version. Proxies that compress mark ours as weak. */
function versionsOf(header: string | undefined): number[] | 'any' | undefined {
  if (header === undefined) return undefined;
  if (header.trim() === '*') return 'any';
  return header.split(',').map((tag) => Number(/^\s*(?:W\/)?"?(\d+)"?\s*$/.exec(tag)?.[1]));
}

export const Preconditions: z.ZodType<Precondition> = z
  .object({
    'if-match': z.string().optional().describe('Write only if the ETag is still this one.'),
    'if-none-match': z.string().optional().describe('`*` writes only if nothing is there yet.'),
  })
  .transform((headers) => ({
    matches: versionsOf(headers['if-match']),
    differs: versionsOf(headers['if-none-match']),
  }));

export function etag(version: number): Record<string, string> {
  return { etag: `"${version}"` };
}

export function tagged<Resource extends { version: number }>(resource: Resource): Reply<Resource> {
  return { body: resource, headers: etag(resource.version) };
}

export function written<Resource extends { version: number }>({
  outcome,
  resource,
}: Written<Resource>): Reply<Resource> {
  return { ...tagged(resource), status: outcome === 'created' ? 201 : 200 };
}
