import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export const DEFAULT_ANSWER = 'Hello from the model.';
export const DEFAULT_USAGE = { inputTokens: 12, outputTokens: 20 };

export interface SeenRequest {
  path: string;
  headers: IncomingHttpHeaders;
  /** The parsed JSON; undefined for a probe. */
  body: any;
  /** The same for requests that shared a connection. */
  remotePort: number | undefined;
  receivedAt: number;
  /** The answer is over: it was finished, or either side dropped the connection. */
  closed: boolean;
  closedAt: number | undefined;
  whenClosed: Promise<void>;
  /** For a test that drives a held request from outside the handler. */
  reply: Reply;
}

/** The connection stays open until the reply is ended, whether or not the handler has returned. */
export type Handler = (request: SeenRequest, reply: Reply) => unknown;

export class Reply {
  readonly #response: ServerResponse;
  #toolCalls = 0;

  constructor(response: ServerResponse) {
    this.#response = response;
  }

  /** Streams one chunk for each piece. */
  text(...pieces: string[]): this {
    for (const content of pieces) this.delta({ content });
    return this;
  }

  /** Streams a whole tool call, with its arguments split over two chunks. */
  toolCall(name: string, input: unknown, id = `call_${this.#toolCalls}`): this {
    const index = this.#toolCalls++;
    const json = JSON.stringify(input);
    const half = json.length >> 1;
    return this.delta({
      tool_calls: [{ index, id, type: 'function', function: { name, arguments: json.slice(0, half) } }],
    }).delta({ tool_calls: [{ index, function: { arguments: json.slice(half) } }] });
  }

  delta(delta: object): this {
    return this.chunk({
      object: 'chat.completion.chunk',
      choices: [{ index: 0, delta, finish_reason: null }],
    });
  }

  /** Streams any value as one event. */
  chunk(value: unknown): this {
    return this.raw(`data: ${JSON.stringify(value)}\n\n`);
  }

  /** Streams bytes as they are. `raw('')` sends only the headers. */
  raw(bytes: string | Uint8Array): this {
    if (!this.#response.headersSent) this.#response.writeHead(200, { 'content-type': 'text/event-stream' });
    this.#response.write(bytes);
    return this;
  }

  /** Ends the stream as OpenAI does: the finish reason, the usage (unless null), then `[DONE]`. */
  finish({
    reason = this.#toolCalls > 0 ? 'tool_calls' : 'stop',
    usage = DEFAULT_USAGE,
  }: { reason?: string; usage?: typeof DEFAULT_USAGE | null } = {}): void {
    this.chunk({ choices: [{ index: 0, delta: {}, finish_reason: reason }] });
    if (usage) {
      this.chunk({
        choices: [],
        usage: { prompt_tokens: usage.inputTokens, completion_tokens: usage.outputTokens },
      });
    }
    this.raw('data: [DONE]\n\n').end();
  }

  /** Ends the HTTP response cleanly, whatever has been streamed. */
  end(): void {
    this.#response.end();
  }

  /** Drops the connection once everything written so far has left. */
  cut(): void {
    // Node holds back what was written until the end of this turn.
    setImmediate(() => this.#response.socket?.end());
  }

  /** Answers with an error in OpenAI's shape. */
  error(status: number, message = `Scripted error ${status}`, headers: Record<string, string> = {}): void {
    this.send(status, { error: { message } }, headers);
  }

  /** Answers in one piece: a string as it is, anything else as JSON. */
  send(status: number, body: unknown, headers: Record<string, string> = {}): void {
    this.#response.writeHead(status, { 'content-type': 'application/json', ...headers });
    this.#response.end(typeof body === 'string' ? body : JSON.stringify(body));
  }
}

export interface ModelServer extends AsyncDisposable {
  /** A Provider's `baseUrl`. Ends in `/v1`. */
  url: string;
  /** The chat requests seen so far. */
  requests: SeenRequest[];
  /** The model-list requests seen so far. */
  probes: SeenRequest[];
  /** Scripts chat requests: each handler in turn, and the last from then on. None restores the default. */
  respond(...handlers: Handler[]): void;
  /** Sets the model list, or scripts it: `(_, reply) => reply.error(500)` fails and `() => {}` hangs. */
  listModels(models: string[] | Handler): void;
  /** Resolves with the first chat request that matches, past or future. */
  waitForRequest(matches?: (request: SeenRequest, index: number) => boolean): Promise<SeenRequest>;
}

export const answer: Handler = (_, reply) => reply.text(...DEFAULT_ANSWER.split(/(?= )/)).finish();
export const hold: Handler = () => {};

/** A scriptable OpenAI-compatible server on loopback. It lists `test-model` unless told otherwise. */
export async function startModelServer(options: { models?: string[] | Handler } = {}): Promise<ModelServer> {
  const requests: SeenRequest[] = [];
  const probes: SeenRequest[] = [];
  let script = [answer];
  let models = options.models ?? ['test-model'];
  let arrival = Promise.withResolvers<void>();

  function dispatch(request: SeenRequest): unknown {
    const { reply } = request;
    const path = request.path.split('?')[0];
    if (path === '/v1/models') {
      probes.push(request);
      if (!Array.isArray(models)) return models(request, reply);
      return reply.send(200, { object: 'list', data: models.map((id) => ({ id, object: 'model' })) });
    }
    if (path !== '/v1/chat/completions') return reply.error(404, 'Not found');
    requests.push(request);
    arrival.resolve();
    arrival = Promise.withResolvers();
    const handler = script.length > 1 ? script.shift() : script[0];
    return handler?.(request, reply);
  }

  const server = createServer({ keepAliveTimeout: 60_000 }, (incoming, response) => {
    const closed = Promise.withResolvers<void>();
    const request: SeenRequest = {
      path: incoming.url ?? '',
      headers: incoming.headers,
      body: undefined,
      remotePort: incoming.socket.remotePort,
      receivedAt: Date.now(),
      closed: false,
      closedAt: undefined,
      whenClosed: closed.promise,
      reply: new Reply(response),
    };
    response.on('close', () => {
      request.closed = true;
      request.closedAt = Date.now();
      closed.resolve();
    });
    // A handler that throws is left unhandled, so that it fails the test.
    void text(incoming).then(
      (body) => dispatch(Object.assign(request, { body: body ? JSON.parse(body) : undefined })),
      () => response.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    probes,
    respond(...handlers) {
      script = handlers.length > 0 ? handlers : [answer];
    },
    listModels(next) {
      models = next;
    },
    async waitForRequest(matches = () => true) {
      for (;;) {
        const found = requests.find(matches);
        if (found) return found;
        await arrival.promise;
      }
    },
    async [Symbol.asyncDispose]() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
