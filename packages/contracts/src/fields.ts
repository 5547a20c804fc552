import { z } from 'zod';
import { LIMITS } from './limits.ts';

/** Lower case, so that ids compare equal as text. */
export const Id = z.uuid().toLowerCase();

/** The name of a resource in a URL. */
export const Name = z
  .string()
  .regex(
    /^[A-Za-z0-9][A-Za-z0-9._-]{0,127}$/,
    'must be 1 to 128 letters, digits, ".", "_" or "-", starting with a letter or digit',
  );

/**
 * One line of text that is stored in a column of its own. PostgreSQL cannot hold NUL or a lone
 * surrogate there. Free text (prompts, output, metadata) is stored as JSON text and takes anything.
 */
export function line(maxChars: number): z.ZodString {
  return z
    .string()
    .min(1)
    .max(maxChars)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'must hold no control character or lone surrogate');
}

export const Label = line(200);

export const Instant = z.iso.datetime({ offset: true });

/** An instant that a caller sends, within the years that JavaScript and PostgreSQL write alike. */
export const GivenInstant = Instant.refine((text) => {
  const year = new Date(text).getUTCFullYear();
  return year >= 1000 && year <= 9999;
}, 'must be in the years 1000 to 9999');

/** Names such as `key`, `api_key`, `accessToken` and `X-Amz-Signature`. */
const CREDENTIAL_NAME = /(key|token|secret|password|signature|credentials?)$|^(auth|authorization|pwd|sig)$/i;

/** Viewers can read it, so it must hold no credential. */
export const HttpUrl = line(2048)
  .pipe(z.url({ protocol: /^https?$/, error: 'must be an http or https URL' }))
  .refine((text) => {
    const url = URL.parse(text);
    return url === null || (url.username === '' && url.password === '');
  }, 'must hold no user name or password; use a Secret')
  .refine(
    (text) => ![...(URL.parse(text)?.searchParams.keys() ?? [])].some((name) => CREDENTIAL_NAME.test(name)),
    'must hold no key or token in its query; use a Secret',
  );

export type JsonObject = Record<string, unknown>;

/** Passes parsed JSON through untouched. `z.record` would drop a key named `__proto__`. */
export const JsonObject = z
  .unknown()
  .refine(
    (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
    'must be an object',
  )
  .meta({ type: 'object' }) as z.ZodType<JsonObject>;

export function ofAtMostBytes<Schema extends z.ZodType>(schema: Schema, bytes: number): Schema {
  return schema.refine(
    (value) => new TextEncoder().encode(JSON.stringify(value)).length <= bytes,
    `must be at most ${bytes} bytes of JSON`,
  );
}

/** The path to the first number that is too large for parsing to have kept it exact. */
function oversizedNumber(value: unknown): PropertyKey[] | undefined {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER ? [] : undefined;
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const path = oversizedNumber(inner);
    if (path) return [key, ...path];
  }
  return undefined;
}

export const Metadata = ofAtMostBytes(JsonObject, LIMITS.metadataBytes)
  .superRefine((value, context) => {
    const path = oversizedNumber(value);
    const message = `must be within ±${Number.MAX_SAFE_INTEGER}; send a larger number as a string`;
    if (path) context.addIssue({ code: 'custom', path, message });
  })
  .meta({ type: 'object' });

export const JsonSchema = ofAtMostBytes(JsonObject, LIMITS.schemaBytes).meta({ type: 'object' });

/** What every named resource carries. `version` is the value of its ETag. */
export const namedResource = {
  name: Name,
  version: z.int(),
  createdAt: Instant,
  updatedAt: Instant,
};
