// The rules that every adapter holds an answer to.
import { randomUUID } from 'node:crypto';
import { LIMITS } from '@ambit/contracts';
import { RunFailure } from '../run-failure.ts';
import { type ToolCall, TransientFailure } from './model.ts';

/** Room for the longest answer in one JSON document, with every character escaped as `\uXXXX`. */
export const MAX_DOCUMENT_SIZE = LIMITS.outputChars * 6 + 64 * 1024;
const MAX_TOOL_CALLS = 1000;
/** No request uses this many tokens. A larger figure is nonsense, and must not overflow a Run's total. */
const MAX_TOKENS = 100_000_000;
const CHARS_PER_TOKEN = 4;

export function tokenCount(value: unknown): number {
  return typeof value === 'number' && value > 0 && value <= MAX_TOKENS ? Math.round(value) : 0;
}

/** For where no model has counted. */
export function estimatedTokens(chars: number): number {
  return Math.ceil(chars / CHARS_PER_TOKEN);
}

export function checkRoomForCall(calls: readonly ToolCall[]): void {
  if (calls.length < MAX_TOOL_CALLS) return;
  throw new RunFailure(
    'output_too_large',
    `The model's answer passed the limit of ${MAX_TOOL_CALLS} tool calls.`,
  );
}

/** Every call has a name, and an id that no other in this answer has. */
export function distinctCalls(calls: readonly ToolCall[]): ToolCall[] {
  const ids = new Set<string>();
  return calls.map((call) => {
    if (call.name === '') {
      throw new TransientFailure('model_invalid_response', 'The model server sent a tool call with no name.');
    }
    const id = call.id === '' || ids.has(call.id) ? `call_${randomUUID().replaceAll('-', '')}` : call.id;
    ids.add(id);
    return { ...call, id };
  });
}

export function endedEarly(): RunFailure {
  return new TransientFailure('model_unavailable', "The model server's answer ended before it was complete.");
}

export function brokenOff(reason: string): RunFailure {
  return new TransientFailure('model_unavailable', `The model server broke off its answer (${reason}).`);
}

export function malformedJson(): RunFailure {
  return new TransientFailure('model_invalid_response', 'The model server sent malformed JSON.');
}
