// The streaming formats of Anthropic Messages, Gemini, Azure OpenAI Chat Completions and Bedrock Converse.
import { crc32 } from 'node:zlib';

/** Every scripted answer reports this much: 60 of the input came from a cache, and 5 of the output is thinking. */
export const VENDOR_USAGE = { inputTokens: 100, outputTokens: 20 };

export interface Turn {
  /** Sent as signed thinking, by the vendors that have it. */
  signature?: string;
  text?: string[];
  calls?: { id: string; name: string; input: object }[];
  cutShort?: boolean;
}

type Frame = string | Buffer;

export interface Wire {
  contentType: string;
  frames(turn: Turn): Frame[];
  /** How many frames at the end say that the answer is whole. */
  closingFrames: number;
  errorBody(message: string): object;
  /** An overload reported inside a 200 stream. */
  errorFrame(message: string): Frame;
}

const data = (value: object): string => `data: ${JSON.stringify(value)}\n\n`;
const named = (type: string, fields: object = {}): string => `event: ${type}\n${data({ type, ...fields })}`;
const halves = (input: object): string[] => [
  JSON.stringify(input).slice(0, 3),
  JSON.stringify(input).slice(3),
];

const anthropic: Wire = {
  contentType: 'text/event-stream',
  closingFrames: 1,
  frames({ signature, text = [], calls = [], cutShort }) {
    const blocks: [start: object, deltas: object[]][] = [];
    if (signature) {
      blocks.push([
        { type: 'thinking', thinking: '' },
        [
          { type: 'thinking_delta', thinking: 'Hmm.' },
          { type: 'signature_delta', signature },
        ],
      ]);
    }
    if (text.length > 0)
      blocks.push([{ type: 'text', text: '' }, text.map((piece) => ({ type: 'text_delta', text: piece }))]);
    for (const { id, name, input } of calls) {
      blocks.push([
        { type: 'tool_use', id, name, input: {} },
        halves(input).map((partial_json) => ({ type: 'input_json_delta', partial_json })),
      ]);
    }
    const usage = {
      input_tokens: 30,
      cache_creation_input_tokens: 10,
      cache_read_input_tokens: 60,
      output_tokens: 1,
    };
    const stop_reason = cutShort ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn';
    return [
      named('message_start', {
        message: { id: 'msg_1', type: 'message', role: 'assistant', content: [], usage },
      }),
      named('ping'),
      ...blocks.flatMap(([content_block, deltas], index) => [
        named('content_block_start', { index, content_block }),
        ...deltas.map((delta) => named('content_block_delta', { index, delta })),
        named('content_block_stop', { index }),
      ]),
      named('message_delta', { delta: { stop_reason, stop_sequence: null }, usage: { output_tokens: 20 } }),
      named('message_stop'),
    ];
  },
  errorBody: (message) => ({ type: 'error', error: { type: 'api_error', message } }),
  errorFrame: (message) => named('error', { error: { type: 'overloaded_error', message } }),
};

const google: Wire = {
  contentType: 'text/event-stream',
  closingFrames: 1,
  frames({ signature, text = [], calls = [], cutShort }) {
    const usageMetadata = {
      promptTokenCount: 100,
      cachedContentTokenCount: 60,
      candidatesTokenCount: 15,
      thoughtsTokenCount: 5,
      totalTokenCount: 120,
    };
    const event = (parts: object[], finishReason?: string): string =>
      data({ candidates: [{ content: { role: 'model', parts }, finishReason, index: 0 }], usageMetadata });
    return [
      ...text.map((piece) => event([{ text: piece }])),
      // The signature is on the first call, or else on an empty last part.
      ...calls.map(({ id, name, input }, index) =>
        event([
          { functionCall: { id, name, args: input }, thoughtSignature: index === 0 ? signature : undefined },
        ]),
      ),
      event(
        [{ text: '', thoughtSignature: calls.length > 0 ? undefined : signature }],
        cutShort ? 'MAX_TOKENS' : 'STOP',
      ),
    ];
  },
  errorBody: (message) => ({ error: { code: 503, message, status: 'UNAVAILABLE' } }),
  errorFrame: (message) => data(google.errorBody(message)),
};

const azure: Wire = {
  contentType: 'text/event-stream',
  closingFrames: 3,
  frames({ text = [], calls = [], cutShort }) {
    const event = (delta: object, finish_reason: string | null = null): string =>
      data({ id: 'chatcmpl-1', choices: [{ index: 0, delta, finish_reason }] });
    return [
      data({ id: '', choices: [], prompt_filter_results: [{ prompt_index: 0, content_filter_results: {} }] }),
      ...text.map((content) => event({ content })),
      ...calls.flatMap(({ id, name, input }, index) => [
        event({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] }),
        ...halves(input).map((piece) => event({ tool_calls: [{ index, function: { arguments: piece } }] })),
      ]),
      event({}, cutShort ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop'),
      data({
        choices: [],
        usage: {
          prompt_tokens: 100,
          completion_tokens: 20,
          prompt_tokens_details: { cached_tokens: 60 },
          completion_tokens_details: { reasoning_tokens: 5 },
        },
      }),
      'data: [DONE]\n\n',
    ];
  },
  errorBody: (message) => ({ error: { message, type: 'server_error', code: null } }),
  errorFrame: (message) => data(azure.errorBody(message)),
};

function uint(value: number, bytes: number): Buffer {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntBE(value, 0, bytes);
  return buffer;
}

const withChecksum = (...parts: Buffer[]): Buffer =>
  Buffer.concat([...parts, uint(crc32(Buffer.concat(parts)), 4)]);

/** One message of AWS's binary event stream: two lengths, string headers and a payload, with two checksums. */
function awsFrame(type: string, payload: object, kind = 'event'): Buffer {
  const STRING = 7;
  const headers = Buffer.concat(
    Object.entries({
      ':message-type': kind,
      [`:${kind}-type`]: type,
      ':content-type': 'application/json',
    }).flatMap(([name, value]) => [
      uint(name.length, 1),
      Buffer.from(name),
      uint(STRING, 1),
      uint(value.length, 2),
      Buffer.from(value),
    ]),
  );
  const body = Buffer.from(JSON.stringify(payload));
  return withChecksum(
    withChecksum(uint(16 + headers.length + body.length, 4), uint(headers.length, 4)),
    headers,
    body,
  );
}

const bedrock: Wire = {
  contentType: 'application/vnd.amazon.eventstream',
  closingFrames: 1,
  frames({ signature, text = [], calls = [], cutShort }) {
    const blocks: [start: object | undefined, deltas: object[]][] = [];
    if (signature)
      blocks.push([undefined, [{ reasoningContent: { text: 'Hmm.' } }, { reasoningContent: { signature } }]]);
    if (text.length > 0) blocks.push([undefined, text.map((piece) => ({ text: piece }))]);
    for (const { id, name, input } of calls) {
      blocks.push([
        { toolUse: { toolUseId: id, name } },
        halves(input).map((piece) => ({ toolUse: { input: piece } })),
      ]);
    }
    const usage = {
      inputTokens: 30,
      cacheWriteInputTokens: 10,
      cacheReadInputTokens: 60,
      outputTokens: 20,
      totalTokens: 120,
    };
    return [
      awsFrame('messageStart', { role: 'assistant' }),
      ...blocks.flatMap(([start, deltas], contentBlockIndex) => [
        ...(start ? [awsFrame('contentBlockStart', { contentBlockIndex, start })] : []),
        ...deltas.map((delta) => awsFrame('contentBlockDelta', { contentBlockIndex, delta })),
        awsFrame('contentBlockStop', { contentBlockIndex }),
      ]),
      awsFrame('messageStop', {
        stopReason: cutShort ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn',
      }),
      awsFrame('metadata', { usage, metrics: { latencyMs: 1 } }),
    ];
  },
  errorBody: (message) => ({ message }),
  errorFrame: (message) => awsFrame('throttlingException', { message }, 'exception'),
};

export const WIRES = { anthropic, google, 'azure-openai': azure, bedrock };
