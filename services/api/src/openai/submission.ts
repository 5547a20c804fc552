import {
  DEFAULT_TIMEOUT_SECONDS,
  type CallerFunction,
  type JsonObject,
  type ModelSettings,
  type RunInput,
  textOf,
  type Message,
} from '@ambit/contracts';
import type { ChatMessage, ChatRequest, InputItem, ResponseRequest } from '@ambit/contracts/openai';
import type { Submission } from '@ambit/store';
import { z } from 'zod';
import { IdempotencyKey } from '../runs/routes.ts';
import { missing } from './errors.ts';
import { stretchOfResponse, threadOfConversation } from './ids.ts';
import { messagesOfItems } from './messages.ts';

type Nullable<Fields> = { [Field in keyof Fields]: Fields[Field] | null };

export const RequestHeaders = z.object({
  'idempotency-key': IdempotencyKey,
  'user-agent': z.string().optional(),
});

const SHARED_NAMES = { agent: 'model', functions: 'tools', toolChoice: 'tool_choice' };
export const RESPONSE_NAMES = {
  ...SHARED_NAMES,
  threadId: 'conversation',
  previousRunId: 'previous_response_id',
  outputSchema: 'text.format.schema',
};
export const CHAT_NAMES = {
  ...SHARED_NAMES,
  input: 'messages',
  outputSchema: 'response_format.json_schema.schema',
};

function shared(
  request: ResponseRequest | ChatRequest,
  more: Nullable<ModelSettings>,
): Omit<Submission, 'input'> {
  const settings = Object.entries({
    temperature: request.temperature,
    topP: request.top_p,
    presencePenalty: request.presence_penalty,
    frequencyPenalty: request.frequency_penalty,
    ...more,
  }).filter(([, value]) => value !== null && value !== undefined);
  return {
    agent: request.model,
    timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
    metadata: request.metadata ?? undefined,
    model: settings.length > 0 ? Object.fromEntries(settings) : undefined,
    parallelToolCalls: request.parallel_tool_calls ?? undefined,
  };
}

function callerFunction(tool: {
  name: string;
  description?: string | null;
  parameters?: JsonObject | null;
}): CallerFunction {
  const { name, description, parameters } = tool;
  return {
    name,
    description: description ?? undefined,
    inputSchema: parameters ?? { type: 'object', properties: {} },
  };
}

function schemaOf(format: {
  type?: string;
  schema?: JsonObject;
  description?: string | null;
}): JsonObject | undefined {
  const { type, schema, description } = format;
  if (type === 'json_object') return { type: 'object' };
  return description ? { description, ...schema } : schema;
}

export function submissionOfResponse(request: ResponseRequest, items: readonly InputItem[]): Submission {
  const { conversation, previous_response_id: previous, tool_choice: choice } = request;
  const threadId = conversation
    ? threadOfConversation(typeof conversation === 'string' ? conversation : conversation.id)
    : undefined;
  if (conversation && !threadId) throw missing('conversation', 'Thread');
  const previousRunId = previous ? stretchOfResponse(previous)?.runId : undefined;
  if (previous && !previousRunId) throw missing('previous_response_id', 'Run');

  const input: RunInput = typeof request.input === 'string' ? request.input : messagesOfItems(items, 'input');
  return {
    ...shared(request, {
      maxOutputTokens: request.max_output_tokens,
      reasoningEffort: request.reasoning?.effort,
    }),
    input,
    threadId,
    previousRunId,
    instructions: request.instructions ?? undefined,
    outputSchema: schemaOf(request.text?.format ?? {}),
    functions: request.tools?.length ? request.tools.map(callerFunction) : undefined,
    toolChoice: choice && typeof choice === 'object' ? { name: choice.name } : (choice ?? undefined),
  };
}

function messageOfChat(message: ChatMessage): Message {
  switch (message.role) {
    case 'user': {
      const { role, content } = message;
      if (typeof content === 'string') return { role, content };
      return {
        role,
        content: content.map((part) =>
          part.type === 'text'
            ? part
            : { type: 'image', url: part.image_url.url, detail: part.image_url.detail ?? undefined },
        ),
      };
    }
    case 'assistant': {
      const toolCalls = message.tool_calls?.map((call) => ({ id: call.id, ...call.function }));
      return { role: 'assistant', content: textOf(message.content ?? ''), toolCalls };
    }
    case 'tool':
      return { role: 'tool', callId: message.tool_call_id, content: textOf(message.content) };
    default:
      return { role: 'system', content: textOf(message.content) };
  }
}

export function submissionOfChat(request: ChatRequest): Submission {
  const { stop, response_format: format, tool_choice: choice } = request;
  return {
    ...shared(request, {
      maxOutputTokens: request.max_completion_tokens ?? request.max_tokens,
      reasoningEffort: request.reasoning_effort,
      seed: request.seed,
      stop: typeof stop === 'string' ? [stop] : stop,
    }),
    input: request.messages.map(messageOfChat),
    outputSchema: schemaOf(format?.type === 'json_schema' ? format.json_schema : (format ?? {})),
    functions: request.tools?.length ? request.tools.map((tool) => callerFunction(tool.function)) : undefined,
    toolChoice: choice && typeof choice === 'object' ? choice.function : (choice ?? undefined),
  };
}
