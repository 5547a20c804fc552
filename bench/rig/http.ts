import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { Pool, type Dispatcher } from 'undici';

type Headers = Record<string, string>;

/** Keeps its connections to one server open, and opens as many as are needed at once. */
export class Http implements AsyncDisposable {
  readonly origin: string;
  readonly #pool: Pool;

  constructor(origin: string) {
    this.origin = origin;
    this.#pool = new Pool(origin, { headersTimeout: 90_000, bodyTimeout: 90_000 });
  }

  async json<Answer>(method: string, path: string, headers: Headers, body?: unknown): Promise<Answer> {
    return (await (await this.#send(method, path, headers, body)).json()) as Answer;
  }

  /** For a request whose answer is of no interest. */
  async call(method: string, path: string, headers: Headers, body?: unknown): Promise<void> {
    await (await this.#send(method, path, headers, body)).dump();
  }

  /** Reads server-sent events to their end. A body makes it a POST. */
  async events(
    path: string,
    headers: Headers,
    onEvent: (event: EventSourceMessage) => void,
    body?: unknown,
  ): Promise<void> {
    const parser = createParser({ onEvent });
    const decoder = new TextDecoder();
    for await (const bytes of await this.#send(body === undefined ? 'GET' : 'POST', path, headers, body))
      parser.feed(decoder.decode(bytes as Uint8Array, { stream: true }));
  }

  async #send(
    method: string,
    path: string,
    headers: Headers,
    body: unknown,
  ): Promise<Dispatcher.ResponseData['body']> {
    const content =
      body === undefined
        ? { headers }
        : { headers: { ...headers, 'content-type': 'application/json' }, body: JSON.stringify(body) };
    const answer = await this.#pool.request({ method, path, ...content });
    if (answer.statusCode < 300) return answer.body;
    throw new Error(`${method} ${path} answered ${answer.statusCode}: ${await answer.body.text()}`);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#pool.destroy();
  }
}
