import { PORTABLE_ID } from '../models/history.ts';
import type { ModelRequest } from '../models/model.ts';

const ANY_ID = /./;
const MISTRAL_ID = /^[A-Za-z0-9]{9}$/;

/** What servers disagree about. It starts as a guess from the host, and refusals correct it. */
export class Dialect {
  /** OpenAI's reasoning models refuse `max_tokens`, while Ollama ignores its successor and so the limit. */
  tokenLimitField: 'max_tokens' | 'max_completion_tokens';
  /** Most servers report usage only when asked; some refuse the question. */
  asksForUsage = true;
  /** Kimi and some gateways read meaning from their own ids, so an id is changed only where it must be. */
  validId: RegExp;
  /** Gemini demands a signature on calls that it did not make, and names a stand-in for them. */
  signsCalls: boolean;
  /** DeepSeek and Kimi demand reasoning beside every call, even another model's. Others refuse their own. */
  reasoning: 'returned' | 'demanded' | 'refused' = 'returned';
  /** Some chat templates take one system message and strictly alternating turns. */
  alternates = false;
  /** A server that enforces a schema with a grammar leaves the model no way to call a tool. */
  #takesSchema: 'always' | 'without tools' | 'never';
  #swappedTokenLimitField = false;

  constructor({ hostname }: URL) {
    const isOpenAI = /(^|\.)(api\.openai\.com|openai\.azure\.com)$/.test(hostname);
    this.tokenLimitField = isOpenAI ? 'max_completion_tokens' : 'max_tokens';
    this.#takesSchema = isOpenAI ? 'always' : 'without tools';
    this.validId = isOpenAI ? PORTABLE_ID : hostname === 'api.mistral.ai' ? MISTRAL_ID : ANY_ID;
    this.signsCalls = hostname === 'generativelanguage.googleapis.com';
  }

  sendsSchema({ outputSchema, tools }: ModelRequest): boolean {
    if (outputSchema === undefined) return false;
    return this.#takesSchema === 'always' || (this.#takesSchema === 'without tools' && !tools?.length);
  }

  /** Changes one thing that a refusal points to, each at most once. Says whether it did. */
  adapt(request: ModelRequest, status: number, refusal: string): boolean {
    const isInvalid = status === 400 || status === 422;
    // llama.cpp reports what its template or its grammar cannot take as a 500.
    if (!isInvalid && status !== 500) return false;
    if (isInvalid && (this.#adaptFields(request, refusal) || this.#adaptHistory(request, refusal)))
      return true;
    if (!this.alternates && /system (message|role)|role 'system'|must alternate/i.test(refusal)) {
      this.alternates = true;
      return true;
    }
    // Servers word this refusal in too many ways to match.
    if (this.sendsSchema(request) && (isInvalid || /response_format|schema|grammar/i.test(refusal))) {
      this.#takesSchema = 'never';
      return true;
    }
    return false;
  }

  #adaptFields({ model }: ModelRequest, refusal: string): boolean {
    // A refusal that names only `max_tokens` is about its value. Swapping could lose the limit silently.
    const namesTokenLimit = model.maxOutputTokens !== undefined && refusal.includes('max_completion_tokens');
    if (namesTokenLimit && !this.#swappedTokenLimitField) {
      this.#swappedTokenLimitField = true;
      this.tokenLimitField = this.tokenLimitField === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens';
    } else if (this.asksForUsage && refusal.includes('stream_options')) {
      this.asksForUsage = false;
    } else {
      return false;
    }
    return true;
  }

  #adaptHistory({ messages }: ModelRequest, refusal: string): boolean {
    if (!messages.some((message) => 'toolCalls' in message)) return false;
    if (!this.signsCalls && /missing a .?thought_signature/i.test(refusal)) {
      this.signsCalls = true;
    } else if (this.reasoning === 'returned' && /reasoning_(content|details)|signature/i.test(refusal)) {
      this.reasoning = /is missing|missing .?reasoning|passed back/i.test(refusal) ? 'demanded' : 'refused';
    } else if (this.validId !== MISTRAL_ID && /tool.?(call|use)s?(\[\d+\])?.id\b/i.test(refusal)) {
      this.validId = MISTRAL_ID;
    } else {
      return false;
    }
    return true;
  }
}
