import type { Page, ProblemDocument } from '@ambit/contracts';
import { ConnectionError, RefusalError } from './errors.ts';
import { parseRetryAfterMs, pause, retryDelayMs } from './retry.ts';

export type ClientOptions = {
  /** Where the API is, without `/v1`. */
  url: string;
  /** The id of the Workspace to act in, for a JWT caller who belongs to several. */
  workspace?: string;
  /** How often a request that is safe to repeat is sent again. 3 when unset. */
  retries?: number;
  /** How long a server may keep a request unanswered, beyond any `waitSeconds`, or a stream silent. */
  timeoutMs?: number;
  /** How long a stream keeps trying to reconnect. */
  reconnectForMs?: number;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
} & (
  | { apiKey: string; token?: never }
  | {
      /** Gives a JWT. It is called before every attempt, so it can renew one that has expired. */
      token: () => string | Promise<string>;
      apiKey?: never;
    }
);

export interface CallOptions {
  signal?: AbortSignal;
}

export interface WriteOptions extends CallOptions {
  /** Write only if the ETag is still this one: a resource's `version`, or a Deployment's `generation`. */
  ifMatch?: number | string;
  /** Write only if nothing is there yet. */
  ifNoneMatch?: '*';
}

export interface WaitOptions extends CallOptions {
  /** Answer once the Run ends or waits for approval, or after this long. */
  waitSeconds?: number;
}

export interface SubmitOptions extends WaitOptions {
  /** A random one when unset. Give your own to make a request safe across restarts of your program. */
  idempotencyKey?: string;
}

export interface Call extends WriteOptions, SubmitOptions {
  query?: object;
  body?: object;
  lastEventId?: number;
  /** For a POST that does the same however often it is sent. */
  isRepeatable?: boolean;
}

/** Await it for one page, or iterate over it for every item from that page on. */
export type Listing<Item> = Promise<Page<Item>> & AsyncIterable<Item>;

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** A tag for paths. A URL would resolve `.` and `..`, even encoded, and so name another route. */
export function path(parts: TemplateStringsArray, ...values: string[]): string {
  const segments = values.map((value) => {
    if (/^\.{0,2}$/.test(value)) throw new URIError(`"${value}" cannot be a name or an id.`);
    return encodeURIComponent(value);
  });
  return String.raw(parts, ...segments);
}

function given(fields: object): [string, string][] {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, String(value)]);
}

/** A conditional write that took effect would fail its own condition the second time. */
function isRepeatable(method: Method, call: Call): boolean {
  if (method === 'POST') return call.isRepeatable ?? call.idempotencyKey !== undefined;
  return call.ifMatch === undefined && call.ifNoneMatch === undefined;
}

/** Sends requests with web APIs only, so that it runs in Node and in a browser. */
export class Transport {
  readonly url: string;
  readonly timeoutMs: number;
  readonly reconnectForMs: number;
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    this.url = options.url.replace(/\/$/, '');
    this.timeoutMs = options.timeoutMs ?? 60_000;
    this.reconnectForMs = options.reconnectForMs ?? 30_000;
    this.#options = options;
  }

  async json<Answer>(method: Method, route: string, call: Call = {}): Promise<Answer> {
    const { retries = 3 } = this.#options;
    for (let failures = 0; ; failures += 1) {
      try {
        const response = await this.send(method, route, call);
        if (response.status === 204) return undefined as Answer;
        return (await response.json().catch((cause: unknown) => {
          throw new ConnectionError(`${this.url} did not answer with JSON.`, { cause });
        })) as Answer;
      } catch (error) {
        call.signal?.throwIfAborted();
        const wasTurnedAway = error instanceof RefusalError && error.status === 429;
        const delayMs = retryDelayMs(error, failures);
        if (delayMs === undefined || failures >= retries || !(wasTurnedAway || isRepeatable(method, call)))
          throw error;
        await pause(delayMs, call.signal);
      }
    }
  }

  list<Item>(route: string, query: object | undefined, options: CallOptions | undefined): Listing<Item> {
    const read = (from?: object): Promise<Page<Item>> =>
      this.json('GET', route, { ...options, query: { ...query, ...from } });
    const first = read();
    return Object.assign(first, {
      async *[Symbol.asyncIterator](): AsyncGenerator<Item> {
        for (let page = await first; ; page = await read({ cursor: page.nextCursor })) {
          yield* page.data;
          if (page.nextCursor === null) return;
        }
      },
    });
  }

  /** One attempt, up to the headers of a successful answer. */
  async send(method: Method, route: string, call: Call): Promise<Response> {
    const { apiKey, token, workspace, fetch: request = fetch } = this.#options;
    const { body, ifMatch, waitSeconds, signal } = call;
    const query = new URLSearchParams(given(call.query ?? {})).toString();
    const headers = given({
      authorization: `Bearer ${token ? await token() : apiKey}`,
      'ambit-workspace': workspace,
      'content-type': body && 'application/json',
      'idempotency-key': call.idempotencyKey,
      'if-match': typeof ifMatch === 'number' ? `"${ifMatch}"` : ifMatch,
      'if-none-match': call.ifNoneMatch,
      'last-event-id': call.lastEventId,
      prefer: waitSeconds === undefined ? undefined : `wait=${waitSeconds}`,
    });
    const init = { method, headers, body: body && JSON.stringify(body) };
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), this.timeoutMs + 1000 * (waitSeconds ?? 0));
    const response = await request(this.url + route + (query && `?${query}`), {
      ...init,
      signal: signal ? AbortSignal.any([signal, late.signal]) : late.signal,
    })
      .catch((error: Error) => {
        signal?.throwIfAborted();
        // Only the cause is quoted: fetch's own message can hold a header, and so the key.
        const cause = error.cause as (Error & { code?: string }) | undefined;
        const unsent = late.signal.aborted ? 'it did not answer in time' : 'the request could not be sent';
        throw new ConnectionError(`Cannot reach ${this.url}: ${cause?.code ?? cause?.message ?? unsent}.`, {
          cause,
        });
      })
      .finally(() => clearTimeout(timer));
    if (response.ok) return response;

    const isProblem = response.headers.get('content-type')?.startsWith('application/problem+json');
    const problem = await (isProblem ? response.json() : response.body?.cancel())?.catch(() => undefined);
    const retryAfterMs = parseRetryAfterMs(response.headers.get('retry-after'));
    throw new RefusalError(response.status, problem as ProblemDocument | undefined, retryAfterMs);
  }
}
