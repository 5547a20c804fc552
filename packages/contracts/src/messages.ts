import { z } from 'zod';
import { line } from './fields.ts';
import { LIMITS } from './limits.ts';

const ImageData = z.base64().min(1);

export const ImageUrl = z
  .string()
  .regex(/^(https?:\/\/|data:image\/[\w.+-]+;base64,)/, {
    error: 'must be an http or https URL, or a base64 data URL of an image',
    abort: true,
  })
  .refine(
    (url) => !url.startsWith('data:') || ImageData.safeParse(url.slice(url.indexOf(',') + 1)).success,
    'must hold valid base64, with its padding and no line breaks',
  );

export const ContentPart = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('text'), text: z.string() }),
  z.strictObject({
    type: z.literal('image'),
    url: ImageUrl,
    detail: z.enum(['auto', 'low', 'high']).optional(),
  }),
]);
export type ContentPart = z.infer<typeof ContentPart>;

export const Content = z.union([z.string(), z.array(ContentPart).min(1)], {
  error: 'must be a string or a list of text and image parts',
});
export type Content = z.infer<typeof Content>;

export const FunctionName = z.string().regex(/^[\w-]{1,64}$/, 'must be 1 to 64 letters, digits, "_" or "-"');

export const CallId = line(256);

export const FunctionCall = z.strictObject({
  id: CallId,
  name: FunctionName,
  arguments: z.string().describe('JSON text.'),
});
export type FunctionCall = z.infer<typeof FunctionCall>;

export const Message = z.discriminatedUnion('role', [
  z.strictObject({ role: z.literal('user'), content: Content }),
  z.strictObject({ role: z.literal('system'), content: z.string() }),
  z.strictObject({
    role: z.literal('assistant'),
    content: z.string(),
    toolCalls: z.array(FunctionCall).max(LIMITS.agentTools).optional(),
  }),
  z.strictObject({ role: z.literal('tool'), callId: CallId, content: z.string() }),
]);
export type Message = z.infer<typeof Message>;

export const RunInput = z.union([z.string(), z.array(Message).max(LIMITS.inputMessages)], {
  error: 'must be a string or a list of {role, content}',
});
export type RunInput = z.infer<typeof RunInput>;

export function messagesOf(input: RunInput): Message[] {
  return typeof input === 'string' ? [{ role: 'user', content: input }] : input;
}

/** The text of some content, without its images. */
export function textOf(content: Content): string {
  if (typeof content === 'string') return content;
  return content.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n');
}

/** About what vendors charge for an image, whatever the size of its URL. */
const IMAGE_CHARS = 4_000;

/** The size of some messages, for a Thread's window and for estimating tokens. */
export function contentChars(
  input: string | readonly { content: Content; toolCalls?: FunctionCall[] }[],
): number {
  if (typeof input === 'string') return input.length;
  let chars = 0;
  for (const { content, toolCalls = [] } of input) {
    for (const call of toolCalls) chars += call.name.length + call.arguments.length;
    if (typeof content === 'string') chars += content.length;
    else for (const part of content) chars += part.type === 'text' ? part.text.length : IMAGE_CHARS;
  }
  return chars;
}
