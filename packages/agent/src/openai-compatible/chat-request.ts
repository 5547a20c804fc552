import type { ModelMessage, ModelRequest } from '../models/model.ts';

/** The request fields that servers disagree about. */
export interface Dialect {
  /** OpenAI's reasoning models refuse `max_tokens`, while Ollama ignores its successor and so the limit. */
  tokenLimitField: 'max_tokens' | 'max_completion_tokens';
  /** Most servers report usage only when asked; some refuse the question. */
  asksForUsage: boolean;
}

export function likelyDialect({ hostname }: URL): Dialect {
  const isOpenAI = /(^|\.)(api\.openai\.com|openai\.azure\.com)$/.test(hostname);
  return { tokenLimitField: isOpenAI ? 'max_completion_tokens' : 'max_tokens', asksForUsage: true };
}

export function chatRequestBody({ model, messages, tools = [] }: ModelRequest, dialect: Dialect): string {
  return JSON.stringify({
    model: model.name,
    messages: messages.map(wireMessage),
    tools:
      tools.length === 0
        ? undefined
        : tools.map(({ name, description, inputSchema }) => ({
            type: 'function',
            function: { name, description, parameters: inputSchema },
          })),
    stream: true,
    stream_options: dialect.asksForUsage ? { include_usage: true } : undefined,
    temperature: model.temperature,
    top_p: model.topP,
    stop: model.stop?.length ? model.stop : undefined,
    seed: model.seed,
    presence_penalty: model.presencePenalty,
    frequency_penalty: model.frequencyPenalty,
    reasoning_effort: model.reasoningEffort,
    [dialect.tokenLimitField]: model.maxOutputTokens,
  });
}

function wireMessage(message: ModelMessage): object {
  const { role, content } = message;
  if (message.role === 'tool') return { role, content, tool_call_id: message.callId };
  if (!('toolCalls' in message) || message.toolCalls.length === 0) return { role, content };
  return {
    role,
    content: content || null,
    tool_calls: message.toolCalls.map((call) => ({
      id: call.id,
      type: 'function',
      function: { name: call.name, arguments: call.arguments },
      extra_content: call.vendorData,
    })),
  };
}
