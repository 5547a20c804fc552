import { type BodyReader, type ResponseHeaders, wholeBody } from '../egress/exchange.ts';
import type { Endpoint } from '../models/endpoint.ts';
import {
  type Model,
  type ModelAnswer,
  type ModelCall,
  type ModelRequest,
  TransientFailure,
} from '../models/model.ts';
import { MAX_ERROR_BYTES, responseFailure } from '../models/server-error.ts';
import { sourceOf } from '../models/vendor-data.ts';
import { answerReader } from './answer-reader.ts';
import { chatRequestBody } from './chat-request.ts';
import { Completion } from './completion.ts';
import { Dialect } from './dialect.ts';

/** The streaming Chat Completions protocol. */
export class ChatModel implements Model {
  readonly #endpoint: Endpoint;
  readonly #dialect: Dialect;

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
    this.#dialect = new Dialect(endpoint.url);
  }

  async generate(request: ModelRequest, call: ModelCall): Promise<ModelAnswer> {
    const endpoint = this.#endpoint;
    const source = sourceOf('openai-compatible', endpoint, request.model.name);
    const completion = new Completion(source, Boolean(request.tools?.length));
    const outgoing = {
      path: endpoint.pathTo('/chat/completions'),
      headers: { 'content-type': 'application/json', ...endpoint.keyHeader('authorization', 'Bearer ') },
      body: chatRequestBody(request, this.#dialect, source),
    };
    try {
      return await endpoint.send(outgoing, {
        signal: call.signal,
        open: (status, headers) =>
          status < 300
            ? answerReader(endpoint, String(headers['content-type']), completion, call)
            : this.#refusalReader(request, status, headers),
      });
    } finally {
      call.onStreamed?.(completion.streamedChars);
      if (completion.usage) call.onUsage(completion.usage);
    }
  }

  #refusalReader(request: ModelRequest, status: number, headers: ResponseHeaders): BodyReader<never> {
    return wholeBody(MAX_ERROR_BYTES, (body = '') => {
      const failure = responseFailure(this.#endpoint, status, headers, body);
      throw this.#dialect.adapt(request, status, body)
        ? new TransientFailure(failure.code, failure.message)
        : failure;
    });
  }
}
