import {
  DEFAULT_AGENT_LIMITS,
  messagesOf,
  type AgentSpec,
  type Overrides,
  type RunInput,
} from '@ambit/contracts';
import type { ModelMessage, ToolCall } from '../models/model.ts';
import { schemaInstructions } from './structured-output.ts';
import { historyMessages, turnChars, type Said, type Turn } from './transcript.ts';

export interface Opening {
  agent: AgentSpec;
  input: RunInput;
  overrides?: Overrides;
  /** The earlier turns, newest first. */
  history: readonly Turn[];
}

function callsOf(message: Said): ToolCall[] {
  return ('toolCalls' in message && message.toolCalls) || [];
}

/**
 * Callers send the calls of one answer as a message each, so these are joined. A window or a deletion can
 * take a call away from its result, which then stays as text.
 */
function regrouped(said: readonly Said[]): ModelMessage[] {
  const messages: ModelMessage[] = [];
  const names = new Map<string, string>();
  for (const message of said) {
    const last = messages.at(-1);
    if (message.role === 'tool') {
      const name = names.get(message.callId);
      messages.push(
        name === undefined
          ? { role: 'user', content: `[Result of the earlier call ${message.callId}]\n${message.content}` }
          : { name, isError: false, ...message },
      );
    } else if (message.role === 'assistant') {
      const calls = callsOf(message);
      if (last?.role === 'assistant' && calls.length + callsOf(last).length > 0) {
        last.content += message.content;
        callsOf(last).push(...calls);
      } else {
        names.clear();
        messages.push({ ...message, toolCalls: [...calls] });
      }
      for (const { id, name } of calls) names.set(id, name);
    } else {
      messages.push(message);
    }
  }
  return messages;
}

/** What the model is sent ahead of the Run's own steps. */
export function openingMessages({ agent, input, overrides, history }: Opening): ModelMessage[] {
  const outputSchema = overrides?.outputSchema ?? agent.outputSchema;
  const system = [
    agent.instructions,
    overrides?.instructions,
    outputSchema && schemaInstructions(outputSchema),
  ]
    .filter(Boolean)
    .join('\n\n');
  const asked = messagesOf(input);
  // Results mean nothing without the turn that asked for them, so that one stays whatever its size.
  const neededChars = asked[0]?.role === 'tool' && history[0] ? turnChars(history[0]) : 0;
  const windowChars = Math.max(neededChars, agent.limits?.historyChars ?? DEFAULT_AGENT_LIMITS.historyChars);
  return regrouped([
    ...(system === '' ? [] : [{ role: 'system', content: system } as const]),
    ...historyMessages(history, windowChars),
    ...asked,
  ]);
}
