import type { Dispatcher } from 'undici';
import type { Egress } from './egress.ts';

/** How long a server has to end a response whose reader is done, before its connection is dropped. */
const DRAIN_MS = 1000;

export type ResponseHeaders = Record<string, string | string[] | undefined>;

/** Turns a response body into a result. Either method may throw, which drops the connection. */
export interface BodyReader<Result> {
  /** Returns the result as soon as it is known, and undefined until then. */
  read(chunk: Buffer): Result | undefined;
  end(): Result;
}

export interface Exchange<Result> {
  request: Dispatcher.DispatchOptions;
  signal: AbortSignal;
  /** The request has a connection and is about to be written. */
  onSend?: () => void;
  open: (status: number, headers: ResponseHeaders) => BodyReader<Result>;
  /** Names a failure to connect, send or receive. */
  explain: (error: Error) => Error;
}

/**
 * Makes one HTTP request, handing the body to a reader straight from the socket: a stream and a promise
 * for each chunk would cost more than parsing it. An abort rejects with the signal's reason.
 */
export function exchange<Result>(
  egress: Egress,
  { request, signal, onSend, open, explain }: Exchange<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    let controller: Dispatcher.DispatchController | undefined;
    let reader: BodyReader<Result> | undefined;
    let drainTimer: NodeJS.Timeout | undefined;
    let settled = false;

    function settle(): void {
      settled = true;
      signal.removeEventListener('abort', onAbort);
    }
    function succeed(result: Result): void {
      settle();
      resolve(result);
    }
    function fail(reason: unknown): void {
      settle();
      reject(reason);
      drop();
    }
    function drop(): void {
      controller?.abort(new Error('The response is no longer wanted'));
    }
    function onAbort(): void {
      fail(signal.reason);
    }
    function guarded(step: () => void): void {
      if (settled) return;
      try {
        step();
      } catch (error) {
        fail(error);
      }
    }

    signal.addEventListener('abort', onAbort);
    egress.dispatcher.dispatch(request, {
      onRequestStart(started) {
        controller = started;
        // Aborted while connecting: nothing has been sent yet, and nothing will be.
        if (settled) drop();
        else onSend?.();
      },
      onResponseStart(_, status, headers) {
        if (status >= 200) guarded(() => (reader = open(status, headers)));
      },
      onResponseData(_, chunk) {
        guarded(() => {
          const result = reader?.read(chunk);
          if (result === undefined) return;
          succeed(result);
          // Letting the response end keeps the connection for the next call.
          drainTimer = setTimeout(drop, DRAIN_MS).unref();
        });
      },
      onResponseEnd() {
        clearTimeout(drainTimer);
        controller = undefined;
        guarded(() => reader && succeed(reader.end()));
      },
      onResponseError(_, error) {
        clearTimeout(drainTimer);
        controller = undefined;
        if (!settled) fail(explain(error));
      },
    });
  });
}

/** Reads a whole body as text. `finish` gets undefined as soon as the body passes `maxBytes`. */
export function wholeBody<Result>(
  maxBytes: number,
  finish: (text: string | undefined) => Result,
): BodyReader<Result> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  return {
    read(chunk) {
      bytes += chunk.length;
      if (bytes > maxBytes) return finish(undefined);
      chunks.push(chunk);
      return undefined;
    },
    end: () => finish(new TextDecoder().decode(Buffer.concat(chunks))),
  };
}
