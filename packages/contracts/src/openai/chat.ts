import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { CallId, FunctionName, ImageUrl } from '../messages.ts';
import { ToolMode } from '../overrides.ts';
import {
  FunctionDefinition,
  FUNCTIONS_ONLY,
  ignored,
  ImageDetail,
  PlainFormat,
  schemaFormat,
  settings,
  sharedParameters,
  unsupported,
} from './parameters.ts';

const TextPart = z.object({ type: z.literal('text'), text: z.string() });
const ImagePart = z.object({
  type: z.literal('image_url'),
  image_url: z.object({ url: ImageUrl, detail: ImageDetail }),
});
const Text = z.union([z.string(), z.array(TextPart)], { error: 'must be a string or a list of text parts' });
const ToolCall = z.object({
  id: CallId,
  type: z.literal('function').optional(),
  function: z.object({ name: FunctionName, arguments: z.string() }),
});

export const ChatMessage = z.discriminatedUnion('role', [
  z.object({ role: z.enum(['system', 'developer']), content: Text }),
  z.object({
    role: z.literal('user'),
    content: z.union(
      [
        z.string(),
        z
          .array(z.discriminatedUnion('type', [TextPart, ImagePart], { error: 'must be text or image_url' }))
          .min(1),
      ],
      { error: 'must be a string or a list of parts' },
    ),
  }),
  z.object({
    role: z.literal('assistant'),
    content: Text.nullish(),
    tool_calls: z.array(ToolCall).max(LIMITS.agentTools).nullish(),
    function_call: unsupported(),
    audio: unsupported(),
  }),
  z.object({ role: z.literal('tool'), tool_call_id: CallId, content: Text }),
]);
export type ChatMessage = z.infer<typeof ChatMessage>;

const Stops = settings.stop.unwrap();

export const ChatRequest = z.strictObject({
  ...sharedParameters,
  messages: z.array(ChatMessage).min(1).max(LIMITS.inputMessages),
  max_tokens: settings.maxOutputTokens.nullable(),
  max_completion_tokens: settings.maxOutputTokens.nullable(),
  stop: z.union([Stops.element, Stops], { error: 'must be a string or a list of strings' }).nullish(),
  seed: settings.seed.nullable(),
  reasoning_effort: settings.reasoningEffort.nullable(),
  response_format: z
    .discriminatedUnion('type', [
      PlainFormat,
      z.object({ type: z.literal('json_schema'), json_schema: z.object(schemaFormat) }),
    ])
    .nullish(),
  tools: z
    .array(
      z.discriminatedUnion(
        'type',
        [z.object({ type: z.literal('function'), function: FunctionDefinition })],
        { error: FUNCTIONS_ONLY },
      ),
    )
    .max(LIMITS.agentTools)
    .nullish(),
  tool_choice: z
    .union(
      [ToolMode, z.object({ type: z.literal('function'), function: z.object({ name: FunctionName }) })],
      {
        error: 'must be "auto", "none", "required" or a function',
      },
    )
    .nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  prediction: ignored,
  n: unsupported(1),
  logprobs: unsupported(false),
  logit_bias: unsupported({}),
  modalities: unsupported(['text']),
  verbosity: unsupported('medium'),
  audio: unsupported(),
  web_search_options: unsupported(),
  functions: unsupported([]),
  function_call: unsupported(),
});
export type ChatRequest = z.infer<typeof ChatRequest>;

const FinishReason = z.enum(['stop', 'length', 'content_filter', 'tool_calls']);
const Usage = z.object({ prompt_tokens: z.int(), completion_tokens: z.int(), total_tokens: z.int() });
const identity = { id: z.string(), created: z.int(), model: z.string() };

export const ChatCompletion = z
  .object({
    ...identity,
    object: z.literal('chat.completion'),
    choices: z.tuple([
      z.object({
        index: z.int(),
        message: z.object({
          role: z.literal('assistant'),
          content: z.string().nullable(),
          refusal: z.null(),
          tool_calls: z.array(ToolCall).optional(),
        }),
        logprobs: z.null(),
        finish_reason: FinishReason,
      }),
    ]),
    usage: Usage,
  })
  .meta({ id: 'OpenAiChatCompletion' });
export type ChatCompletion = z.infer<typeof ChatCompletion>;
