import { type BodyReader, type ResponseHeaders, wholeBody } from '../egress/exchange.ts';
import {
  type Model,
  type ModelAnswer,
  type ModelCall,
  type ModelRequest,
  TransientFailure,
} from '../models/model.ts';
import { answerReader } from './answer-reader.ts';
import { chatRequestBody, type Dialect, likelyDialect } from './chat-request.ts';
import { Completion } from './completion.ts';
import type { Endpoint } from './endpoint.ts';
import { MAX_ERROR_BYTES, responseFailure } from './server-error.ts';

/** The streaming Chat Completions protocol. */
export class ChatModel implements Model {
  readonly #endpoint: Endpoint;
  readonly #dialect: Dialect;
  #swappedTokenLimitField = false;

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
    this.#dialect = likelyDialect(endpoint.url);
  }

  async generate(request: ModelRequest, call: ModelCall): Promise<ModelAnswer> {
    const completion = new Completion();
    try {
      return await this.#endpoint.send('/chat/completions', chatRequestBody(request, this.#dialect), {
        signal: call.signal,
        open: (status, headers) =>
          status < 300
            ? answerReader(this.#endpoint, String(headers['content-type']), completion, call)
            : this.#refusalReader(request, status, headers),
      });
    } finally {
      if (completion.usage) call.onUsage(completion.usage);
    }
  }

  #refusalReader(request: ModelRequest, status: number, headers: ResponseHeaders): BodyReader<never> {
    return wholeBody(MAX_ERROR_BYTES, (body = '') => {
      const failure = responseFailure(this.#endpoint, status, headers, body);
      const adapted = (status === 400 || status === 422) && this.#adaptDialect(request, body);
      throw adapted ? new TransientFailure(failure.code, failure.message) : failure;
    });
  }

  /** Changes a field that the refusal names, each at most once. Says whether the next request will differ. */
  #adaptDialect(request: ModelRequest, refusal: string): boolean {
    const dialect = this.#dialect;
    // A refusal that names only `max_tokens` is about its value. Swapping could lose the limit silently.
    const namesTokenLimit =
      request.model.maxOutputTokens !== undefined && refusal.includes('max_completion_tokens');
    if (namesTokenLimit && !this.#swappedTokenLimitField) {
      this.#swappedTokenLimitField = true;
      dialect.tokenLimitField =
        dialect.tokenLimitField === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens';
      return true;
    }
    if (dialect.asksForUsage && refusal.includes('stream_options')) {
      dialect.asksForUsage = false;
      return true;
    }
    return false;
  }
}
