import { z } from 'zod';
import { HttpUrl, Name, namedResource } from './fields.ts';
import { LIMITS } from './limits.ts';

export const SecretBody = z.strictObject({ value: z.string().min(1).max(LIMITS.secretChars) });
export type SecretBody = z.infer<typeof SecretBody>;

/** A Secret as callers see it: never its value. */
export const Secret = z.object(namedResource).meta({ id: 'Secret' });
export type Secret = z.infer<typeof Secret>;

const connection = {
  secret: Name.optional().describe('The Secret that holds the API key.'),
  idleTimeoutSeconds: z
    .number()
    .positive()
    .max(3600)
    .optional()
    .describe('How long the server may stay silent. 120 when unset.'),
};

const VendorUrl = HttpUrl.refine((url) => !/[?#]/.test(url), 'must have no query or fragment');

/** Becomes part of a host name. */
const HostLabel = z
  .string()
  .regex(/^[A-Za-z0-9][A-Za-z0-9-]{0,62}$/, 'must be 1 to 63 letters, digits or "-"');

export const ProviderSpec = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('echo').describe('An offline stand-in that repeats the input.') }),
  z.strictObject({
    kind: z.literal('openai-compatible'),
    baseUrl: HttpUrl.default('https://api.openai.com/v1').describe('The URL before `/chat/completions`.'),
    ...connection,
  }),
  z.strictObject({
    kind: z.literal('anthropic'),
    baseUrl: VendorUrl.optional().describe('The URL before `/messages`.'),
    ...connection,
  }),
  z.strictObject({
    kind: z.literal('google'),
    baseUrl: VendorUrl.optional().describe('The URL before `/models`.'),
    ...connection,
  }),
  z
    .strictObject({
      kind: z.literal('azure-openai'),
      resourceName: HostLabel.optional().describe('The name before `.openai.azure.com`.'),
      baseUrl: VendorUrl.optional().describe('The URL before `/chat/completions`.'),
      ...connection,
    })
    .refine(({ resourceName, baseUrl }) => (resourceName === undefined) !== (baseUrl === undefined), {
      path: ['resourceName'],
      error: 'give either resourceName or baseUrl',
    }),
  z.strictObject({
    kind: z.literal('bedrock'),
    region: HostLabel.describe('The AWS region, such as `us-east-1`.'),
    baseUrl: VendorUrl.optional().describe('The URL before `/model`.'),
    ...connection,
    secret: Name.optional().describe(
      'The Secret that holds an API key, or JSON with `accessKeyId`, `secretAccessKey` and an optional `sessionToken`.',
    ),
  }),
]);
export type ProviderSpec = z.infer<typeof ProviderSpec>;

export const Provider = z
  .union(ProviderSpec.options.map((spec) => spec.extend(namedResource)))
  .meta({ id: 'Provider' });
export type Provider = ProviderSpec & Secret;
