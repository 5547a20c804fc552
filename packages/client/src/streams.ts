import type { NumberedEvent } from '@ambit/contracts';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { ConnectionError } from './errors.ts';
import { pause, retryDelayMs } from './retry.ts';
import type { Call, CallOptions, Transport } from './transport.ts';

export interface FollowOptions extends CallOptions {
  /** Start after the event with this id. */
  after?: number;
}

/** The body as it arrives. The API sends heartbeats, so silence means a connection that died unannounced. */
async function* texts(http: Transport, response: Response, mediaType: string): AsyncGenerator<string> {
  if (response.body === null || !response.headers.get('content-type')?.startsWith(mediaType)) {
    await response.body?.cancel();
    throw new ConnectionError(`${http.url} did not answer with ${mediaType}.`);
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (;;) {
      // Releasing the lock fails the read that is waiting.
      const timer = setTimeout(() => reader.releaseLock(), http.timeoutMs);
      const { done, value } = await reader.read().finally(() => clearTimeout(timer));
      if (done) return;
      yield value;
    }
  } catch (cause) {
    throw new ConnectionError(`The stream from ${http.url} broke off.`, { cause });
  }
}

/** One attempt's signal, which closes the connection however the reader leaves. */
function attempt(outer: AbortSignal | undefined): { signal: AbortSignal; close: () => void } {
  const own = new AbortController();
  return { signal: outer ? AbortSignal.any([outer, own.signal]) : own.signal, close: () => own.abort() };
}

/** Yields each event once, up to `run.finished`. A dropped connection resumes after the last one seen. */
export async function* followEvents(
  http: Transport,
  route: string,
  options: FollowOptions = {},
): AsyncGenerator<NumberedEvent> {
  let lastEventId = options.after;
  let failures = 0;
  let giveUpAtMs: number | undefined;
  for (;;) {
    const { signal, close } = attempt(options.signal);
    let delayMs: number | undefined;
    try {
      const response = await http.send('GET', route, { signal, lastEventId });
      if (response.status === 204) return;
      const messages: EventSourceMessage[] = [];
      const parser = createParser({ onEvent: (message) => messages.push(message) });
      for await (const text of texts(http, response, 'text/event-stream')) {
        [failures, giveUpAtMs] = [0, undefined];
        parser.feed(text);
        for (const { id, event, data } of messages.splice(0)) {
          lastEventId = Number(id);
          yield { id: lastEventId, type: event, data: JSON.parse(data) } as NumberedEvent;
          if (event === 'run.finished') return;
        }
      }
      throw new ConnectionError(`The stream from ${http.url} ended before its Run.`);
    } catch (error) {
      options.signal?.throwIfAborted();
      giveUpAtMs ??= Date.now() + http.reconnectForMs;
      delayMs = retryDelayMs(error, failures++);
      if (delayMs === undefined || Date.now() >= giveUpAtMs) throw error;
    } finally {
      close();
    }
    await pause(delayMs, options.signal);
  }
}

/** Reads JSON Lines. It cannot resume, so a broken connection throws. */
export async function* readLines<Item>(http: Transport, route: string, call: Call): AsyncGenerator<Item> {
  const { signal, close } = attempt(call.signal);
  try {
    const response = await http.send('GET', route, { ...call, signal });
    let rest = '';
    for await (const text of texts(http, response, 'application/x-ndjson')) {
      const lines = text.split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop()!;
      for (const line of lines) yield JSON.parse(line) as Item;
    }
  } catch (error) {
    call.signal?.throwIfAborted();
    throw error;
  } finally {
    close();
  }
}
