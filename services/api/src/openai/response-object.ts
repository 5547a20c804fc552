import type { Run } from '@ambit/contracts';
import type { OpenAiResponse } from '@ambit/contracts/openai';
import { conversationId, epochSeconds, responseId } from './ids.ts';
import type { Output } from './output.ts';

type Outcome = Pick<OpenAiResponse, 'status' | 'error' | 'incomplete_details' | 'usage'>;

const CUT_SHORT = { stop: undefined, length: 'max_output_tokens', content_filter: 'content_filter' } as const;

function usageOf({ inputTokens, outputTokens }: Run['usage']): OpenAiResponse['usage'] {
  return {
    input_tokens: inputTokens,
    output_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
    input_tokens_details: { cached_tokens: 0 },
    output_tokens_details: { reasoning_tokens: 0 },
  };
}

function outcomeOf(run: Run, ending: Output['ending']): Outcome {
  const untroubled = { error: null, incomplete_details: null };
  if (!ending)
    return { ...untroubled, status: run.status === 'queued' ? 'queued' : 'in_progress', usage: null };
  // A Run's tokens are reported once, by its last response.
  if (ending === 'approvals')
    return { ...untroubled, status: 'completed', usage: usageOf({ inputTokens: 0, outputTokens: 0 }) };

  const { status, output, error } = ending;
  const usage = usageOf(ending.usage);
  if (!output) return { ...untroubled, status: status === 'cancelled' ? status : 'failed', error, usage };
  const reason = CUT_SHORT[output.finishReason];
  return reason
    ? { error, incomplete_details: { reason }, status: 'incomplete', usage }
    : { ...untroubled, status: 'completed', usage };
}

export function responseObject(run: Run, output: Output, background?: boolean): OpenAiResponse {
  const {
    model,
    instructions,
    outputSchema,
    functions = [],
    toolChoice,
    parallelToolCalls,
  } = run.overrides ?? {};
  const previous = output.stretch.start > 0 ? run.id : run.previousRunId;
  return {
    id: responseId(output.stretch),
    object: 'response',
    created_at: epochSeconds(run.createdAt),
    model: run.agent,
    ...outcomeOf(run, output.ending),
    output: output.items,
    background,
    previous_response_id: previous && responseId({ runId: previous, start: 0 }),
    conversation: run.threadId ? { id: conversationId(run.threadId) } : null,
    instructions: instructions ?? null,
    metadata: run.metadata ?? {},
    temperature: model?.temperature ?? null,
    top_p: model?.topP ?? null,
    max_output_tokens: model?.maxOutputTokens ?? null,
    text: {
      format: outputSchema ? { type: 'json_schema', name: 'output', schema: outputSchema } : { type: 'text' },
    },
    tools: functions.map(({ inputSchema, ...named }) => ({
      type: 'function',
      ...named,
      parameters: inputSchema,
      strict: true,
    })),
    tool_choice:
      typeof toolChoice === 'object' ? { type: 'function', ...toolChoice } : (toolChoice ?? 'auto'),
    parallel_tool_calls: parallelToolCalls ?? true,
  };
}
