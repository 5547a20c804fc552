import { setTimeout as sleep } from 'node:timers/promises';
import type { NumberedEvent } from '@ambit/contracts';
import { createParser } from 'eventsource-parser';
import { Agent, request, type Dispatcher } from 'undici';
import type { Evidence } from './evidence.ts';
import type { Seat } from './fleet.ts';

export interface Answer {
  status: number;
  body: any;
}

export interface Call {
  key: string;
  method?: string;
  path: string;
  body?: object;
  headers?: Record<string, string>;
}

const RETRY_MS = 200;
/** Longer than a long poll, and than the gap between a stream's heartbeats. */
const SILENCE_MS = 15_000;

/** Calls whichever API is up, and tries again as a careful user would. It gives up only when disposed. */
export class Client implements AsyncDisposable {
  readonly #apis: Seat[];
  readonly #evidence: Evidence;
  readonly #agent = new Agent({ headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS });
  #turn = 0;

  constructor(apis: Seat[], evidence: Evidence) {
    this.#apis = apis;
    this.#evidence = evidence;
  }

  send(call: Call): Promise<Answer> {
    return this.#persist(
      () => call,
      async ({ statusCode, body }) => ({
        status: statusCode,
        body: JSON.parse((await body.text()) || 'null'),
      }),
    );
  }

  async ok(call: Call): Promise<any> {
    const { status, body } = await this.send(call);
    if (status >= 300) throw new Error(`${call.path} answered ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  /** Appends a Run's events to `events` until the last, resuming as often as it takes. Hangs up once, after `hangUpAt`. */
  async follow(key: string, runId: string, events: NumberedEvent[], hangUpAt = Infinity): Promise<void> {
    const parser = createParser({
      onEvent: ({ id, event, data }) =>
        void events.push({ id: Number(id), type: event, data: JSON.parse(data) } as NumberedEvent),
    });
    const call = (): Call => ({
      key,
      path: `/v1/runs/${runId}/events`,
      headers: { 'last-event-id': String(events.at(-1)?.id ?? 0) },
    });
    let status = 200;
    while (status === 200 && events.at(-1)?.type !== 'run.finished') {
      status = await this.#persist(call, async ({ statusCode, body }) => {
        parser.reset();
        for await (const text of body.setEncoding('utf8')) {
          parser.feed(text);
          if (events.length < hangUpAt) continue;
          hangUpAt = Infinity;
          break;
        }
        return statusCode;
      });
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#agent.destroy();
  }

  async #persist<Result>(
    call: () => Call,
    read: (response: Dispatcher.ResponseData) => Promise<Result>,
  ): Promise<Result> {
    for (; ; await sleep(RETRY_MS)) {
      const { key, method = 'GET', path, body, headers } = call();
      const ready = this.#apis.filter((api) => api.url);
      try {
        const response = await request(ready[this.#turn++ % ready.length]!.url + path, {
          dispatcher: this.#agent,
          method,
          headers: {
            authorization: `Bearer ${key}`,
            ...(body && { 'content-type': 'application/json' }),
            ...headers,
          },
          body: JSON.stringify(body),
        });
        const { statusCode } = response;
        if (statusCode < 500 && statusCode !== 429) return await read(response);
        await response.body.dump();
        if (statusCode !== 503 && statusCode !== 429)
          this.#evidence.surprises.push(`${method} ${path} answered ${statusCode}`);
      } catch (error) {
        if ((error as { code?: string }).code === 'UND_ERR_DESTROYED') throw error;
      }
    }
  }
}
