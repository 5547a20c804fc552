import { z } from 'zod';
import { ModelSettings } from '../agents.ts';
import { JsonSchema, Metadata, Name } from '../fields.ts';
import { FunctionName } from '../messages.ts';

/** A hint about caching, billing or abuse reports. It changes no answer. */
export const ignored = z.unknown().optional().describe('Accepted and ignored.');

/** A parameter that would change the result and that Ambit cannot honour, unless it is null or one of `neutral`. */
export function unsupported(...neutral: unknown[]): z.ZodType {
  const allowed = [null, ...neutral].map((value) => JSON.stringify(value));
  const message = `is not supported${neutral.length > 0 ? `, other than as ${allowed.slice(1).join(' or ')}` : ''}`;
  return z
    .unknown()
    .refine((value) => allowed.includes(JSON.stringify(value)), message)
    .optional()
    .describe(`This ${message}.`);
}

export const settings = ModelSettings.shape;

/** What the Responses API and Chat Completions spell alike. */
export const sharedParameters = {
  model: Name.describe('The name of an Agent.'),
  stream: z.boolean().nullish(),
  store: z.boolean().nullish().describe('False deletes the Run once it has been answered.'),
  metadata: Metadata.nullish(),
  temperature: settings.temperature.nullable(),
  top_p: settings.topP.nullable(),
  presence_penalty: settings.presencePenalty.nullable(),
  frequency_penalty: settings.frequencyPenalty.nullable(),
  parallel_tool_calls: z.boolean().nullish(),
  top_logprobs: unsupported(0),
  user: ignored,
  safety_identifier: ignored,
  service_tier: ignored,
  prompt_cache_key: ignored,
  prompt_cache_retention: ignored,
  prompt_cache_options: ignored,
};

export const FunctionDefinition = z.object({
  name: FunctionName,
  description: z.string().nullish(),
  parameters: JsonSchema.nullish(),
  strict: z.boolean().nullish().describe('Arguments are checked either way.'),
});
export type FunctionDefinition = z.infer<typeof FunctionDefinition>;

export const FUNCTIONS_ONLY = 'must be "function": any other tool belongs in the Agent';

export const schemaFormat = {
  name: z.string().optional(),
  description: z.string().nullish(),
  schema: JsonSchema,
  strict: z.boolean().nullish(),
};

export const PlainFormat = z.object({ type: z.enum(['text', 'json_object']) });

export const ImageDetail = z.enum(['auto', 'low', 'high']).nullish();
