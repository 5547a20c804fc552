import type { Run, RunOutput } from '@ambit/contracts';
import { ChatCompletion, ChatRequest, type OpenAiError } from '@ambit/contracts/openai';
import { z } from 'zod';
import { workspaceRoute, type Route } from '../http/route.ts';
import { openAiError } from './errors.ts';
import { Exchange, UNANSWERED } from './exchange.ts';
import { completionId, epochSeconds } from './ids.ts';
import { CHAT_NAMES, RequestHeaders, submissionOfChat } from './submission.ts';

/** Between what the model says before and after it uses the Agent's tools. */
const BETWEEN_STEPS = '\n\n';

function identity(run: Run): Pick<ChatCompletion, 'id' | 'created' | 'model'> {
  return { id: completionId(run.id), created: epochSeconds(run.createdAt), model: run.agent };
}

function completed(run: Run, { toolCalls, finishReason }: RunOutput, text: string): ChatCompletion {
  const { inputTokens, outputTokens } = run.usage;
  const calls = toolCalls?.map(({ id, ...call }) => ({ id, type: 'function', function: call }) as const);
  return {
    ...identity(run),
    object: 'chat.completion',
    choices: [
      {
        index: 0,
        message: {
          role: 'assistant',
          content: calls && text === '' ? null : text,
          refusal: null,
          tool_calls: calls,
        },
        logprobs: null,
        finish_reason: calls ? 'tool_calls' : finishReason,
      },
    ],
    usage: {
      prompt_tokens: inputTokens,
      completion_tokens: outputTokens,
      total_tokens: inputTokens + outputTokens,
    },
  };
}

function outcomeOf({ run, output, broken }: Exchange): ChatCompletion | OpenAiError {
  const { ending } = output;
  if (broken) return broken;
  if (typeof ending !== 'object') {
    const message = `The Run ${run.id} waits for approval of a tool call, which this protocol cannot give. See /v1/runs/${run.id}.`;
    return openAiError(UNANSWERED, 'approval_required', message);
  }
  if (!ending.output)
    return openAiError(UNANSWERED, ending.error?.code ?? ending.status, ending.error?.message ?? '');
  const texts = output.items.flatMap((item) =>
    item.type === 'message' ? item.content.map(({ text }) => text) : [],
  );
  return completed(ending, ending.output, texts.join(BETWEEN_STEPS));
}

function frame(data: object): string {
  return `data: ${JSON.stringify(data)}\n\n`;
}

async function* chatFrames(exchange: Exchange, withUsage: boolean): AsyncGenerator<string, void> {
  const head = { ...identity(exchange.run), object: 'chat.completion.chunk' };
  const chunk = (delta: object, finish: string | null = null): string =>
    frame({ ...head, choices: [{ index: 0, delta, logprobs: null, finish_reason: finish }] });

  let frames = chunk({ role: 'assistant', content: '' });
  let speaking: number | undefined;
  for await (const changes of exchange.changes({ appendOnly: true })) {
    for (const { type, output_index: index, delta } of changes) {
      if (type !== 'response.output_text.delta') continue;
      frames += chunk({ content: (speaking ?? index) === index ? delta : BETWEEN_STEPS + delta });
      speaking = index;
    }
    yield frames;
    frames = '';
  }

  const outcome = outcomeOf(exchange);
  if ('error' in outcome) return yield frames + frame(outcome);
  const [{ message, finish_reason: finish }] = outcome.choices;
  if (message.tool_calls)
    frames += chunk({ tool_calls: message.tool_calls.map((call, index) => ({ index, ...call })) });
  frames += chunk({}, finish);
  if (withUsage) frames += frame({ ...head, choices: [], usage: outcome.usage });
  yield `${frames}data: [DONE]\n\n`;
}

export const chatRoute: Route = workspaceRoute('runs/execute', {
  id: 'createChatCompletion',
  method: 'post',
  path: '/v1/chat/completions',
  tag: 'OpenAI',
  summary: 'Start a Run, and answer as Chat Completions does',
  headers: RequestHeaders,
  body: ChatRequest,
  answer: {
    statuses: [200],
    schema: ChatCompletion,
    events: z.unknown().describe('Chunks, and then `[DONE]`.'),
  },
  async handle(call) {
    const { headers, body } = call;
    const exchange = await Exchange.begin(call, submissionOfChat(body), {
      foreground: true,
      forget: body.store === false,
      idempotencyKey: headers['idempotency-key'],
      names: CHAT_NAMES,
    });
    if (body.stream)
      return exchange.stream(chatFrames(exchange, body.stream_options?.include_usage ?? false));
    await exchange.complete();
    const outcome = outcomeOf(exchange);
    return 'error' in outcome ? exchange.unanswered(outcome) : { body: outcome };
  },
});
