import type { Egress } from '../egress/egress.ts';
import { exchange, type ResponseHeaders } from '../egress/exchange.ts';
import { MAX_RESPONSE_BYTES, ResponseTooLarge } from './failures.ts';

export interface Outgoing {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body: string | undefined;
  signal: AbortSignal;
  /** The request has a connection, so from here on the server may act on it. */
  onSend(): void;
  onTooLarge(error: ResponseTooLarge): void;
}

const BODILESS = new Set([204, 205, 304]);

function pairs(headers: ResponseHeaders): [string, string][] {
  return ['content-type', 'mcp-session-id'].flatMap((name) =>
    headers[name] === undefined ? [] : [[name, String(headers[name])]],
  );
}

/**
 * As much of `fetch` as the SDK's transport needs. The standard one cannot tell whether a failed
 * request was ever sent, gives up on a tool that is silent for five minutes, and costs more.
 */
export function boundedFetch(egress: Egress, outgoing: Outgoing): Promise<Response> {
  const { url, method, headers, body, signal } = outgoing;
  const head = Promise.withResolvers<Response>();
  let sink: ReadableStreamDefaultController<Uint8Array> | undefined;
  let bytes = 0;

  exchange(egress, {
    request: {
      origin: url.origin,
      path: url.pathname + url.search,
      method,
      headers,
      body,
      headersTimeout: 0,
      bodyTimeout: 0,
    },
    signal,
    onSend: () => outgoing.onSend(),
    explain: (error) => error,
    open(status, received) {
      const stream = BODILESS.has(status)
        ? null
        : new ReadableStream<Uint8Array>({
            start: (controller) => void (sink = controller),
            cancel: () => (sink = undefined),
          });
      head.resolve(new Response(stream, { status, headers: pairs(received) }));
      return {
        read(chunk) {
          bytes += chunk.length;
          if (bytes > MAX_RESPONSE_BYTES) throw new ResponseTooLarge();
          sink?.enqueue(chunk);
          return undefined;
        },
        end: () => sink?.close(),
      };
    },
  }).catch((error: unknown) => {
    if (error instanceof ResponseTooLarge) outgoing.onTooLarge(error);
    head.reject(error);
    sink?.error(error);
  });
  return head.promise;
}
