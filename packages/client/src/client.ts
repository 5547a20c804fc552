import type {
  Agent,
  AgentSpec,
  Deployment,
  NumberedEvent,
  Page,
  Provider,
  ProviderSpec,
  ProblemDocument,
  Run,
  RunQuery,
  RunRequest,
} from '@ambit/contracts';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { ConnectionError, RefusalError } from './errors.ts';

export interface ClientOptions {
  url: string;
  /** An API key or a JWT. */
  apiKey: string;
  /** How long `events` keeps trying to reconnect. */
  reconnectForMs?: number;
}

export type RunSubmission = Pick<RunRequest, 'agent' | 'input'> & Partial<RunRequest>;
export type RunFilter = Partial<RunQuery>;

interface Call {
  body?: object;
  headers?: Record<string, string>;
}

const RECONNECT_DELAY_MS = 250;

const segment = encodeURIComponent;

/** Uses web APIs only, so it runs in Node and in a browser. */
export class AmbitClient {
  readonly #url: string;
  readonly #apiKey: string;
  readonly #reconnectForMs: number;

  constructor({ url, apiKey, reconnectForMs = 30_000 }: ClientOptions) {
    this.#url = url.replace(/\/$/, '');
    this.#apiKey = apiKey;
    this.#reconnectForMs = reconnectForMs;
  }

  me(): Promise<{ principal: { id: string }; workspace: { id: string }; permissions: string[] }> {
    return this.#json('GET', '/v1/me');
  }

  putProvider(name: string, body: ProviderSpec): Promise<Provider> {
    return this.#json('PUT', `/v1/providers/${segment(name)}`, { body });
  }

  putAgent(name: string, body: AgentSpec): Promise<Agent> {
    return this.#json('PUT', `/v1/agents/${segment(name)}`, { body });
  }

  getDeployment(agent: string): Promise<Deployment> {
    return this.#json('GET', `/v1/agents/${segment(agent)}/deployment`);
  }

  /** With `waitSeconds`, answers once the Run has ended or that time has passed. */
  submitRun(body: RunSubmission, { waitSeconds }: { waitSeconds?: number } = {}): Promise<Run> {
    const headers = waitSeconds === undefined ? undefined : { prefer: `wait=${waitSeconds}` };
    return this.#json('POST', '/v1/runs', { body, headers });
  }

  getRun(id: string): Promise<Run> {
    return this.#json('GET', `/v1/runs/${segment(id)}`);
  }

  listRuns(filter: RunFilter = {}): Promise<Page<Run>> {
    const query = new URLSearchParams();
    for (const [name, value] of Object.entries(filter))
      if (value !== undefined) query.set(name, String(value));
    return this.#json('GET', `/v1/runs?${query.toString()}`);
  }

  cancelRun(id: string): Promise<Run> {
    return this.#json('POST', `/v1/runs/${segment(id)}/cancel`);
  }

  /** Yields each event once, up to `run.finished`. A dropped connection resumes after the last one seen. */
  async *events(runId: string): AsyncGenerator<NumberedEvent> {
    let lastId: number | undefined;
    let giveUpAt: number | undefined;
    for (;;) {
      try {
        const headers = lastId === undefined ? undefined : { 'last-event-id': String(lastId) };
        const response = await this.#send('GET', `/v1/runs/${segment(runId)}/events`, { headers });
        if (
          response.body === null ||
          !response.headers.get('content-type')?.startsWith('text/event-stream')
        ) {
          throw new ConnectionError(`${this.#url} did not answer with an event stream.`);
        }
        giveUpAt = undefined;
        const messages = response.body
          .pipeThrough(new TextDecoderStream())
          .pipeThrough(new EventSourceParserStream());
        for await (const { id, event, data } of messages) {
          lastId = Number(id);
          yield { id: lastId, type: event, data: JSON.parse(data) } as NumberedEvent;
          if (event === 'run.finished') return;
        }
      } catch (error) {
        giveUpAt ??= Date.now() + this.#reconnectForMs;
        const isLasting =
          error instanceof SyntaxError || (error instanceof RefusalError && error.status < 500);
        if (isLasting || Date.now() >= giveUpAt) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, RECONNECT_DELAY_MS));
    }
  }

  async #json<Answer>(method: string, path: string, call?: Call): Promise<Answer> {
    const response = await this.#send(method, path, call);
    try {
      return (await response.json()) as Answer;
    } catch (cause) {
      throw new ConnectionError(`${this.#url} did not answer with JSON.`, { cause });
    }
  }

  async #send(method: string, path: string, { body, headers }: Call = {}): Promise<Response> {
    const response = await fetch(this.#url + path, {
      method,
      headers: {
        authorization: `Bearer ${this.#apiKey}`,
        ...(body && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: body && JSON.stringify(body),
    }).catch((error: Error) => {
      // Only the cause is quoted: fetch's own message can hold a header, and so the key.
      const cause = error.cause as (Error & { code?: string }) | undefined;
      const reason = cause?.code ?? cause?.message ?? 'the request could not be sent';
      throw new ConnectionError(`Cannot reach ${this.#url}: ${reason}.`, { cause });
    });
    if (response.ok) return response;
    const isProblem = response.headers.get('content-type')?.startsWith('application/problem+json');
    if (isProblem) throw new RefusalError(response.status, (await response.json()) as ProblemDocument);
    await response.body?.cancel();
    throw new RefusalError(response.status, undefined);
  }
}
