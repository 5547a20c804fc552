import { LIMITS, ProviderSpec, type RunInput } from '@ambit/contracts';
import { historyMessages } from '../loop/transcript.ts';
import { json, startVendorServer, type VendorHandler } from '../../../../tests/harness/vendor-server.ts';
import { type Turn, VENDOR_USAGE, WIRES } from '../../../../tests/harness/vendor-wire.ts';
import { Egress } from '../egress/egress.ts';
import { type ModelMessage, type ModelRequest, TransientFailure } from '../models/model.ts';
import { openModel, probeProvider } from '../providers.ts';

type Kind = keyof typeof WIRES;
const KEY = 'workspace-key';
const PNG = 'iVBORw0KGgo=';
const [server, other] = await Promise.all([startVendorServer(), startVendorServer()]);
const egress = new Egress(['127.0.0.1']);
afterAll(() => Promise.all([egress.close(), server[Symbol.asyncDispose](), other[Symbol.asyncDispose]()]));

// Every test runs in a worker whose environment offers each package other credentials and another server.
Object.assign(process.env, {
  ...Object.fromEntries(
    [
      'ANTHROPIC_API_KEY',
      'ANTHROPIC_AUTH_TOKEN',
      'GOOGLE_GENERATIVE_AI_API_KEY',
      'AZURE_API_KEY',
      'AZURE_RESOURCE_NAME',
      'OPENAI_API_KEY',
      'AWS_BEARER_TOKEN_BEDROCK',
      'AWS_ACCESS_KEY_ID',
      'AWS_SECRET_ACCESS_KEY',
      'AWS_SESSION_TOKEN',
      'AWS_REGION',
    ].map((name) => [name, 'of-the-worker']),
  ),
  ANTHROPIC_BASE_URL: other.url,
  AWS_ENDPOINT_URL: other.url,
  AWS_ENDPOINT_URL_BEDROCK_RUNTIME: other.url,
});

const VENDORS = {
  anthropic: { name: 'claude-sonnet-4-5', path: '/v1/messages', auth: { 'x-api-key': KEY } },
  google: {
    name: 'gemini-3-pro-preview',
    path: '/v1/models/gemini-3-pro-preview:streamGenerateContent?alt=sse',
    auth: { 'x-goog-api-key': KEY },
  },
  'azure-openai': { name: 'my-deployment', path: '/v1/chat/completions', auth: { 'api-key': KEY } },
  bedrock: {
    name: 'us.anthropic.claude-sonnet-4-5-20250929-v1:0',
    path: '/v1/model/us.anthropic.claude-sonnet-4-5-20250929-v1%3A0/converse-stream',
    auth: { authorization: `Bearer ${KEY}` },
  },
};
/** What each protocol's body holds for `required`, and for the tool `add`. */
const TOOL_CHOICES = {
  anthropic: [{ type: 'any' }, { type: 'tool', name: 'add' }].map((tool_choice) => ({ tool_choice })),
  google: [{ mode: 'ANY' }, { mode: 'ANY', allowedFunctionNames: ['add'] }].map((functionCallingConfig) => ({
    toolConfig: { functionCallingConfig },
  })),
  'azure-openai': ['required', { type: 'function', function: { name: 'add' } }].map((tool_choice) => ({
    tool_choice,
  })),
  // For Claude, the package names a tool in Anthropic's own field.
  bedrock: [
    { toolConfig: { toolChoice: { any: {} } } },
    { additionalModelRequestFields: { tool_choice: { type: 'tool', name: 'add' } } },
  ],
};
const KINDS = Object.keys(VENDORS) as Kind[];
const tools = [{ name: 'add', inputSchema: { type: 'object', properties: { x: { type: 'number' } } } }];
const calls = [1, 2].map((x) => ({ id: `id_${x}`, name: 'add', input: { x } }));
const question: ModelMessage = { role: 'user', content: 'Hi' };
const sent = () => JSON.stringify(server.requests.at(-1)?.body);

function stream(
  kind: Kind,
  frames: (string | Buffer)[],
  ending: 'end' | 'cut' | 'hang' = 'end',
): VendorHandler {
  return (response) => {
    response.writeHead(200, { 'content-type': WIRES[kind].contentType }).flushHeaders();
    for (const frame of frames) response.write(frame);
    if (ending === 'end') response.end();
    if (ending === 'cut') setImmediate(() => response.socket?.end());
  };
}
const answerWith = (kind: Kind, turn: Turn = { text: ['Hel', 'lo'] }) =>
  server.respond(stream(kind, WIRES[kind].frames(turn)));

function open(kind: Kind, options: { secret?: string; via?: Egress; spec?: object } = {}) {
  const region = kind === 'bedrock' ? { region: 'eu-west-1' } : {};
  const spec = ProviderSpec.parse({ kind, baseUrl: `${server.url}/v1`, ...region, ...options.spec });
  const access = { spec, secret: 'secret' in options ? options.secret : KEY };
  const model = openModel(access, options.via ?? egress);
  const seen = { text: [] as string[], usage: [] as unknown[], abort: new AbortController(), onText() {} };
  return Object.assign(seen, {
    probe: () => probeProvider(access, options.via ?? egress, seen.abort.signal),
    generate: (request: Partial<ModelRequest> = {}, settings = {}) =>
      model.generate(
        { model: { provider: 'p', name: VENDORS[kind].name, ...settings }, messages: [question], ...request },
        {
          signal: seen.abort.signal,
          onText: (text) => (seen.text.push(text), seen.onText()),
          onUsage: (usage) => seen.usage.push(usage),
        },
      ),
  });
}

/** A history after one step of tool calls, as it comes back from the store. */
async function afterCalls(kind: Kind): Promise<ModelMessage[]> {
  answerWith(kind, { signature: 'signed-by-vendor', text: ['Adding.'], calls });
  const { text, toolCalls, vendorData } = await open(kind).generate({ tools });
  expect(toolCalls).toEqual(
    calls.map(({ id, name, input }) => ({ id, name, arguments: JSON.stringify(input) })),
  );
  const results = toolCalls.map(({ id, name }) => ({
    role: 'tool',
    callId: id,
    name,
    content: `sum of ${id}`,
    isError: false,
  }));
  return JSON.parse(
    JSON.stringify([question, { role: 'assistant', content: text, toolCalls, vendorData }, ...results]),
  );
}

describe.each(KINDS)('%s', (kind) => {
  const wire = WIRES[kind];
  const unfinished = wire.frames({ text: ['Hel', 'lo'], calls }).slice(0, -wire.closingFrames);

  test("streams an answer with the Workspace's key, and counts cached tokens", async () => {
    answerWith(kind);
    const model = open(kind);
    expect(await model.generate({}, { maxOutputTokens: 77 })).toEqual({
      text: 'Hello',
      toolCalls: [],
      finishReason: 'stop',
    });
    expect(model).toMatchObject({ text: ['Hel', 'lo'], usage: [VENDOR_USAGE] });
    expect(server.requests).toMatchObject([{ path: VENDORS[kind].path, headers: VENDORS[kind].auth }]);
    expect(sent()).toMatch(kind === 'azure-openai' ? '"max_completion_tokens":77' : /okens":77/);
  });

  test("sends no key, rather than the worker's, when there is no Secret", async () => {
    answerWith(kind);
    await open(kind, { secret: undefined }).generate();
    await open(kind, { secret: ' \n' }).probe();
    expect(server.requests).toHaveLength(2);
    expect(JSON.stringify(server.requests)).not.toMatch(/of-the-worker|authorization|api-key/);
  });

  test('passes the egress guard', async () => {
    answerWith(kind);
    const model = open(kind, { via: new Egress([]) });
    await expect(model.generate()).rejects.toMatchObject({ code: 'egress_refused' });
    expect(await model.probe()).toMatchObject({ reason: 'EgressRefused' });
    expect(server.requests).toEqual([]);
  });

  test.each([
    [429, true],
    [529, true],
    [400, false],
    [401, false],
    [307, false],
  ])('a %d is one request, without the key in its error', async (status, transient) => {
    server.respond(json(status, wire.errorBody(`Bad ${KEY}`), { 'retry-after': '7', location: server.url }));
    const error = await open(kind)
      .generate()
      .catch((thrown) => thrown);
    expect(error).toMatchObject(
      transient ? { code: 'model_unavailable', retryAfterMs: 7000 } : { code: 'model_rejected' },
    );
    expect(error instanceof TransientFailure).toBe(transient);
    expect(error.message).toMatch(status === 307 ? 'redirect' : 'Bad [redacted]');
    expect(server.requests).toHaveLength(1);
  });

  test.each([[[]], [unfinished]])(
    'an error inside the stream is transient, and closes the connection (%#)',
    async (before) => {
      server.respond(stream(kind, [...before, wire.errorFrame(`Busy ${KEY}`)], 'hang'));
      const error = await open(kind)
        .generate()
        .catch((thrown) => thrown);
      expect(error).toBeInstanceOf(TransientFailure);
      expect(error.message).toMatch('Busy [redacted]');
      await server.requests[0]!.whenClosed;
    },
  );

  test.each(['end', 'cut'] as const)(
    'a stream that stops at any point never succeeds (%s)',
    async (ending) => {
      for (let count = 0; count <= unfinished.length; count++) {
        for (const tail of ['', unfinished[count]?.slice(0, 20) ?? '']) {
          server.respond(stream(kind, [...unfinished.slice(0, count), tail], ending));
          await expect(open(kind).generate({ tools })).rejects.toBeInstanceOf(TransientFailure);
        }
      }
    },
  );

  test('a silent server meets the idle timeout', async () => {
    server.respond(stream(kind, unfinished, 'hang'));
    await expect(open(kind, { spec: { idleTimeoutSeconds: 0.05 } }).generate()).rejects.toThrow(
      'idle timeout',
    );
  });

  test('an abort closes the connection and rejects with its reason', async () => {
    server.respond(stream(kind, unfinished, 'hang'));
    const model = open(kind);
    const reason = new Error('revoked');
    model.onText = () => model.abort.abort(reason);
    await expect(model.generate()).rejects.toBe(reason);
    await server.requests[0]!.whenClosed;
    expect(model.text).toEqual(['Hel']);
    // These two report the input first.
    if (kind === 'anthropic' || kind === 'google') expect(model.usage).toMatchObject([{ inputTokens: 100 }]);
  });

  test('an answer past the output limit fails and closes the connection', async () => {
    const text = Array<string>(41).fill('x'.repeat(LIMITS.outputChars / 40));
    server.respond(stream(kind, wire.frames({ text }), 'hang'));
    await expect(open(kind).generate()).rejects.toMatchObject({ code: 'output_too_large' });
    await server.requests[0]!.whenClosed;
  });

  test('an answer cut short has no tool calls', async () => {
    answerWith(kind, { text: ['Hel'], calls, cutShort: true });
    expect(await open(kind).generate({ tools })).toEqual({
      text: 'Hel',
      toolCalls: [],
      finishReason: 'length',
    });
  });

  test.each(KINDS)('continues a turn that %s began, with only its own signatures', async (author) => {
    const messages = await afterCalls(author);
    answerWith(kind);
    await open(kind).generate({ tools, messages }, { reasoningEffort: 'low' });
    expect(sent()).toMatch(/Adding\..*id_1.*id_2.*sum of id_1.*sum of id_2/);
    expect(sent().includes('signed-by-vendor')).toBe(author === kind && kind !== 'azure-openai');
    if (kind === 'google') expect(sent().includes('skip_thought_signature')).toBe(author !== kind);
    if (kind === 'anthropic' || kind === 'bedrock')
      expect(sent().includes('budget_tokens')).toBe(author === kind);
  });

  test('demands a call of any tool, of a named one, or of none', async () => {
    const [any, named] = TOOL_CHOICES[kind];
    const offered = [...tools, { name: 'other', inputSchema: { type: 'object' } }];
    answerWith(kind, { calls });
    await open(kind).generate({ tools: offered, toolChoice: 'required' });
    await open(kind).generate({ tools: offered, toolChoice: { name: 'add' } });
    await open(kind).generate({ tools: offered });
    expect(server.requests.slice(0, 2)).toMatchObject([{ body: any }, { body: named }]);
    expect(sent()).not.toMatch(/"(any|required)"|"tool":|"type":"tool"/i);
  });

  test('takes an untidy history, with or without tools', async () => {
    const call = { id: 'functions.add:0', name: 'add', arguments: '{"x":' };
    const step: ModelMessage[] = [
      { role: 'assistant', content: '', toolCalls: [call] },
      { role: 'tool', callId: call.id, name: 'add', content: 'Bad JSON', isError: true },
    ];
    const messages: ModelMessage[] = [
      ...step,
      { role: 'system', content: 'Later' },
      ...step,
      { role: 'assistant', content: ' ' },
      { role: 'user', content: '' },
    ];
    answerWith(kind);
    await open(kind).generate({ tools, messages });
    expect(sent()).toMatch(/c00000000.*Error: Bad JSON.*Later.*c00000001/);
    expect(sent()).not.toMatch(/functions\.add|"text":" ?"/);
    await open(kind).generate({ messages });
    expect(sent()).toMatch(/Called the tool add.*Bad JSON/);
  });

  test('asks for the output schema until it is refused', async () => {
    const outputSchema = { type: 'object', properties: { verdict: { type: 'string' } } };
    const model = open(kind);
    answerWith(kind);
    await model.generate({ outputSchema, tools });
    expect(sent().includes('verdict')).toBe(kind === 'azure-openai');
    expect(sent()).not.toMatch('"strict":true');
    server.respond(json(400, wire.errorBody('Unsupported')));
    await expect(model.generate({ outputSchema })).rejects.toBeInstanceOf(TransientFailure);
    expect(sent()).toMatch('verdict');
    await expect(model.generate({ outputSchema })).rejects.not.toBeInstanceOf(TransientFailure);
    expect(sent()).not.toMatch('verdict');
  });

  test('sends images, and downloads one only through the guard', async () => {
    const showing = (url: string) => ({
      messages: [{ role: 'user', content: [{ type: 'image', url }] }] as ModelMessage[],
    });
    const downloads = kind === 'google' || kind === 'bedrock';
    const url = `${other.url}/cat`;
    other.respond((response) => response.writeHead(200, { 'content-type': 'image/png' }).end(PNG, 'base64'));
    answerWith(kind);
    const model = open(kind);
    await model.generate(showing(`data:image/png;base64,${PNG}`));
    expect(sent()).toMatch(PNG);
    await model.generate(showing(url));
    await model.generate(showing(url));
    expect(sent()).toMatch(downloads ? PNG : url);

    const via = new Egress([new URL(server.url).host]);
    const outcome = await open(kind, { via })
      .generate(showing(url))
      .catch((error) => error);
    await via.close();
    expect(outcome).toMatchObject(downloads ? { code: 'egress_refused' } : { text: 'Hello' });
    expect(other.requests).toHaveLength(downloads ? 1 : 0);
    expect(JSON.stringify(other.requests)).not.toMatch(KEY);
  });

  test('a probe tells a refused key, and a Secret that is no key', async () => {
    server.respond(json(403, wire.errorBody(`Invalid ${KEY}`)));
    expect(await open(kind).probe()).toMatchObject({
      reason: 'CredentialsRejected',
      message: expect.stringContaining('[redacted]'),
    });
    expect(server.requests).toMatchObject([{ headers: VENDORS[kind].auth }]);
    expect(await open(kind, { secret: 'a\nb' }).probe()).toMatchObject({ reason: 'SecretUnreadable' });
  });
});

test.each([
  ['anthropic', {}, 'https://api.anthropic.com/v1/messages'],
  ['google', {}, 'https://generativelanguage.googleapis.com/v1beta/models/'],
  ['azure-openai', { resourceName: 'acme' }, 'https://acme.openai.azure.com/openai/v1/chat/completions'],
  ['bedrock', {}, 'https://bedrock-runtime.eu-west-1.amazonaws.com/model/'],
] as const)("%s's default URL is not the one in the environment", async (kind, spec, url) => {
  const asked: string[] = [];
  // Records the destination and connects to nothing.
  const dispatch = ({ origin, path }, handler) => {
    asked.push(origin + path);
    handler.onResponseError(undefined, new Error('Not sent'));
  };
  const via = { dispatcher: { dispatch } } as unknown as Egress;
  await expect(open(kind, { via, spec: { ...spec, baseUrl: undefined } }).generate()).rejects.toThrow(
    'could not be reached',
  );
  expect(asked).toEqual([expect.stringContaining(url)]);
});

test.each([
  ['anthropic', 200, { data: [{ id: 'claude-sonnet-4-5-20250929' }], has_more: false }, false],
  ['google', 200, { models: [{ name: 'models/gemini-3-pro-preview' }] }, false],
  ['azure-openai', 200, { data: [{ id: 'gpt-4o' }] }, true],
  ['bedrock', 400, { message: 'The provided model identifier is invalid.' }, true],
  ['bedrock', 403, { Message: 'User: x is not authorized to perform: bedrock:InvokeModel' }, true],
] as const)('a probe of %s that meets a %d spends no tokens', async (kind, status, body, servesAny) => {
  server.respond(json(status, body));
  const probe = await open(kind).probe();
  expect(probe.answered && [probe.serves(VENDORS[kind].name), probe.serves('other')]).toEqual([
    true,
    servesAny,
  ]);
  expect(server.requests).toMatchObject([
    kind === 'bedrock' ? { body: { messages: [] } } : { method: 'GET' },
  ]);
});

test('Anthropic gets its thinking back first and unchanged, until it refuses the signature', async () => {
  const messages = await afterCalls('anthropic');
  const model = open('anthropic');
  server.respond(json(400, WIRES.anthropic.errorBody('Invalid `signature` in `thinking` block')));
  await expect(model.generate({ tools, messages })).rejects.toBeInstanceOf(TransientFailure);
  expect(server.requests[0]!.body.messages[1].content[0]).toEqual({
    type: 'thinking',
    thinking: 'Hmm.',
    signature: 'signed-by-vendor',
  });
  await expect(model.generate({ tools, messages })).rejects.not.toBeInstanceOf(TransientFailure);
  expect(sent()).not.toMatch('signed-by-vendor');
});

test.each(['anthropic', 'bedrock'] as const)(
  '%s does not think in a turn that opens with a forced call',
  async (kind) => {
    const settings = { reasoningEffort: 'low' };
    const model = open(kind);
    answerWith(kind, { calls });
    const { text, toolCalls, vendorData } = await model.generate({ tools, toolChoice: 'required' }, settings);
    expect(sent()).toMatch('"any"');
    expect(sent()).not.toMatch('budget_tokens');

    const answer: ModelMessage = { role: 'assistant', content: text, toolCalls, vendorData };
    await model.generate({ tools, messages: [question, answer] }, settings);
    expect(sent()).not.toMatch('budget_tokens');
    await model.generate({ tools, messages: [question, answer, question] }, settings);
    expect(sent()).toMatch('budget_tokens');
  },
);

test("Gemini's offer to continue is not taken up with a second request", async () => {
  const frames = WIRES.google.frames({ text: ['Hel'] });
  server.respond(
    stream(
      'google',
      frames.map((frame) => String(frame).replace('"STOP"', '"CONTINUATION","continuationToken":"more"')),
    ),
  );
  expect(await open('google').generate()).toMatchObject({ text: 'Hel', finishReason: 'length' });
  expect(server.requests).toHaveLength(1);
});

test("Gemini's signature on plain text goes back with it", async () => {
  answerWith('google', { text: ['Hello'], signature: 'on-text' });
  const { text, vendorData } = await open('google').generate();
  await open('google').generate({
    messages: [question, { role: 'assistant', content: text, toolCalls: [], vendorData }, question],
  });
  expect(sent()).toMatch(/"role":"model".*Hello.*"thoughtSignature":"on-text"/);
});

test.each([
  [200, 'image/png', 21 * 1024 * 1024, 'pass the limit'],
  [200, 'text/html', 1, 'not served as an image'],
  [404, 'image/png', 1, 'answered 404'],
])('an image served with %d as %s in %d bytes is refused', async (status, type, bytes, says) => {
  other.respond((response) => response.writeHead(status, { 'content-type': type }).end(Buffer.alloc(bytes)));
  const messages: ModelMessage[] = [{ role: 'user', content: [{ type: 'image', url: other.url }] }];
  await expect(open('google').generate({ messages })).rejects.toThrow(says);
});

test('an image of an earlier turn that has expired becomes a placeholder, and is asked for once', async () => {
  other.respond((response) => response.writeHead(403).end());
  answerWith('google');
  const turn = {
    input: [{ role: 'user', content: [{ type: 'image', url: other.url }] }] as RunInput,
    steps: [],
  };
  const messages = [...historyMessages([turn], 10_000), question] as ModelMessage[];
  const model = open('google');
  await model.generate({ messages });
  await model.generate({ messages });
  expect(sent()).toMatch('no longer available');
  expect(other.requests).toHaveLength(1);
});

test('an event that never ends meets the output limit', async () => {
  server.respond(stream('anthropic', ['data: ', 'x'.repeat(LIMITS.outputChars * 7)], 'hang'));
  await expect(open('anthropic').generate()).rejects.toMatchObject({ code: 'output_too_large' });
});

test.each([undefined, 'own-session'])(
  "Bedrock signs with the Secret's access key alone (session token: %s)",
  async (sessionToken) => {
    const secret = JSON.stringify(
      { accessKeyId: 'OWNID', secretAccessKey: 'own-secret', sessionToken },
      null,
      2,
    );
    server.respond(json(403, { message: `Signed with own-secret ${sessionToken}` }));
    const error = await open('bedrock', { secret })
      .generate()
      .catch((thrown) => thrown);
    const { headers } = server.requests[0]!;
    expect(headers.authorization).toMatch(/^AWS4-HMAC-SHA256 Credential=OWNID\/\d{8}\/eu-west-1\/bedrock\//);
    expect(headers['x-amz-security-token']).toBe(sessionToken);
    expect(error.message).not.toMatch('own-');
  },
);

test("half an access key is not completed from the worker's", async () => {
  await expect(open('bedrock', { secret: '{"accessKeyId":"OWNID"}' }).generate()).rejects.toMatchObject({
    code: 'secret_unreadable',
  });
});

test.each([
  { kind: 'azure-openai' },
  { kind: 'bedrock' },
  { kind: 'bedrock', region: 'a.b/' },
  { kind: 'google', baseUrl: 'https://example.com/?key=1' },
])('%j is not a Provider', (spec) => expect(ProviderSpec.safeParse(spec).success).toBe(false));
