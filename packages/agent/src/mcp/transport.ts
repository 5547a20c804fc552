import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { Egress } from '../egress/egress.ts';
import { boundedFetch } from './bounded-fetch.ts';

export const CALL_ID_HEADER = 'idempotency-key';

/** A server can ask for replies, such as to pings, and each one takes a connection. */
const MOST_NOTICES = 128;

/** What the transport reads from its owner at each request. */
export interface Sender {
  url: URL;
  egress: Egress;
  token: string | undefined;
  /** Awaited before each request that sets up or resumes work. Those that only stop it need no authority. */
  checkAuthority(): Promise<void>;
}

/** One sending of one tool call. */
export class Flight {
  /** Whether the server may have received the call. */
  sent = false;
  lastEventId: string | undefined;
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;

  fail(reason: unknown): void {
    this.#controller.abort(reason);
  }
}

type Send = Parameters<StreamableHTTPClientTransport['send']>;

/**
 * The SDK's transport, taught to end a call whose stream ends, where it would wait for the timeout.
 * It has no auth provider and follows no redirect, which are the two ways it could send a call twice.
 */
export class Transport extends StreamableHTTPClientTransport {
  /** By call id. */
  readonly flights = new Map<string, Flight>();
  /** Notifications and replies that are on their way. */
  readonly notices = new Set<Promise<void>>();
  readonly #sender: Sender;

  constructor(sender: Sender) {
    super(sender.url, {
      fetch: (_, init) => this.#fetch(init as RequestInit),
      // Leaves redirects to the `fetch` above.
      redirectPolicy: 'follow',
    });
    this.#sender = sender;
  }

  override async send(message: Send[0], options?: Send[1]): Promise<void> {
    const flight = this.flights.get(options?.headers?.[CALL_ID_HEADER] ?? '');
    if (flight) {
      return super.send(message, {
        ...options,
        requestSignal: flight.signal,
        onresumptiontoken: (id) => (flight.lastEventId = id),
        // An answer that came last in the stream is still being validated.
        onRequestStreamEnd: () =>
          setImmediate(() => {
            if (this.flights.values().some((open) => open === flight)) {
              flight.fail(new Error('the connection ended before the answer'));
            }
          }),
      });
    }
    if ('method' in message && message.method !== 'notifications/cancelled') {
      await this.#sender.checkAuthority();
      return super.send(message, options);
    }
    if (this.notices.size >= MOST_NOTICES) return undefined;
    const notice = super.send(message, options);
    this.notices.add(notice);
    return notice.finally(() => this.notices.delete(notice));
  }

  async #fetch({ method = 'GET', headers: given, body, signal }: RequestInit): Promise<Response> {
    const headers = Object.fromEntries(given as Headers);
    let flight = this.flights.get(headers[CALL_ID_HEADER] ?? '');
    if (method === 'GET') {
      // A GET either resumes an answer's stream or waits for news, of which Ambit wants none.
      const resumed = headers['last-event-id'];
      if (resumed === undefined) return new Response(null, { status: 405 });
      flight = this.flights.values().find(({ lastEventId }) => lastEventId === resumed);
      await this.#sender.checkAuthority();
    }
    const { url, egress, token } = this.#sender;
    if (token !== undefined) headers.authorization = `Bearer ${token}`;
    return boundedFetch(egress, {
      url,
      method,
      headers,
      body: body as string | undefined,
      signal: signal as AbortSignal,
      onSend() {
        if (flight) flight.sent = true;
      },
      onTooLarge: (error) => flight?.fail(error),
    });
  }
}
