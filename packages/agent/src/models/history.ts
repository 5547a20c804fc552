// A history may come from another vendor or from a model that erred. These make it one that a server accepts.
import { nestsTooDeep, type Content, type ContentPart } from '@ambit/contracts';
import { parseJson } from './json.ts';
import type { ModelMessage, ToolCall } from './model.ts';

type ToolResult = Extract<ModelMessage, { role: 'tool' }>;

/** The call ids that OpenAI, Anthropic, Google and Bedrock all take. */
export const PORTABLE_ID = /^[\w-]{1,40}$/;
/** Stands where a vendor demands text and there is none. */
export const NO_TEXT = '(empty)';

export function partsOf(content: Content): ContentPart[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content;
}

/**
 * Gives every call a unique id that matches `validId`, a valid name, an object for arguments, and one
 * result straight after it. Drops empty answers. The same history always gives the same ids, which
 * keeps a vendor's prompt cache warm.
 */
export function pairedHistory(messages: readonly ModelMessage[], validId: RegExp): ModelMessage[] {
  const history: ModelMessage[] = [];
  const ids = new Set<string>();
  let replaced = 0;

  function acceptable(call: ToolCall): ToolCall {
    let { id } = call;
    // Nine letters and digits, which is all that Mistral takes.
    while (ids.has(id) || !validId.test(id)) id = `c${String(replaced++).padStart(8, '0')}`;
    ids.add(id);
    const name = call.name.replaceAll(/[^\w-]/g, '_').slice(0, 64);
    const isObject =
      call.arguments.trimStart().startsWith('{') &&
      !nestsTooDeep(Buffer.from(call.arguments)) &&
      parseJson(call.arguments) !== undefined;
    return { ...call, id, name, arguments: isObject ? call.arguments : '{}' };
  }

  messages.forEach((message, index) => {
    if (message.role === 'tool') return;
    if (!('toolCalls' in message) || message.toolCalls.length === 0) {
      if (message.role !== 'assistant' || message.content.trim() !== '') history.push(message);
      return;
    }
    const results = resultsAfter(messages, index);
    const toolCalls = message.toolCalls.map(acceptable);
    history.push({ ...message, toolCalls });
    toolCalls.forEach(({ id, name }, position) => {
      const { content = 'This call has no result.', isError = true } =
        results.get(message.toolCalls[position]!.id)?.shift() ?? {};
      // Only Anthropic's protocol has a flag for an error.
      const text = isError && !/^error\b/i.test(content) ? `Error: ${content}` : content;
      history.push({ role: 'tool', callId: id, name, content: text.trim() ? text : NO_TEXT, isError });
    });
  });
  return history;
}

/** The results between one answer and the next, by the id of their call. */
function resultsAfter(messages: readonly ModelMessage[], index: number): Map<string, ToolResult[]> {
  let end = index + 1;
  while (end < messages.length && messages[end]!.role !== 'assistant') end++;
  const results = messages.slice(index + 1, end).filter((message) => message.role === 'tool');
  return Map.groupBy(results, (result) => result.callId);
}

/** At most one system message, at the start, and then turns that begin and end with the user's side. */
export function alternatingHistory(messages: readonly ModelMessage[]): ModelMessage[] {
  const instructions: string[] = [];
  const turns: ModelMessage[] = [];
  for (const message of messages) {
    const last = turns.at(-1);
    if (message.role === 'system' && message.content.trim() === '') continue;
    if (message.role === 'system' && last === undefined) {
      instructions.push(message.content);
    } else if (message.role === 'system' || message.role === 'user') {
      // A later system message keeps its place, as the user's words.
      if (last?.role === 'user') last.content = joined(last.content, message.content);
      else
        turns.push({
          role: 'user',
          content: Array.isArray(message.content) ? [...message.content] : message.content,
        });
    } else if (message.role === 'assistant' && last?.role === 'assistant') {
      turns[turns.length - 1] = { ...message, content: `${last.content}\n\n${message.content}` };
    } else {
      turns.push(message);
    }
  }
  if (turns[0]?.role !== 'user') turns.unshift({ role: 'user', content: NO_TEXT });
  if (turns.at(-1)?.role === 'assistant') turns.push({ role: 'user', content: 'Continue.' });
  return instructions.length > 0 ? [{ role: 'system', content: instructions.join('\n\n') }, ...turns] : turns;
}

/** Adds to `first` in place where it is a list. */
function joined(first: Content, second: Content): Content {
  if (typeof first === 'string' && typeof second === 'string') return `${first}\n\n${second}`;
  const parts = partsOf(first);
  for (const part of partsOf(second)) parts.push(part);
  return parts;
}

/** Tells calls and results as text, for vendors that refuse them in a request that offers no tools. */
export function narratedHistory(messages: readonly ModelMessage[]): ModelMessage[] {
  return messages.map((message): ModelMessage => {
    if (message.role === 'tool') {
      return { role: 'user', content: `[Result of the tool ${message.name}]\n${message.content}` };
    }
    if (!('toolCalls' in message) || message.toolCalls.length === 0) return message;
    const calls = message.toolCalls.map((call) => `[Called the tool ${call.name} with ${call.arguments}]`);
    return { role: 'assistant', content: [message.content, ...calls].join('\n').trim() };
  });
}
