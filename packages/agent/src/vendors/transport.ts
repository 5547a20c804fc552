import { type BodyReader, type ResponseHeaders, wholeBody } from '../egress/exchange.ts';
import { MAX_DOCUMENT_SIZE } from '../models/answer.ts';
import type { Endpoint } from '../models/endpoint.ts';
import { outputTooLarge } from '../models/model.ts';
import { MAX_ERROR_BYTES, responseFailure } from '../models/server-error.ts';
import { RunFailure } from '../run-failure.ts';

/** Given to a package in place of a missing key, so that it looks for no other. It is never sent. */
export const NO_KEY = 'ambit-has-no-key';

export interface Refusal {
  status: number;
  headers: ResponseHeaders;
  body: string;
}

/**
 * The `fetch` that a vendor's package gets for one call: one request, to the Provider's own origin,
 * through the egress guard. The packages wrap and reword errors, so the true one is kept here.
 */
export class Transport implements Disposable {
  failure: unknown;
  refusal: Refusal | undefined;
  /** How often the package asked. Google's asks again by itself to continue a long answer. */
  attempts = 0;
  readonly #endpoint: Endpoint;
  readonly #signal: AbortSignal;
  readonly #disposed = new AbortController();
  #unparsedBytes = 0;

  constructor(endpoint: Endpoint, signal: AbortSignal) {
    this.#endpoint = endpoint;
    this.#signal = AbortSignal.any([signal, this.#disposed.signal]);
  }

  readonly fetch: typeof globalThis.fetch = (url, init) =>
    new Promise((resolve, reject) => {
      if (++this.attempts > 1) throw new Error('A call makes one request.');
      const { pathname, search } = new URL(url instanceof Request ? url.url : url);
      const headers = [...new Headers(init?.headers)].filter(([, value]) => !value.endsWith(NO_KEY));
      const request = {
        path: pathname + search,
        headers: Object.fromEntries(headers),
        body: init?.body as string,
      };
      let sink: ReadableStreamDefaultController<Uint8Array> | undefined;

      const open = (status: number, responseHeaders: ResponseHeaders): BodyReader<true> => {
        if (status >= 300) return this.#refusalReader(status, responseHeaders);
        const contentType = String(responseHeaders['content-type']);
        if (!/event-?stream/i.test(contentType)) throw notAStream();
        const body = new ReadableStream<Uint8Array>({
          start: (controller) => void (sink = controller),
          cancel: () => (sink = undefined),
        });
        resolve(new Response(body, { headers: { 'content-type': contentType } }));
        return {
          read: (chunk) => {
            this.#unparsedBytes += chunk.length;
            if (this.#unparsedBytes > MAX_DOCUMENT_SIZE) throw outputTooLarge();
            sink?.enqueue(chunk);
            return undefined;
          },
          end: () => true,
        };
      };
      void this.#endpoint
        .send(request, { signal: this.#signal, open })
        .catch((error: unknown) => reject((this.failure = error)))
        // Closed even after a failure, so that the package gives up the usage that it has seen.
        .then(() => sink?.close());
    });

  /** The packages buffer an event of any size, so the bytes between two events are bounded here. */
  sawEvent(): void {
    this.#unparsedBytes = 0;
  }

  /** Drops the connection if the response is still open. */
  [Symbol.dispose](): void {
    this.#disposed.abort();
  }

  #refusalReader(status: number, headers: ResponseHeaders): BodyReader<never> {
    return wholeBody(MAX_ERROR_BYTES, (body = '') => {
      this.refusal = { status, headers, body };
      throw responseFailure(this.#endpoint, status, headers, body);
    });
  }
}

function notAStream(): RunFailure {
  return new RunFailure(
    'model_invalid_response',
    "The model server's answer is not an event stream. Check its baseUrl.",
  );
}
