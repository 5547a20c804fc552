import { z } from 'zod';
import { JsonObject } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { FunctionName } from '../messages.ts';
import { ToolMode } from '../overrides.ts';
import { includeQuery, InputItems, OutputItem } from './items.ts';
import {
  FunctionDefinition,
  FUNCTIONS_ONLY,
  ignored,
  PlainFormat,
  schemaFormat,
  settings,
  sharedParameters,
  unsupported,
} from './parameters.ts';

const FunctionTool = FunctionDefinition.extend({ type: z.literal('function') });
const ToolChoice = z.union([ToolMode, z.object({ type: z.literal('function'), name: FunctionName })], {
  error: 'must be "auto", "none", "required" or a function',
});
const Format = z.discriminatedUnion('type', [
  PlainFormat,
  z.object({ type: z.literal('json_schema'), ...schemaFormat }),
]);

export const ResponseRequest = z.strictObject({
  ...sharedParameters,
  input: z.union([z.string(), InputItems], { error: 'must be a string or a list of items' }).optional(),
  instructions: z.string().max(LIMITS.instructionsChars).nullish().describe("Added to the Agent's own."),
  background: z.boolean().nullish(),
  previous_response_id: z.string().nullish(),
  conversation: z.union([z.string(), z.object({ id: z.string() })]).nullish(),
  max_output_tokens: settings.maxOutputTokens.nullable(),
  reasoning: z.strictObject({ effort: settings.reasoningEffort.nullable(), summary: ignored }).nullish(),
  text: z.strictObject({ format: Format.nullish(), verbosity: unsupported('medium') }).nullish(),
  tools: z
    .array(z.discriminatedUnion('type', [FunctionTool], { error: FUNCTIONS_ONLY }))
    .max(LIMITS.agentTools)
    .nullish(),
  tool_choice: ToolChoice.nullish(),
  include: z
    .array(z.string().refine((what) => what !== 'message.output_text.logprobs', 'logprobs are not supported'))
    .nullish(),
  truncation: z
    .enum(['auto', 'disabled'])
    .nullish()
    .describe("History is cut to the Agent's window either way."),
  stream_options: ignored,
  prompt: unsupported(),
  max_tool_calls: unsupported(),
  context_management: unsupported([]),
});
export type ResponseRequest = z.infer<typeof ResponseRequest>;

export const ResponseQuery = z.strictObject({
  ...includeQuery,
  stream: z.stringbool().optional(),
  starting_after: z.coerce.number().int().min(-1).optional().describe('Resume after this sequence number.'),
  include_obfuscation: ignored,
});

export const OpenAiResponse = z
  .object({
    id: z.string(),
    object: z.literal('response'),
    created_at: z.int(),
    status: z.enum(['queued', 'in_progress', 'completed', 'incomplete', 'failed', 'cancelled']),
    model: z.string(),
    output: z.array(OutputItem),
    error: z.object({ code: z.string(), message: z.string() }).nullable(),
    incomplete_details: z.object({ reason: z.enum(['max_output_tokens', 'content_filter']) }).nullable(),
    usage: z
      .object({
        input_tokens: z.int(),
        output_tokens: z.int(),
        total_tokens: z.int(),
        input_tokens_details: z.object({ cached_tokens: z.int() }),
        output_tokens_details: z.object({ reasoning_tokens: z.int() }),
      })
      .nullable(),
    background: z.boolean().optional().describe('Only in the answer to the request that made it.'),
    previous_response_id: z.string().nullable(),
    conversation: z.object({ id: z.string() }).nullable(),
    instructions: z.string().nullable(),
    metadata: JsonObject,
    temperature: z.number().nullable(),
    top_p: z.number().nullable(),
    max_output_tokens: z.int().nullable(),
    text: z.object({ format: Format }),
    tools: z.array(FunctionTool),
    tool_choice: ToolChoice,
    parallel_tool_calls: z.boolean(),
  })
  .meta({ id: 'OpenAiResponse' });
export type OpenAiResponse = z.infer<typeof OpenAiResponse>;

export const ResponseEvent = z
  .looseObject({ type: z.string(), sequence_number: z.int() })
  .meta({ id: 'OpenAiResponseEvent' });

export const Deleted = z.object({ id: z.string(), object: z.string(), deleted: z.literal(true) });
