import { getEventListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { type AgentEvent, LIMITS, type Usage } from '@ambit/contracts';
import * as fc from 'fast-check';
import {
  answer,
  DEFAULT_ANSWER,
  DEFAULT_USAGE,
  type Handler,
  hold,
  type ModelServer,
  startModelServer,
} from '../../../tests/harness/model-server.ts';
import { type AgentTask, Egress, runAgent, RunFailure } from './index.ts';

const egress = new Egress(['127.0.0.1']);
let server: ModelServer;
beforeEach(async () => {
  server = await startModelServer();
});
afterEach(() => server[Symbol.asyncDispose]());
afterAll(() => egress.close());

type Options = Partial<AgentTask> & { settings?: object; spec?: object; secret?: string };

function start({ settings, spec, secret, ...task }: Options = {}) {
  const abort = new AbortController();
  const firstEvent = Promise.withResolvers<void>();
  const seen = { events: [] as AgentEvent[], usages: [] as Usage[], checks: 0 };
  const output = runAgent({
    agent: { instructions: 'Be brief.', model: { provider: 'p', name: 'test-model', ...settings } },
    runId: 'run',
    tools: [],
    history: [],
    steps: [],
    approvals: [],
    checkWorker() {},
    checkBudget: async () => {},
    record() {},
    storeSteps: async () => {},
    input: 'Hi',
    provider: { spec: { kind: 'openai-compatible', baseUrl: server.url, ...spec }, secret },
    egress,
    signal: abort.signal,
    checkAuthority: async () => {
      seen.checks++;
    },
    emit(event) {
      seen.events.push(event);
      firstEvent.resolve();
    },
    countUsage: (usage) => seen.usages.push(usage),
    ...task,
  });
  return Object.assign(seen, { output, abort, firstEvent: firstEvent.promise });
}

const transcript = (events: AgentEvent[]) =>
  events.map((event) => (event.type === 'output.delta' ? event.data.text : `<${event.type}>`)).join('');
const usageChunk = { choices: [], usage: { prompt_tokens: 1, completion_tokens: 2 } };

describe('an OpenAI-compatible Provider', () => {
  test('gets the instructions, input, settings and trimmed key, and its answer is streamed', async () => {
    const run = start({
      secret: 'sk-key\n',
      spec: { baseUrl: `${server.url}/?api-version=1` },
      settings: {
        temperature: 0,
        topP: 0.5,
        maxOutputTokens: 9,
        stop: ['x'],
        seed: 1,
        reasoningEffort: 'low',
      },
      input: [{ role: 'user', content: 'a\0\ud800' }],
    });
    expect(await run.output).toEqual({ text: DEFAULT_ANSWER, finishReason: 'stop' });
    expect(transcript(run.events)).toBe(DEFAULT_ANSWER);
    expect(run.usages).toEqual([DEFAULT_USAGE]);
    expect(getEventListeners(run.abort.signal, 'abort')).toEqual([]);
    const { path, headers, body } = await server.waitForRequest();
    expect([path, headers.authorization]).toEqual(['/v1/chat/completions?api-version=1', 'Bearer sk-key']);
    expect(body).toEqual({
      model: 'test-model',
      messages: [
        { role: 'system', content: 'Be brief.' },
        { role: 'user', content: 'a\0\ud800' },
      ],
      stream: true,
      stream_options: { include_usage: true },
      temperature: 0,
      top_p: 0.5,
      max_tokens: 9,
      stop: ['x'],
      seed: 1,
      reasoning_effort: 'low',
    });
  });

  test('keeps its connection from one Run to the next', async () => {
    for (let runs = 0; runs < 3; runs++) {
      await start().output;
      await setImmediate();
    }
    expect(new Set(server.requests.map((request) => request.remotePort)).size).toBe(1);
  });

  test('that stays open after [DONE] neither holds up the Run nor keeps the connection', async () => {
    server.respond((_, reply) => reply.text('Hi').raw('data: [DONE]\n\n'));
    expect((await start().output).text).toBe('Hi');
    await server.requests[0]?.whenClosed;
  });

  test('is sent the fields it asks for', async () => {
    server.respond(({ body }, reply) => {
      if (body.max_tokens) return reply.error(400, "Use 'max_completion_tokens' instead.");
      if (body.stream_options) return reply.send(422, { detail: [{ loc: ['body', 'stream_options'] }] });
      return reply.text('Hi').finish({ usage: null });
    });
    const run = start({ settings: { maxOutputTokens: 9 } });
    await run.output;
    expect(server.requests.map(({ body }) => body.max_completion_tokens)).toEqual([undefined, 9, 9]);
    expect([run.checks, run.usages.length]).toEqual([3, 1]);
  });
});

describe('retries', () => {
  test.each<[string, Handler]>([
    ['408', (_, reply) => reply.error(408)],
    ['429', (_, reply) => reply.error(429)],
    ['502', (_, reply) => reply.send(502, '<html>')],
    ['a dropped connection', (_, reply) => reply.cut()],
  ])('follow %s, each after a check of authority', async (_, failure) => {
    server.respond(failure, answer);
    const run = start();
    await run.output;
    expect([transcript(run.events), run.checks, server.requests.length]).toEqual([DEFAULT_ANSWER, 2, 2]);
  });

  test.each<[string, Handler]>([
    ['is cut', (_, reply) => reply.text('Lost').chunk(usageChunk).cut()],
    ['ends early', (_, reply) => reply.text('Lost').chunk(usageChunk).end()],
    ['goes silent', (_, reply) => reply.text('Lost').chunk(usageChunk)],
  ])('reset the text of a stream that %s, and count its usage', async (_, failure) => {
    server.respond(failure, answer);
    const run = start({ spec: { idleTimeoutSeconds: 1 } });
    expect((await run.output).text).toBe(DEFAULT_ANSWER);
    expect(transcript(run.events)).toBe(`Lost<output.reset>${DEFAULT_ANSWER}`);
    expect(run.usages).toEqual([{ inputTokens: 1, outputTokens: 2 }, DEFAULT_USAGE]);
  });

  test('wait as long as the server asks', async () => {
    server.respond((_, reply) => reply.error(429, 'Later', { 'retry-after': '1' }), answer);
    await start().output;
    const [first, second] = server.requests;
    expect(second!.receivedAt - first!.receivedAt).toBeGreaterThanOrEqual(999);
  });

  test('stop after five requests, naming the last cause', async () => {
    const busy: Handler = (_, reply) => reply.error(503);
    server.respond(busy, busy, busy, busy, hold);
    await expect(start({ spec: { idleTimeoutSeconds: 1 } }).output).rejects.toMatchObject({
      code: 'model_unavailable',
      message: expect.stringMatching(/5 requests.*silent for 1 s/),
    });
    expect(server.requests).toHaveLength(5);
  });
});

describe('lasting failures', () => {
  test.each<[string, string, Handler]>([
    ['model_rejected', '401: Bad key [redacted]', (_, reply) => reply.error(401, 'Bad key sk-"key')],
    ['model_rejected', '{"got":"[redacted]"}', (_, reply) => reply.send(403, { got: 'sk-"key' })],
    [
      'model_rejected',
      '400: max_tokens is too large',
      (_, reply) => reply.error(400, 'max_tokens is too large'),
    ],
    ['model_rejected', '400: Listed', (_, reply) => reply.send(400, [{ error: { message: 'Listed' } }])],
    ['model_rejected', '400: a b\uFFFD', (_, reply) => reply.error(400, `a\0b\ud800${'c'.repeat(5000)}`)],
    ['model_rejected', 'answered 400.', (_, reply) => reply.error(400, 'c'.repeat(1_000_000))],
    ['model_rejected', 'quota', (_, reply) => reply.send(429, { error: { code: 'insufficient_quota' } })],
    [
      'model_rejected',
      'redirect',
      (_, reply) => reply.send(307, '', { location: `${server.url}/chat/completions` }),
    ],
    ['model_unavailable', 'wait 3600 s', (_, reply) => reply.error(429, 'Later', { 'retry-after': '3600' })],
    ['output_too_large', 'limit', (_, reply) => reply.text('x'.repeat(LIMITS.outputChars), 'x')],
  ])('%s: %s', async (code, says, handler) => {
    server.respond(handler);
    const failure = await start({ secret: 'sk-"key', settings: { maxOutputTokens: 9 } }).output.catch(
      (error) => error,
    );
    expect(failure).toBeInstanceOf(RunFailure);
    expect(failure).toMatchObject({ code, message: expect.stringContaining(says) });
    expect(failure.message.length).toBeLessThanOrEqual(1000);
    expect(server.requests).toHaveLength(1);
    await server.requests[0]?.whenClosed;
  });

  test.each<[string, Options]>([
    ['egress_refused', { egress: new Egress([]) }],
    ['secret_unreadable', { secret: 'sk-key\r\nx-other: 1' }],
  ])('%s sends nothing', async (code, options) => {
    const run = start(options);
    await expect(run.output).rejects.toMatchObject({ code, message: expect.not.stringContaining('sk-key') });
    expect([run.checks, server.requests.length]).toEqual([1, 0]);
  });
});

describe('authority and aborts', () => {
  const reason = { why: 'revoked' };

  test.each([0, 1])('a denial after %d requests propagates, and no more are sent', async (allowed) => {
    server.respond((_, reply) => reply.error(500));
    const run = start({
      checkAuthority: () => (server.requests.length < allowed ? Promise.resolve() : Promise.reject(reason)),
    });
    await expect(run.output).rejects.toBe(reason);
    expect(server.requests).toHaveLength(allowed);
  });

  test('an abort mid-stream closes the connection and keeps the usage so far', async () => {
    server.respond((_, reply) => reply.chunk(usageChunk).text('Hi'));
    const run = start();
    await run.firstEvent;
    run.abort.abort(reason);
    await expect(run.output).rejects.toBe(reason);
    await server.requests[0]?.whenClosed;
    expect(run.usages).toHaveLength(1);
  });

  test('an abort while connecting sends no request', async () => {
    const run = start();
    for (let ticks = 0; ticks < 10; ticks++) await Promise.resolve();
    run.abort.abort(reason);
    await expect(run.output).rejects.toBe(reason);
    await start({ input: 'Later' }).output;
    expect(server.requests.map(({ body }) => body.messages[1].content)).toEqual(['Later']);
  });

  test('an abort ends the wait for a retry', async () => {
    server.respond((_, reply) => reply.error(429, 'Later', { 'retry-after': '200' }));
    const run = start();
    await (
      await server.waitForRequest()
    ).whenClosed;
    await setImmediate();
    await setImmediate();
    run.abort.abort(reason);
    await expect(run.output).rejects.toBe(reason);
  });
});

describe('the echo Provider', () => {
  const provider = { spec: { kind: 'echo' }, secret: undefined } as const;

  test('streams the last user message word by word', async () => {
    const input = [
      { role: 'user', content: 'First' },
      { role: 'user', content: 'Say it back' },
      { role: 'assistant', content: 'No' },
    ] as const;
    const run = start({ provider, input: [...input] });
    expect(await run.output).toEqual({ text: 'Say it back', finishReason: 'stop' });
    expect(run.events.map((event) => event.data)).toEqual([
      { text: 'Say ' },
      { text: 'it ' },
      { text: 'back' },
    ]);
    expect([run.checks, run.usages]).toEqual([1, [{ inputTokens: 7, outputTokens: 3 }]]);
  });

  test('repeats any text exactly', async () => {
    const unit = fc.constantFrom('a', ' ', '\n', '\0', '\ud800', '😀');
    await fc.assert(
      fc.asyncProperty(fc.string({ unit }), async (input) => {
        const run = start({ provider, input });
        expect([(await run.output).text, transcript(run.events)]).toEqual([input, input]);
      }),
      { seed: 1 },
    );
  });

  test('keeps to the output limit, and can be aborted', async () => {
    const tooLong = start({ provider, input: 'x'.repeat(LIMITS.outputChars + 1) });
    await expect(tooLong.output).rejects.toMatchObject({ code: 'output_too_large' });
    const run = start({ provider, input: 'x '.repeat(100_000) });
    await run.firstEvent;
    run.abort.abort('cancelled');
    await expect(run.output).rejects.toBe('cancelled');
  });
});
