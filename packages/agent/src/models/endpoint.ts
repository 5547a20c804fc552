import { type Egress, EgressRefused } from '../egress/egress.ts';
import { type Exchange, exchange } from '../egress/exchange.ts';
import { TransientFailure } from './model.ts';
import { RunFailure } from '../run-failure.ts';

const DEFAULT_IDLE_TIMEOUT_SECONDS = 120;

export interface ServerLocation {
  baseUrl: string;
  idleTimeoutSeconds?: number;
}

export interface Outgoing {
  /** From the root of the server, with any query. */
  path: string;
  headers: Record<string, string>;
  /** Posted when there is one. */
  body?: string;
}

/** One model server and the credentials for it. */
export class Endpoint {
  readonly url: URL;
  readonly #secrets: string[];
  readonly #idleTimeoutSeconds: number;
  readonly #egress: Egress;

  /** @param secrets The key, then whatever else must not be shown. */
  constructor(location: ServerLocation, secrets: readonly (string | undefined)[], egress: Egress) {
    this.url = new URL(location.baseUrl);
    // A key read from a file usually ends in a newline.
    this.#secrets = secrets.map((secret) => secret?.trim() ?? '').filter((secret) => secret !== '');
    this.#idleTimeoutSeconds = location.idleTimeoutSeconds ?? DEFAULT_IDLE_TIMEOUT_SECONDS;
    this.#egress = egress;
  }

  /** Throws when the Secret could not travel in a header. */
  key(): string | undefined {
    if (this.#secrets.some((secret) => /[^\x20-\x7e]/.test(secret))) {
      throw new RunFailure(
        'secret_unreadable',
        "The Provider's Secret is not an API key: it must be one line of ASCII.",
      );
    }
    return this.#secrets[0];
  }

  /** The header that carries the key, if there is a key. */
  keyHeader(name: string, prefix = ''): Record<string, string> {
    const key = this.key();
    return key === undefined ? {} : { [name]: prefix + key };
  }

  /** A path under the base URL. */
  pathTo(path: string): string {
    return this.url.pathname.replace(/\/$/, '') + path + this.url.search;
  }

  send<Result>(
    { path, headers, body }: Outgoing,
    { signal, open }: Pick<Exchange<Result>, 'signal' | 'open'>,
  ): Promise<Result> {
    const idleTimeoutMs = Math.ceil(this.#idleTimeoutSeconds * 1000);
    return exchange(this.#egress, {
      request: {
        origin: this.url.origin,
        path,
        method: body === undefined ? 'GET' : 'POST',
        headers: { 'user-agent': 'ambit', ...headers },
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
    return this.#secrets
      .flatMap((secret) => [
        ...new Set([secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)]),
      ])
      .reduce((rest, spelling) => rest.replaceAll(spelling, '[redacted]'), text);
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
