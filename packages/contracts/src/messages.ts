import { z } from 'zod';
import { LIMITS } from './limits.ts';

export const ContentPart = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('text'), text: z.string() }),
  z.strictObject({
    type: z.literal('image'),
    url: z
      .string()
      .regex(
        /^(https?:\/\/|data:image\/[\w.+-]+;base64,)/,
        'must be an http or https URL, or a base64 data URL of an image',
      ),
    detail: z.enum(['auto', 'low', 'high']).optional(),
  }),
]);
export type ContentPart = z.infer<typeof ContentPart>;

export const Content = z.union([z.string(), z.array(ContentPart).min(1)], {
  error: 'must be a string or a list of text and image parts',
});
export type Content = z.infer<typeof Content>;

export const Message = z.discriminatedUnion('role', [
  z.strictObject({ role: z.literal('user'), content: Content }),
  z.strictObject({ role: z.enum(['system', 'assistant']), content: z.string() }),
]);
export type Message = z.infer<typeof Message>;

export const RunInput = z.union([z.string(), z.array(Message).min(1).max(LIMITS.inputMessages)], {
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
export function contentChars(input: string | readonly { content: Content }[]): number {
  if (typeof input === 'string') return input.length;
  let chars = 0;
  for (const { content } of input) {
    if (typeof content === 'string') chars += content.length;
    else for (const part of content) chars += part.type === 'text' ? part.text.length : IMAGE_CHARS;
  }
  return chars;
}
