import type {
  LanguageModelV4FilePart,
  LanguageModelV4Message,
  LanguageModelV4Prompt,
  LanguageModelV4TextPart,
} from '@ai-sdk/provider';
import type { Content } from '@ambit/contracts';
import {
  alternatingHistory,
  narratedHistory,
  NO_TEXT,
  pairedHistory,
  partsOf,
  PORTABLE_ID,
} from '../models/history.ts';
import type { ModelMessage, ModelRequest, ToolCall } from '../models/model.ts';
import { ownData } from '../models/vendor-data.ts';
import type { ImageResolver } from './images.ts';
import type { Block } from './streamed-answer.ts';

type AssistantContent = Extract<LanguageModelV4Message, { role: 'assistant' }>['content'];

/** @param source Whose signed blocks go back. */
export async function promptOf(
  { messages, tools }: ModelRequest,
  source: string | undefined,
  resolveImage: ImageResolver,
): Promise<LanguageModelV4Prompt> {
  const paired = pairedHistory(messages, PORTABLE_ID);
  const prompt: LanguageModelV4Prompt = [];
  for (const message of alternatingHistory(tools?.length ? paired : narratedHistory(paired))) {
    const last = prompt.at(-1);
    if (message.role === 'user') {
      prompt.push({ role: 'user', content: await userContent(message.content, resolveImage) });
    } else if (message.role === 'tool') {
      const output = { type: message.isError ? 'error-text' : 'text', value: message.content } as const;
      const result = {
        type: 'tool-result',
        toolCallId: message.callId,
        toolName: message.name,
        output,
      } as const;
      // Gemini wants the results of parallel calls in one turn.
      if (last?.role === 'tool') last.content.push(result);
      else prompt.push({ role: 'tool', content: [result] });
    } else if (message.role === 'system') {
      prompt.push({ role: 'system', content: message.content });
    } else {
      const calls = 'toolCalls' in message ? message.toolCalls : [];
      prompt.push({
        role: 'assistant',
        content: assistantContent(message.content, calls, blocksOf(message, source)),
      });
    }
  }
  return prompt;
}

/** Whether the request continues a turn of tool calls that `source` did not start. */
export function continuesForeignTurn({ messages }: ModelRequest, source: string | undefined): boolean {
  const turnStart = messages.findLastIndex((message) => message.role === 'user');
  const opening = messages.slice(turnStart + 1).find((message) => message.role === 'assistant');
  return opening !== undefined && blocksOf(opening, source) === undefined;
}

function blocksOf(message: ModelMessage, source: string | undefined): Block[] | undefined {
  return 'vendorData' in message ? (ownData(source, message.vendorData) as Block[] | undefined) : undefined;
}

async function userContent(
  content: Content,
  resolveImage: ImageResolver,
): Promise<(LanguageModelV4TextPart | LanguageModelV4FilePart)[]> {
  const parts = [];
  for (const part of partsOf(content)) {
    if (part.type === 'image') {
      const detail = part.detail && { providerOptions: { openai: { imageDetail: part.detail } } };
      parts.push({ ...(await resolveImage(part.url, 'fromHistory' in part)), ...detail });
    } else if (part.text.trim() !== '') {
      parts.push(part);
    }
  }
  return parts.length > 0 ? parts : [{ type: 'text', text: NO_TEXT }];
}

/** Signed blocks go back in the order that they came, as long as they still describe the message. */
function assistantContent(text: string, calls: readonly ToolCall[], kept: Block[] = []): AssistantContent {
  const keptText = kept.map((block) => (block.type === 'text' ? block.text : '')).join('');
  const keptCalls = kept.filter((block) => block.type === 'tool-call').length;
  const blocks: Block[] =
    keptText === text && keptCalls === calls.length
      ? kept
      : [{ type: 'text', text }, ...calls.map(() => ({ type: 'tool-call', text: '' }) as const)];

  let position = 0;
  return blocks.flatMap(({ type, text: blockText, providerOptions }): AssistantContent => {
    if (type === 'tool-call') {
      const call = calls[position++]!;
      return [
        {
          type,
          toolCallId: call.id,
          toolName: call.name,
          input: JSON.parse(call.arguments),
          providerOptions,
        },
      ];
    }
    const isBlank = type === 'text' && blockText.trim() === '' && providerOptions === undefined;
    return isBlank ? [] : [{ type, text: blockText, providerOptions }];
  });
}
