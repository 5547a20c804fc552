import { z } from 'zod';
import type { JsonObject } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { ApprovalDecision } from '../runs.ts';
import { CallId, FunctionName, ImageUrl } from '../messages.ts';
import { ImageDetail } from './parameters.ts';

// Clients send back items as they got them, with fields of their own added, so these objects are not strict.

const TextPart = z.object({ type: z.enum(['input_text', 'output_text']), text: z.string() });
const ImagePart = z.object({ type: z.literal('input_image'), image_url: ImageUrl, detail: ImageDetail });
const Part = z.discriminatedUnion('type', [TextPart, ImagePart], {
  error: 'must be input_text, output_text or input_image',
});

function content<Item extends z.ZodType>(part: Item): z.ZodUnion<[z.ZodString, z.ZodArray<Item>]> {
  return z.union([z.string(), z.array(part)], { error: 'must be a string or a list of parts' });
}

const ItemId = z.string().max(256);

const TypedItem = z.discriminatedUnion(
  'type',
  [
    z.object({
      type: z.literal('message').optional(),
      role: z.enum(['user', 'assistant', 'system', 'developer']),
      content: content(Part),
    }),
    z.object({
      type: z.literal('function_call'),
      call_id: CallId,
      name: FunctionName,
      arguments: z.string(),
    }),
    z.object({ type: z.literal('function_call_output'), call_id: CallId, output: content(TextPart) }),
    z.object({
      type: z.literal('mcp_call'),
      id: CallId,
      name: FunctionName,
      arguments: z.string(),
      output: z.string().nullish(),
      error: z.string().nullish(),
    }),
    z.object({ type: z.literal('mcp_approval_request') }),
    z.object({
      type: z.literal('mcp_approval_response'),
      approval_request_id: ItemId,
      approve: z.boolean(),
      reason: ApprovalDecision.shape.reason.nullable(),
    }),
    z.object({ type: z.literal('item_reference'), id: ItemId }).describe('`type` may be left out.'),
    z.object({ type: z.literal('reasoning') }).describe("Another model's reasoning. It is left out."),
  ],
  { error: 'is not a supported type of item' },
);

/** A message may leave out its `type`, and so may a reference. Only a message has a role or content. */
function withReferenceType(item: unknown): unknown {
  if (typeof item !== 'object' || item === null || 'role' in item || 'content' in item) return item;
  const { id, type } = item as JsonObject;
  return id !== undefined && type == null ? { type: 'item_reference', id } : item;
}

export const InputItem = z.preprocess(withReferenceType, TypedItem);
export type InputItem = z.infer<typeof InputItem>;

export const InputItems = z.array(InputItem).max(LIMITS.inputMessages);

const item = { id: z.string(), status: z.enum(['in_progress', 'completed', 'incomplete', 'failed']) };
const OutputText = z.object({
  type: z.literal('output_text'),
  text: z.string(),
  annotations: z.array(z.unknown()),
  logprobs: z.array(z.unknown()),
});
export type OutputText = z.infer<typeof OutputText>;

const call = { name: z.string(), arguments: z.string() };

export const OutputItem = z
  .discriminatedUnion('type', [
    z.object({
      ...item,
      type: z.literal('message'),
      role: z.literal('assistant'),
      content: z.array(OutputText),
    }),
    z.object({ ...item, ...call, type: z.literal('function_call'), call_id: z.string() }),
    z.object({
      ...item,
      ...call,
      type: z.literal('mcp_call'),
      server_label: z.string(),
      approval_request_id: z.string().nullable(),
      output: z.string().nullable(),
      error: z.string().nullable(),
    }),
    z.object({ ...call, id: z.string(), type: z.literal('mcp_approval_request'), server_label: z.string() }),
  ])
  .meta({ id: 'OpenAiOutputItem' });
export type OutputItem = z.infer<typeof OutputItem>;

export const ListedItem = z
  .union([
    OutputItem,
    z.object({
      ...item,
      type: z.literal('message'),
      role: z.enum(['user', 'system']),
      content: z.array(Part),
    }),
    z.object({ ...item, type: z.literal('function_call_output'), call_id: z.string(), output: z.string() }),
  ])
  .meta({ id: 'OpenAiItem' });
export type ListedItem = z.infer<typeof ListedItem>;

export const ItemList = z
  .object({
    object: z.literal('list'),
    data: z.array(ListedItem),
    first_id: z.string().nullable(),
    last_id: z.string().nullable(),
    has_more: z.boolean(),
  })
  .meta({ id: 'OpenAiItemList' });
export type ItemList = z.infer<typeof ItemList>;

const included = z
  .union([z.string(), z.array(z.string())])
  .optional()
  .describe('Accepted and ignored.');
export const includeQuery = { include: included, 'include[]': included };

export const IncludeQuery = z.strictObject(includeQuery);

export const ItemQuery = z.strictObject({
  ...includeQuery,
  limit: z.coerce.number().int().min(1).max(100).default(20),
  order: z.enum(['asc', 'desc']).default('desc'),
  after: ItemId.optional(),
});
export type ItemQuery = z.infer<typeof ItemQuery>;
