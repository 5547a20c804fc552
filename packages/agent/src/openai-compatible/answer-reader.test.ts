import { LIMITS } from '@ambit/contracts';
import * as fc from 'fast-check';
import { Egress } from '../egress/egress.ts';
import { TransientFailure } from '../models/model.ts';
import { answerReader } from './answer-reader.ts';
import { Completion } from './completion.ts';
import { Endpoint } from '../models/endpoint.ts';

const endpoint = new Endpoint({ baseUrl: 'http://unused.invalid' }, ['sk-key'], new Egress([]));

const event = (value: unknown) => `data: ${JSON.stringify(value)}\n\n`;
const delta = (fields: object) => event({ choices: [{ delta: fields }] });
const text = (content: unknown) => delta({ content });
const finish = (reason = 'stop') => event({ choices: [{ delta: {}, finish_reason: reason }] });
const usage = (input: number, output: number, total?: number) =>
  event({ choices: [], usage: { prompt_tokens: input, completion_tokens: output, total_tokens: total } });
const call = (place: object, name: string | undefined, json: unknown) =>
  delta({ tool_calls: [{ ...place, function: { name, arguments: json } }] });
const DONE = 'data: [DONE]\n\n';

function read(events: string[], { chunkBytes = 65_536, contentType = 'text/event-stream' } = {}) {
  const completion = new Completion('source', false);
  const pieces: string[] = [];
  const reader = answerReader(endpoint, contentType, completion, {
    signal: new AbortController().signal,
    onText: (piece) => pieces.push(piece),
    onUsage() {},
  });
  const bytes = Buffer.from(events.join(''));
  try {
    let answer;
    for (let at = 0; at < bytes.length && !answer; at += chunkBytes) {
      answer = reader.read(bytes.subarray(at, at + chunkBytes));
    }
    return { answer: answer ?? reader.end(), pieces, usage: completion.usage };
  } catch (error: any) {
    const failure = {
      code: error.code,
      message: error.message,
      transient: error instanceof TransientFailure,
    };
    return { failure, pieces, usage: completion.usage };
  }
}

describe.each([1, 65_536])('in chunks of %d bytes', (chunkBytes) => {
  test.each(
    Object.entries({
      'empty choices and a choice with no delta (Azure)': [
        event({ choices: [], prompt_filter_results: [], usage: null }),
        text('Hi'),
        finish(),
        event({ choices: [{ finish_reason: null, content_filter_offsets: {} }] }),
        DONE,
      ],
      'comments (OpenRouter), pings and empty events': [
        ': OPENROUTER PROCESSING\n\nevent: ping\ndata: alive\n\ndata:\n\n',
        text('Hi'),
        finish(),
        DONE,
      ],
      'text on the finishing chunk (vLLM)': [
        event({ choices: [{ delta: { content: 'Hi' }, finish_reason: 'stop' }] }),
        DONE,
      ],
      'no finish reason (vLLM)': [text('Hi'), DONE],
      'no [DONE] and no last blank line': [text('Hi'), finish().trimEnd()],
      'CRLF and a byte order mark': ['\uFEFF', text('Hi'), finish(), DONE].map((line) =>
        line.replaceAll('\n', '\r\n'),
      ),
      'reasoning and null content': [
        delta({ reasoning_content: 'Hm', content: null }),
        text('Hi'),
        finish('eos'),
        DONE,
      ],
      'content in parts': [
        text([
          { type: 'thinking', text: 'Hm' },
          { type: 'text', text: 'Hi' },
        ]),
        finish(),
        DONE,
      ],
      'a refusal': [delta({ refusal: 'Hi' }), finish(), DONE],
      'events after [DONE]': [text('Hi'), finish(), DONE, text('More')],
    }),
  )('reads a stream with %s', (_, events) => {
    expect(read(events, { chunkBytes }).answer).toEqual({ text: 'Hi', toolCalls: [], finishReason: 'stop' });
  });

  test.each<[string, string[], string, boolean, string]>([
    [
      'an error object',
      [event({ error: { message: 'Busy', code: 502 } })],
      'model_unavailable',
      true,
      'Busy',
    ],
    ['an error string', [event({ error: 'Bad sk-key' })], 'model_unavailable', true, 'Bad [redacted]'],
    ['an error event', ['event: error\ndata: Busy\n\n'], 'model_unavailable', true, 'Busy'],
    [
      'a flat error',
      [event({ object: 'error', message: 'Long', code: 400 })],
      'model_rejected',
      false,
      'Long',
    ],
    [
      'an error field (llama.cpp)',
      ['error: {"code":400,"message":"Long"}\n\n'],
      'model_rejected',
      false,
      'Long',
    ],
    [
      'an overflow sent as 500 (llama.cpp)',
      [event({ error: { code: 500, type: 'exceed_context_size_error', message: 'Long' } })],
      'model_rejected',
      false,
      'Long',
    ],
    ['an aborted generation (vLLM)', [finish('abort')], 'model_unavailable', true, 'abort'],
    ['an error finish (OpenRouter)', [finish('error')], 'model_unavailable', true, 'error'],
    ['malformed JSON', ['data: {"choices\n\n', finish()], 'model_invalid_response', true, 'malformed'],
    [
      'half a tool call',
      [call({ id: 'a' }, 'f', '{"x":')],
      'model_unavailable',
      true,
      'before it was complete',
    ],
    [
      'a nameless tool call',
      [call({ id: 'a' }, undefined, '{}'), finish()],
      'model_invalid_response',
      true,
      'no name',
    ],
  ])('fails on %s, even when [DONE] follows', (_, events, code, transient, says) => {
    const { failure } = read([text('Hi'), ...events, DONE], { chunkBytes });
    expect(failure).toEqual({ code, transient, message: expect.stringContaining(says) });
  });
});

test('any text survives any split into deltas and network chunks', async () => {
  const unit = fc.constantFrom(
    '\0',
    '\ud83d',
    '\ude00',
    '😀',
    'é',
    '日',
    '\n',
    '\r',
    '\u2028',
    '\uFEFF',
    'error:',
    '[DONE]',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit })),
      fc.integer({ min: 1, max: 90 }),
      async (parts, chunkBytes) => {
        const { answer, pieces } = read([...parts.map(text), finish(), DONE], { chunkBytes });
        expect(answer?.text).toBe(parts.join(''));
        expect(pieces.join('')).toBe(parts.join(''));
      },
    ),
    { seed: 1 },
  );
});

test('a stream that ends at any byte before its finish reason fails, and may be retried', () => {
  const stream = [
    text('Hi'),
    call({ index: 0, id: 'a' }, 'f', '{"x":'),
    call({ index: 0 }, undefined, '1}'),
    finish(),
  ]
    .join('')
    .trimEnd();
  for (let length = 0; length < stream.length; length++) {
    expect(read([stream.slice(0, length)]).failure?.transient).toBe(true);
  }
  expect(read([stream]).answer?.toolCalls).toHaveLength(1);
});

test('[DONE] alone is not an answer', () => {
  expect(read([DONE]).failure?.code).toBe('model_unavailable');
});

test('one network chunk gives one piece of text', () => {
  expect(read([text('a'), text('b'), finish(), DONE]).pieces).toEqual(['ab']);
});

test.each(['length', 'content_filter'])(
  'an answer cut by %s says so and keeps no tool call',
  (finishReason) => {
    const { answer } = read([
      text('Hi'),
      call({ id: 'a' }, 'f', '{"x":'),
      finish(finishReason),
      finish(),
      DONE,
    ]);
    expect(answer).toEqual({ text: 'Hi', toolCalls: [], finishReason });
  },
);

test.each<[string, string[], number[] | undefined]>([
  ['after the finish', [finish(), usage(3, 4)], [3, 4]],
  ['after a broken finish', [finish('abort'), usage(3, 4)], [3, 4]],
  ['as running totals', [usage(3, 1), usage(3, 2), finish(), usage(3, 4), usage(0, 0)], [3, 4]],
  ['with thinking only in the total', [finish(), usage(3, 4, 17)], [3, 14]],
  ['as nonsense', [finish(), usage(-1, 1e18)], undefined],
])('usage reported %s', (_, events, tokens) => {
  expect(read([text('Hi'), ...events, DONE]).usage).toEqual(
    tokens && { inputTokens: tokens[0], outputTokens: tokens[1] },
  );
});

test.each(
  Object.entries({
    'interleaved by index': [
      call({ index: 0, id: 'a' }, 'f', ''),
      call({ index: 1, id: 'b' }, 'f', '{"x":'),
      call({ index: 0 }, undefined, '{"x":1}'),
      call({ index: 1, id: '' }, '', '2}'),
    ],
    'with no index (Gemini)': [
      call({ id: 'a' }, 'f', '{"x":'),
      call({}, undefined, '1}'),
      call({ id: 'b' }, 'f', '{"x":2}'),
    ],
    'with no index, interleaved by id': [
      call({ id: 'a' }, 'f', '{"x":'),
      call({ id: 'b' }, 'f', '{"x":2}'),
      call({ id: 'a' }, undefined, '1}'),
    ],
    'with no index and no id': [call({ id: '' }, 'f', '{"x":1}'), call({ id: '' }, 'f', '{"x":2}')],
    'all at index 0 (Ollama)': [
      call({ index: 0, id: 'a' }, 'f', '{"x":1}'),
      call({ index: 0, id: 'b' }, 'f', '{"x":2}'),
    ],
    'all at index 0 with no id': [call({ index: 0 }, 'f', '{"x":1}'), call({ index: 0 }, 'f', '{"x":2}')],
    'sharing an id': [
      call({ index: 0, id: 'a' }, 'f', '{"x":1}'),
      call({ index: 1, id: 'a' }, 'f', '{"x":2}'),
    ],
    'repeating the name': [
      call({ index: 0 }, 'f', '{"x":'),
      call({ index: 0 }, 'f', '1}'),
      call({ index: 1 }, 'f', '{"x":2}'),
    ],
    'with arguments as objects': [call({ id: 'a' }, 'f', { x: 1 }), call({ id: 'b' }, 'f', { x: 2 })],
  }),
)('tool calls %s', (_, events) => {
  const calls = read([...events, finish('stop'), DONE]).answer?.toolCalls ?? [];
  expect(calls.map((each) => each.name + each.arguments)).toEqual(['f{"x":1}', 'f{"x":2}']);
  expect(new Set(calls.map(({ id }) => id).filter(Boolean)).size).toBe(2);
});

test('a server that ignores `stream` is read as one document', () => {
  const body = {
    choices: [{ message: { content: 'Hé' } }],
    usage: { prompt_tokens: 3, completion_tokens: 4 },
  };
  expect(
    read([JSON.stringify(body)], { contentType: 'application/json; charset=utf-8', chunkBytes: 1 }),
  ).toEqual({
    answer: { text: 'Hé', toolCalls: [], finishReason: 'stop' },
    pieces: ['Hé'],
    usage: { inputTokens: 3, outputTokens: 4 },
  });
});

test.each([
  ['text/html', '<html>Sign in</html>'],
  ['application/json', '{"ok":true}'],
])('%s that is no completion fails for good', (contentType, body) => {
  expect(read([body], { contentType }).failure).toMatchObject({
    code: 'model_invalid_response',
    transient: false,
  });
});

test('an answer may reach the output limit but not pass it', () => {
  const full = text('x'.repeat(LIMITS.outputChars));
  expect(read([full, finish(), DONE]).answer?.text).toHaveLength(LIMITS.outputChars);
  expect(read([full, text('x'), finish(), DONE]).failure?.code).toBe('output_too_large');
  expect(read([full, call({ id: 'a' }, 'f', '{}'), finish(), DONE]).failure?.code).toBe('output_too_large');
});

test.each(['text/event-stream', 'application/json'])(
  'endless %s is not buffered without bound',
  (contentType) => {
    expect(read(['data: ', 'x'.repeat(25_000_000)], { contentType }).failure?.code).toBe('output_too_large');
  },
);
