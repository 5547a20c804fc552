import type { ProviderSpec } from '@ambit/contracts';
import { type Egress, EgressRefused } from '../egress/egress.ts';
import { type Exchange, exchange } from '../egress/exchange.ts';
import { TransientFailure } from '../models/model.ts';
import { RunFailure } from '../run-failure.ts';

const DEFAULT_IDLE_TIMEOUT_SECONDS = 120;

type Spec = Extract<ProviderSpec, { kind: 'openai-compatible' }>;

/** One OpenAI-compatible server and the key for it. */
export class Endpoint {
  readonly url: URL;
  readonly #key: string;
  readonly #idleTimeoutSeconds: number;
  readonly #egress: Egress;

  constructor(spec: Spec, secret: string | undefined, egress: Egress) {
    this.url = new URL(spec.baseUrl);
    // A key read from a file usually ends in a newline.
    this.#key = secret?.trim() ?? '';
    this.#idleTimeoutSeconds = spec.idleTimeoutSeconds ?? DEFAULT_IDLE_TIMEOUT_SECONDS;
    this.#egress = egress;
  }

  /** Posts the JSON body to a path under the base URL, or gets the path when there is no body. */
  async send<Result>(
    path: string,
    body: string | undefined,
    { signal, open }: Pick<Exchange<Result>, 'signal' | 'open'>,
  ): Promise<Result> {
    const { origin, pathname, search } = this.url;
    const idleTimeoutMs = Math.ceil(this.#idleTimeoutSeconds * 1000);
    return exchange(this.#egress, {
      request: {
        origin,
        path: pathname.replace(/\/$/, '') + path + search,
        method: body === undefined ? 'GET' : 'POST',
        headers: this.#headers(body !== undefined),
        body,
        headersTimeout: idleTimeoutMs,
        bodyTimeout: idleTimeoutMs,
      },
      signal,
      open,
      explain: (error) => this.#explain(error),
    });
  }

  /** Servers quote the key that they refuse, so all their text passes through here before it is shown. */
  redact(text: string): string {
    if (this.#key === '') return text;
    const spellings = new Set([
      this.#key,
      JSON.stringify(this.#key).slice(1, -1),
      encodeURIComponent(this.#key),
    ]);
    return [...spellings].reduce((rest, spelling) => rest.replaceAll(spelling, '[redacted]'), text);
  }

  #headers(hasBody: boolean): string[] {
    const headers = ['user-agent', 'ambit'];
    if (hasBody) headers.push('content-type', 'application/json');
    if (this.#key === '') return headers;
    if (/[^\x20-\x7e]/.test(this.#key)) {
      throw new RunFailure(
        'secret_unreadable',
        "The Provider's Secret is not an API key: it must be one line of ASCII.",
      );
    }
    headers.push('authorization', `Bearer ${this.#key}`);
    return headers;
  }

  #explain(error: NodeJS.ErrnoException): RunFailure {
    if (error instanceof EgressRefused) return new RunFailure('egress_refused', error.message);
    const server = `The model server at ${this.url.host}`;
    const unavailable = (what: string): RunFailure =>
      new TransientFailure('model_unavailable', `${server} ${what}.`);
    switch (error.code) {
      case 'UND_ERR_HEADERS_TIMEOUT':
      case 'UND_ERR_BODY_TIMEOUT':
        return unavailable(`was silent for ${this.#idleTimeoutSeconds} s, the Provider's idle timeout`);
      case 'UND_ERR_CONNECT_TIMEOUT':
        return unavailable('did not accept a connection in time');
      case 'UND_ERR_SOCKET':
      case 'UND_ERR_RES_CONTENT_LENGTH_MISMATCH':
      case 'ECONNRESET':
        return unavailable('closed the connection before its answer was complete');
      default:
        // The code names the cause. The message would add the addresses that the host resolved to.
        return unavailable(`could not be reached (${error.code ?? error.name})`);
    }
  }
}
