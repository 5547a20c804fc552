import type { ContentPart } from '@ambit/contracts';
import { alternatingHistory, NO_TEXT, pairedHistory } from '../models/history.ts';
import { fieldsOf } from '../models/json.ts';
import type { ModelMessage, ModelRequest } from '../models/model.ts';
import { ownData } from '../models/vendor-data.ts';
import type { Dialect } from './dialect.ts';

const UNSIGNED = { google: { thought_signature: 'skip_thought_signature_validator' } };

export function chatRequestBody(request: ModelRequest, dialect: Dialect, source: string): string {
  const { model, tools = [], toolChoice } = request;
  const paired = pairedHistory(request.messages, dialect.validId);
  const history = dialect.alternates ? alternatingHistory(paired) : paired;
  const accepted = dialect.reasoning === 'refused' ? undefined : source;
  return JSON.stringify({
    model: model.name,
    messages: history.map((message) => wireMessage(message, dialect, accepted)),
    tools:
      tools.length === 0
        ? undefined
        : tools.map(({ name, description, inputSchema }) => ({
            type: 'function',
            function: { name, description, parameters: inputSchema },
          })),
    // Strict mode takes only a subset of JSON Schema, and the loop validates the answer anyway.
    response_format: dialect.sendsSchema(request)
      ? { type: 'json_schema', json_schema: { name: 'output', schema: request.outputSchema } }
      : undefined,
    tool_choice: typeof toolChoice === 'object' ? { type: 'function', function: toolChoice } : toolChoice,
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

function wireMessage(message: ModelMessage, dialect: Dialect, source: string | undefined): object {
  const { role, content } = message;
  if (message.role === 'tool') {
    // Gemini matches a result to its call by name. Strict servers refuse the field.
    return {
      role,
      content,
      tool_call_id: message.callId,
      name: dialect.signsCalls ? message.name : undefined,
    };
  }
  if (typeof content !== 'string') return { role, content: content.map(wirePart) };
  if (role !== 'assistant') return { role, content };

  const reasoning = {
    reasoning_content: dialect.reasoning === 'demanded' ? NO_TEXT : undefined,
    ...fieldsOf(ownData(source, 'vendorData' in message ? message.vendorData : undefined)),
  };
  if (!('toolCalls' in message) || message.toolCalls.length === 0) return { role, content, ...reasoning };
  return {
    role,
    content: content.trim() === '' ? null : content,
    ...reasoning,
    tool_calls: message.toolCalls.map((call, index) => ({
      id: call.id,
      type: 'function',
      function: { name: call.name, arguments: call.arguments },
      extra_content:
        ownData(source, call.vendorData) ?? (dialect.signsCalls && index === 0 ? UNSIGNED : undefined),
    })),
  };
}

function wirePart(part: ContentPart): object {
  return part.type === 'text'
    ? part
    : { type: 'image_url', image_url: { url: part.url, detail: part.detail } };
}
