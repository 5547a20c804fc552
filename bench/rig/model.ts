import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export const MODEL_NAME = 'mock';
export const INSTANT_TOKENS = 20;

export function newPrompt(): string {
  return randomUUID();
}

/** An answer starts with its prompt, so a result that reaches the wrong Run fails the check. */
function token(prompt: string, index: number): string {
  return index === 0 ? prompt : ` word${index}`;
}

export function checkAnswer(prompt: string, tokens: number, answer: string | undefined): void {
  let expected = '';
  for (let index = 0; index < tokens; index++) expected += token(prompt, index);
  if (answer !== expected) throw new Error(`Expected "${expected}", got ${JSON.stringify(answer)}.`);
}

function deltaEvent(content: string): string {
  return `data: {"object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":${JSON.stringify(content)}},"finish_reason":null}]}\n\n`;
}

/** One streamed call, seen from the model's side. */
export class ModelCall {
  readonly prompt: string;
  readonly messageCount: number;
  /** The first token. */
  opening: string;
  sentTokens = 0;
  readonly #response: ServerResponse;

  constructor(messages: { content: string }[], response: ServerResponse) {
    this.prompt = messages.at(-1)!.content;
    this.opening = this.prompt;
    this.messageCount = messages.length;
    this.#response = response.writeHead(200, { 'content-type': 'text/event-stream' });
  }

  send(tokens = 1): void {
    this.#response.write(this.#next(tokens));
  }

  /** Sends a token now and then one every `gapMs`, until the call is over or has had `tokens`. */
  pace(gapMs: number, tokens = Infinity): void {
    const step = (): void => {
      if (this.#response.writableEnded) return;
      if (this.sentTokens + 1 < tokens) this.send();
      else this.finish(1);
    };
    const timer = setInterval(step, gapMs);
    this.onClose(() => clearInterval(timer));
    step();
  }

  finish(lastTokens = 0): void {
    this.#response.end(
      this.#next(lastTokens) +
        'data: {"choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}\n\n' +
        `data: {"choices":[],"usage":{"prompt_tokens":12,"completion_tokens":${this.sentTokens}}}\n\n` +
        'data: [DONE]\n\n',
    );
  }

  callTool(name: string): void {
    const delta = { tool_calls: [{ index: 0, id: 'call', function: { name, arguments: '{}' } }] };
    const chunk = {
      choices: [{ index: 0, delta, finish_reason: 'tool_calls' }],
      usage: { prompt_tokens: 12, completion_tokens: 8 },
    };
    this.#response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
  }

  onClose(listener: () => void): void {
    this.#response.once('close', listener);
  }

  #next(tokens: number): string {
    let events = '';
    for (let left = tokens; left > 0; left--) events += deltaEvent(token(this.opening, this.sentTokens++));
    return events;
  }
}

export interface Model extends AsyncDisposable {
  origin: string;
  /** Answers each call. At first it sends `INSTANT_TOKENS` at once. */
  script: (call: ModelCall) => void;
}

/**
 * An OpenAI-compatible server in the load generator's process, so that both read one clock. Unlike the
 * tests' model server it remembers nothing, and so costs the same at the millionth call.
 */
export async function startModel(): Promise<Model> {
  const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
    if (request.method === 'GET') {
      response.writeHead(200, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ object: 'list', data: [{ id: MODEL_NAME, object: 'model' }] }));
      return;
    }
    let body = '';
    request.setEncoding('utf8').on('data', (text: string) => (body += text));
    request.on('end', () => {
      const { messages } = JSON.parse(body) as { messages: { content: string }[] };
      model.script(new ModelCall(messages, response));
    });
  });
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
  const model: Model = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    script: (call) => call.finish(INSTANT_TOKENS),
    async [Symbol.asyncDispose]() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return model;
}
