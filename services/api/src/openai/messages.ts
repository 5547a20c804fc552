import {
  invalidField,
  textOf,
  type Content,
  type ContentPart,
  type Message,
  type ThreadMessage,
} from '@ambit/contracts';
import type { InputItem, ItemList, ListedItem } from '@ambit/contracts/openai';
import { missing } from './errors.ts';
import { outputText } from './output.ts';

type MessageItem = Extract<InputItem, { role: string }>;

const RESULT_NOT_KEPT = 'The result of this call is no longer at hand.';

function contentOf(content: MessageItem['content']): Content {
  if (typeof content === 'string') return content;
  const parts = content.map((part): ContentPart =>
    part.type === 'input_image'
      ? { type: 'image', url: part.image_url, detail: part.detail ?? undefined }
      : { type: 'text', text: part.text },
  );
  return parts.length > 1 || parts[0]?.type === 'image' ? parts : textOf(parts);
}

function said({ role, content: given }: MessageItem, field: string): Message {
  const content = contentOf(given);
  if (role === 'user') return { role, content };
  if (Array.isArray(content) && content.some((part) => part.type === 'image'))
    throw invalidField(`${field}.content`, 'only a message of the user can hold an image');
  return { role: role === 'assistant' ? role : 'system', content: textOf(content) };
}

function called(id: string, call: { name: string; arguments: string }): Message {
  return { role: 'assistant', content: '', toolCalls: [{ id, name: call.name, arguments: call.arguments }] };
}

/** References must have been resolved. Past approvals say nothing that their calls do not. */
export function messagesOfItems(items: readonly InputItem[], field: string): Message[] {
  return items.flatMap((item, index): Message[] => {
    switch (item.type) {
      case undefined:
      case 'message':
        return [said(item, `${field}[${index}]`)];
      case 'function_call':
        return [called(item.call_id, item)];
      case 'function_call_output':
        return [{ role: 'tool', callId: item.call_id, content: textOf(contentOf(item.output)) }];
      case 'mcp_call':
        return [
          called(item.id, item),
          { role: 'tool', callId: item.id, content: item.output ?? item.error ?? RESULT_NOT_KEPT },
        ];
      default:
        return [];
    }
  });
}

type Stored = Omit<ThreadMessage, 'turn' | 'runId'>;

/** The items of one turn's messages. Their ids are `item_<turn>_<place>`. */
export function itemsOfTurn(turn: number, messages: readonly Stored[]): ListedItem[] {
  let place = 0;
  const next = (): { id: string; status: 'completed' } => ({
    id: `item_${turn}_${place++}`,
    status: 'completed',
  });
  return messages.flatMap(({ role, content, toolCalls = [], callId = '' }): ListedItem[] => {
    if (role === 'tool')
      return [{ ...next(), type: 'function_call_output', call_id: callId, output: textOf(content) }];
    if (role === 'assistant') {
      const items: ListedItem[] = [];
      if (content !== '' || toolCalls.length === 0)
        items.push({ ...next(), type: 'message', role, content: [outputText(textOf(content))] });
      for (const { id, ...call } of toolCalls)
        items.push({ ...next(), type: 'function_call', call_id: id, ...call });
      return items;
    }
    const parts: ContentPart[] = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
    const listed = parts.map((part) =>
      part.type === 'text'
        ? ({ type: 'input_text', text: part.text } as const)
        : ({ type: 'input_image', image_url: part.url, detail: part.detail ?? 'auto' } as const),
    );
    return [{ ...next(), type: 'message', role, content: listed }];
  });
}

export function turnOfItem(id: string): number | undefined {
  const turn = /^item_(\d{1,9})_\d{1,9}$/.exec(id)?.[1];
  return turn === undefined ? undefined : Number(turn);
}

/** Refuses an `after` that is not among the items, rather than start the list again. */
export function itemsAfter(items: ListedItem[], after: string | undefined): ListedItem[] {
  if (after === undefined) return items;
  const index = items.findIndex(({ id }) => id === after);
  if (index === -1) throw missing('after', 'item');
  return items.slice(index + 1);
}

/** The first `limit` of the items. */
export function itemList(items: ListedItem[], limit = items.length): ItemList {
  const data = items.slice(0, limit);
  return {
    object: 'list',
    data,
    first_id: data[0]?.id ?? null,
    last_id: data.at(-1)?.id ?? null,
    has_more: items.length > limit,
  };
}
