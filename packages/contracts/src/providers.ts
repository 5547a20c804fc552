import { z } from 'zod';
import { HttpUrl, Name, namedResource } from './fields.ts';
import { LIMITS } from './limits.ts';

export const SecretBody = z.strictObject({ value: z.string().min(1).max(LIMITS.secretChars) });
export type SecretBody = z.infer<typeof SecretBody>;

/** A Secret as callers see it: never its value. */
export const Secret = z.object(namedResource).meta({ id: 'Secret' });
export type Secret = z.infer<typeof Secret>;

export const ProviderSpec = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('echo').describe('An offline stand-in that repeats the input.') }),
  z.strictObject({
    kind: z.literal('openai-compatible'),
    baseUrl: HttpUrl.default('https://api.openai.com/v1').describe('The URL before `/chat/completions`.'),
    secret: Name.optional().describe('The Secret that holds the API key.'),
    idleTimeoutSeconds: z
      .number()
      .positive()
      .max(3600)
      .optional()
      .describe('How long the server may stay silent. 120 when unset.'),
  }),
]);
export type ProviderSpec = z.infer<typeof ProviderSpec>;

export const Provider = z
  .union(ProviderSpec.options.map((spec) => spec.extend(namedResource)))
  .meta({ id: 'Provider' });
export type Provider = ProviderSpec & Secret;
