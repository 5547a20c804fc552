import { LIMITS, type RunOutput, type Usage } from '@ambit/contracts';
import { brokenOff, endedEarly, tokenCount } from '../models/answer.ts';
import { type ModelAnswer, outputTooLarge } from '../models/model.ts';
import { fieldsOf, itemsOf, parseJson, textOf } from '../models/json.ts';
import { tagged } from '../models/vendor-data.ts';
import { Reasoning } from './reasoning.ts';
import { ToolCallAssembly } from './tool-calls.ts';

/** Servers invent reasons for a natural end (`eos`, `end_turn`), so one that is not listed means `stop`. */
const FINISH_REASONS = new Map<string, RunOutput['finishReason'] | 'broken'>([
  ['length', 'length'],
  ['max_tokens', 'length'],
  ['model_length', 'length'],
  ['content_filter', 'content_filter'],
  ['safety', 'content_filter'],
  ['recitation', 'content_filter'],
  ['error', 'broken'],
  ['abort', 'broken'],
  ['insufficient_system_resource', 'broken'],
  ['malformed_function_call', 'broken'],
]);

/** One answer, put together from its chunks. */
export class Completion {
  usage: Usage | undefined;
  hasChoice = false;
  #takenText = '';
  #newText = '';
  #reasoningChars = 0;
  #finishReason: RunOutput['finishReason'] | undefined;
  #brokenOffBy: string | undefined;
  readonly #source: string;
  readonly #toolCalls: ToolCallAssembly;
  readonly #reasoning: Reasoning | undefined;

  /** Servers need their reasoning back only in a conversation with tools, so no other keeps it. */
  constructor(source: string, hasTools: boolean) {
    this.#source = source;
    this.#toolCalls = new ToolCallAssembly(source);
    this.#reasoning = hasTools ? new Reasoning() : undefined;
  }

  /** Servers that report usage on every chunk report running totals, so the last report stands. */
  addUsage(report: unknown): void {
    if (report == null) return;
    const { prompt_tokens, completion_tokens, total_tokens } = fieldsOf(report);
    const inputTokens = tokenCount(prompt_tokens);
    // Gemini leaves thinking out of `completion_tokens`, though it is in the total and is billed.
    const outputTokens = Math.max(tokenCount(completion_tokens), tokenCount(total_tokens) - inputTokens);
    if (inputTokens + outputTokens > 0) this.usage = { inputTokens, outputTokens };
  }

  addChoice(choice: unknown): void {
    if (choice == null) return;
    this.hasChoice = true;
    const { delta, message, finish_reason } = fieldsOf(choice);
    const { content, refusal, tool_calls, reasoning, reasoning_content } = fieldsOf(delta ?? message);
    this.#newText += contentText(content) + textOf(refusal);
    if (tool_calls) for (const part of itemsOf(tool_calls)) this.#toolCalls.add(part);
    this.#reasoningChars += (textOf(reasoning_content) || textOf(reasoning)).length;
    this.#reasoning?.add(fieldsOf(delta ?? message));
    const heldChars = this.#toolCalls.chars + (this.#reasoning?.chars ?? 0);
    if (this.#takenText.length + this.#newText.length + heldChars > LIMITS.outputChars) {
      throw outputTooLarge();
    }
    if (finish_reason) this.#finish(textOf(finish_reason).toLowerCase());
  }

  get streamedChars(): number {
    return this.#takenText.length + this.#newText.length + this.#toolCalls.chars + this.#reasoningChars;
  }

  takeNewText(): string {
    const text = this.#newText;
    this.#takenText += text;
    this.#newText = '';
    return text;
  }

  /**
   * An answer is whole when the server gave a finish reason. Some omit it; their `[DONE]`
   * (`closedByServer`) is believed only if there is an answer and no tool call is half written.
   */
  answer({ closedByServer }: { closedByServer: boolean }): ModelAnswer {
    if (this.#brokenOffBy !== undefined) throw brokenOff(this.#brokenOffBy);
    const text = this.#takenText + this.#newText;
    const finishReason = this.#finishReason ?? 'stop';
    const toolCalls = finishReason === 'stop' ? this.#toolCalls.calls() : [];
    if (this.#finishReason === undefined) {
      const looksWhole =
        toolCalls.length > 0
          ? toolCalls.every((call) => parseJson(call.arguments) !== undefined)
          : text !== '';
      if (!closedByServer || !looksWhole) throw endedEarly();
    }
    // A finished call to a tool with no parameters may come with no arguments at all.
    for (const call of toolCalls) call.arguments ||= '{}';
    const answer: ModelAnswer = { text, toolCalls, finishReason };
    if (this.#reasoning?.chars) answer.vendorData = tagged(this.#source, this.#reasoning.fields());
    return answer;
  }

  #finish(reason: string): void {
    const meaning = FINISH_REASONS.get(reason) ?? 'stop';
    // The failure waits for the end of the stream, since the usage is still to come.
    if (meaning === 'broken') this.#brokenOffBy = reason;
    // A filter's verdict can follow the finish, but a later `stop` does not undo a cut.
    else if (meaning !== 'stop' || this.#finishReason === undefined) this.#finishReason = meaning;
  }
}

/** Content is a string, or a list of parts of which only the `text` ones are the answer. */
function contentText(content: unknown): string {
  if (!Array.isArray(content)) return textOf(content);
  return content
    .map(fieldsOf)
    .map((part) => (part.type === 'text' ? textOf(part.text) : ''))
    .join('');
}
