import { startModelServer } from '../../../../tests/harness/model-server.ts';
import { Egress } from '../egress/egress.ts';
import { type ModelMessage, type ModelRequest, TransientFailure } from '../models/model.ts';
import { openModel } from '../providers.ts';
import { Dialect } from './dialect.ts';

const server = await startModelServer();
const egress = new Egress(['127.0.0.1']);
afterAll(() => Promise.all([egress.close(), server[Symbol.asyncDispose]()]));
beforeEach(() => server.respond());

const tools = [{ name: 'add', inputSchema: { type: 'object' } }];
const outputSchema = { type: 'object' };
const sent = () => server.requests.at(-1)?.body;

function open(name = 'm') {
  const model = openModel(
    { spec: { kind: 'openai-compatible', baseUrl: server.url }, secret: undefined },
    egress,
  );
  const call = { signal: new AbortController().signal, onText() {}, onUsage() {} };
  return (request: Partial<ModelRequest>) =>
    model.generate({ model: { provider: 'p', name }, messages: [], ...request }, call);
}

test.each([
  ['https://api.openai.com/v1', 'max_completion_tokens', true],
  ['https://acme.openai.azure.com/openai/v1', 'max_completion_tokens', true],
  ['http://localhost:11434/v1', 'max_tokens', false],
])('%s is first sent %s, and a schema beside tools: %s', (url, field, withTools) => {
  const dialect = new Dialect(new URL(url));
  expect(dialect.tokenLimitField).toBe(field);
  expect(
    dialect.sendsSchema({ model: { provider: 'p', name: 'm' }, messages: [], tools, outputSchema }),
  ).toBe(withTools);
});

test('reasoning and signatures go back to the model that wrote them, and to no other', async () => {
  const extra_content = { google: { thought_signature: 'signed' } };
  const detail = { type: 'reasoning.text', index: 0 };
  const encrypted = { type: 'reasoning.encrypted', data: 'opaque' };
  server.respond((_, reply) =>
    reply
      .delta({ reasoning_content: 'Let ', reasoning_details: [{ ...detail, text: 'Let ' }] })
      .delta({ reasoning_content: 'me', reasoning_details: [{ ...detail, text: 'me' }] })
      .delta({ reasoning_details: [{ ...detail, signature: 'sig' }, encrypted] })
      .toolCall('add', { x: 1 }, 'a')
      .delta({ tool_calls: [{ extra_content }] })
      .finish(),
  );
  const { toolCalls, vendorData } = await open()({ tools });
  const result = { role: 'tool', callId: 'a', name: 'add', content: 'No', isError: true };
  const messages = JSON.parse(
    JSON.stringify([{ role: 'assistant', content: '', toolCalls, vendorData }, result]),
  );
  const call = { id: 'a', type: 'function', function: { name: 'add', arguments: '{"x":1}' } };

  await open()({ tools, messages });
  expect(sent().tools).toEqual([
    { type: 'function', function: { name: 'add', parameters: { type: 'object' } } },
  ]);
  expect(sent().messages).toEqual([
    {
      role: 'assistant',
      content: null,
      reasoning_content: 'Let me',
      reasoning_details: [{ ...detail, text: 'Let me', signature: 'sig' }, encrypted],
      tool_calls: [{ ...call, extra_content }],
    },
    { role: 'tool', tool_call_id: 'a', content: 'Error: No' },
  ]);
  await open('another')({ tools, messages });
  expect(sent().messages[0]).toEqual({ role: 'assistant', content: null, tool_calls: [call] });
});

test('an image is passed on as its URL', async () => {
  const url = `${server.url}/cat.png`;
  await open()({
    messages: [
      {
        role: 'user',
        content: [
          { type: 'text', text: 'What?' },
          { type: 'image', url, detail: 'low' },
        ],
      },
    ],
  });
  expect(sent().messages[0].content).toEqual([
    { type: 'text', text: 'What?' },
    { type: 'image_url', image_url: { url, detail: 'low' } },
  ]);
});

test.each([
  [400, 'This response_format type is unavailable now', '"response_format":{"type":"json_schema"', false],
  [500, 'Failed to parse grammar', 'response_format', false],
  [400, 'reasoning_content is missing in assistant tool call message at index 2', 'reasoning_content', true],
  [400, 'Function call is missing a thought_signature', 'skip_thought_signature_validator', true],
  [
    400,
    'Tool call id was functions.add:0 but must be a-z, A-Z, 0-9, with a length of 9.',
    'functions.add:0',
    false,
  ],
  [500, 'System message must be at the beginning.', '"system"', false],
])('a %d "%s" changes the next request', async (status, refusal, text, isAdded) => {
  const messages: ModelMessage[] = [
    { role: 'user', content: 'Hi' },
    { role: 'system', content: 'Later' },
    { role: 'assistant', content: '', toolCalls: [{ id: 'functions.add:0', name: 'add', arguments: '{}' }] },
  ];
  const generate = open();
  server.respond((_, reply) => reply.error(status, refusal));
  await expect(generate({ messages, outputSchema })).rejects.toBeInstanceOf(TransientFailure);
  expect(JSON.stringify(sent()).includes(text)).toBe(!isAdded);
  server.respond();
  await generate({ messages, outputSchema });
  expect(JSON.stringify(sent()).includes(text)).toBe(isAdded);
});
