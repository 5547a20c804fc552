import { EventSourceParserStream } from 'eventsource-parser/stream';
import supertest from 'supertest';
import { checkAnswer } from './openapi.ts';

export interface StreamedEvent {
  id: number;
  type: string;
  data: any;
}

/** Iterate over it, or use its methods; each goes on from the last event read. Disposing disconnects. */
export interface EventStream extends AsyncIterable<StreamedEvent>, AsyncDisposable {
  /** Every event read so far. */
  seen: StreamedEvent[];
  /** Reads up to the next event of this type, or that passes this test. Throws if the stream ends first. */
  until(wanted: string | ((event: StreamedEvent) => boolean)): Promise<StreamedEvent>;
  /** Reads to the end, and returns `seen`. */
  all(): Promise<StreamedEvent[]>;
}

/** Every answer is checked against the OpenAPI document. Each method gives a supertest request, so `.set()`, `.query()` and `.expect()` chain on. */
export interface Caller {
  key: string | undefined;
  get(path: string): supertest.Test;
  post(path: string, body?: object | string): supertest.Test;
  put(path: string, body?: object | string): supertest.Test;
  patch(path: string, body?: object | string): supertest.Test;
  delete(path: string): supertest.Test;
  /** Opens a Run's server-sent events. */
  events(runId: string, options?: { lastEventId?: number }): Promise<EventStream>;
}

/** The JSON values in a body. A test that brings its own parser leaves no text. */
function valuesIn(type: string, text: string | undefined): unknown[] {
  if (text === undefined || type === 'text/event-stream') return [];
  return (type === 'application/x-ndjson' ? text.split('\n').slice(0, -1) : [text]).map((json) =>
    JSON.parse(json),
  );
}

/** `url` may be a function, for a server that moves. Without `key` the caller is anonymous. */
export function caller(
  url: string | (() => string),
  key?: string,
  headers: Record<string, string> = {},
): Caller {
  const base = typeof url === 'string' ? () => url : url;
  const all = { ...(key === undefined ? {} : { authorization: `Bearer ${key}` }), ...headers };
  const method =
    (name: 'get' | 'post' | 'put' | 'patch' | 'delete') =>
    (path: string, body?: object | string): supertest.Test => {
      const request = supertest(base())[name](path).set(all);
      request.expect(({ status, type, text }) =>
        checkAnswer(name, request.url, { status, type, values: () => valuesIn(type, text) }),
      );
      return body === undefined ? request : request.type('json').send(body);
    };
  return {
    key,
    get: method('get'),
    post: method('post'),
    put: method('put'),
    patch: method('patch'),
    delete: method('delete'),
    events: (runId, { lastEventId } = {}) =>
      readEvents(`${base()}/v1/runs/${runId}/events`, {
        ...all,
        ...(lastEventId === undefined ? {} : { 'last-event-id': String(lastEventId) }),
      }),
  };
}

/** Awaits a request and returns its body, or throws with the problem document if it was refused. */
export async function ok(request: supertest.Test): Promise<any> {
  const { status, body, text } = await request;
  if (status >= 300) throw new Error(`${request.method} ${request.url} answered ${status}: ${text}`);
  return body;
}

async function readEvents(url: string, headers: Record<string, string>): Promise<EventStream> {
  const response = await fetch(url, { headers });
  if (!response.ok) throw new Error(`GET ${url} answered ${response.status}: ${await response.text()}`);
  const reader = response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  const seen: StreamedEvent[] = [];

  async function* read(): AsyncGenerator<StreamedEvent> {
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      const event = { id: Number(next.value.id), type: next.value.event!, data: JSON.parse(next.value.data) };
      const values = () => [{ type: event.type, data: event.data }];
      checkAnswer('get', url, { status: response.status, type: 'text/event-stream', values });
      seen.push(event);
      yield event;
    }
  }
  return {
    seen,
    async until(wanted) {
      for await (const event of read()) {
        if (typeof wanted === 'string' ? event.type === wanted : wanted(event)) return event;
      }
      throw new Error(`The stream ended before ${String(wanted)}: ${JSON.stringify(seen.slice(-5))}`);
    },
    async all() {
      await Array.fromAsync(read());
      return seen;
    },
    [Symbol.asyncIterator]: read,
    [Symbol.asyncDispose]: async () => reader?.cancel().catch(() => {}),
  };
}
