import { gzipSync } from 'node:zlib';
import { LIMITS, ProblemDocument } from '@ambit/contracts';
import { ok } from '../harness/index.ts';
import { Stage } from '../runs/stage.ts';

const stage = new Stage();

interface Sent {
  request: string;
  body?: object | string | Buffer;
  headers?: Record<string, string>;
}

function send({ request, body, headers }: Sent): Promise<Response> {
  const [method, path] = request.split(' ');
  return fetch(stage.cluster.url + path, {
    method,
    headers: { authorization: `Bearer ${stage.owner.key}`, ...headers },
    body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
  });
}

function stored(): Promise<unknown> {
  const tables = ['runs', 'agents', 'revisions', 'providers', 'secrets', 'audit_events'];
  const counts = tables.map((table) => `(SELECT count(*) FROM ${table}) AS ${table}`);
  return stage.cluster.database.sql(`SELECT ${counts.join()}, sum(generation) FROM deployments`);
}

const raw = (body: string | Buffer, headers?: Sent['headers']): Sent => ({
  request: 'POST /v1/runs',
  body,
  headers,
});
const run = (fields: object, headers?: Sent['headers']) =>
  raw(JSON.stringify({ agent: 'echo', input: 'x', ...fields }), headers);
const get = (path: string, headers?: Sent['headers']): Sent => ({ request: `GET ${path}`, headers });
const put = (path: string, body: object): Sent => ({ request: `PUT ${path}`, body });
const agent = (model: object, fields = {}) =>
  put('/v1/agents/new', { instructions: '', model: { provider: 'echo', name: 'x', ...model }, ...fields });
const provider = (baseUrl: string) => put('/v1/providers/new', { kind: 'openai-compatible', baseUrl });
const cursor = (text: string) => Buffer.from(text).toString('base64url');
const nested = (levels: number) => `${'{"a":'.repeat(levels)}0${'}'.repeat(levels)}`;
const ID = '00000000-0000-4000-8000-000000000000';
const tooLarge = JSON.stringify({ agent: 'echo', input: 'x'.repeat(LIMITS.bodyBytes) });

test.each<[string, Sent, number, string, string]>([
  ['malformed JSON', raw('{"agent": "echo",'), 400, 'malformed_json', 'not valid JSON'],
  ['two JSON values', raw('{} {}'), 400, 'malformed_json', 'not valid JSON'],
  ['Latin-1', raw(Buffer.from('{"agent":"echo","input":"é"}', 'latin1')), 400, 'malformed_json', 'UTF-8'],
  ['no body', raw(''), 400, 'invalid_request', 'agent: is required'],
  ['null for a body', { request: 'POST /v1/threads', body: 'null' }, 400, 'invalid_request', 'body: '],
  [
    'a number that would be rounded',
    raw('{"agent":"echo","input":"x","metadata":{"ids":[12345678901234567890]}}'),
    400,
    'invalid_request',
    'metadata.ids[0]: ',
  ],
  [
    'an infinite number',
    raw('{"agent":"echo","input":"x","metadata":{"n":-1e999}}'),
    400,
    'invalid_request',
    'metadata.n: ',
  ],
  [
    'a key in a Provider URL',
    provider('http://127.0.0.1/v1?api_key=x'),
    400,
    'invalid_request',
    'use a Secret',
  ],
  [
    'a token in a tool server URL',
    put('/v1/tool-servers/new', { url: 'http://127.0.0.1/mcp?a=1&Token=x' }),
    400,
    'invalid_request',
    'use a Secret',
  ],
  ['a list for a body', raw('[]'), 400, 'invalid_request', 'body: '],
  ['an oversized body', raw(tooLarge), 413, 'body_too_large', `${LIMITS.bodyBytes} bytes`],
  [
    'a body that unzips too far',
    raw(gzipSync(tooLarge), { 'content-encoding': 'gzip' }),
    413,
    'body_too_large',
    'bytes',
  ],
  ['a broken gzip', run({}, { 'content-encoding': 'gzip' }), 400, 'invalid_request', 'could not be read'],
  ['an unknown encoding', run({}, { 'content-encoding': 'rot13' }), 415, 'unsupported_media_type', 'rot13'],
  ['a million brackets', raw('['.repeat(1_000_000)), 400, 'body_too_deep', '64 levels'],
  ['one level too many', run({ metadata: JSON.parse(nested(64)) }), 400, 'body_too_deep', '64 levels'],
  ['an unknown field', run({ priority: 1 }), 400, 'invalid_request', 'priority: is not a known field'],
  ['an unknown field with a NUL', run({ 'a\0\ud800': 1 }), 400, 'invalid_request', 'is not a known field'],
  ['an unknown nested field', agent({ temprature: 1 }), 400, 'invalid_request', 'model.temprature'],
  [
    'an unknown role',
    run({ input: [{ role: 'king', content: '' }] }),
    400,
    'invalid_request',
    'input[0].role',
  ],
  ['a number for the input', run({ input: 5 }), 400, 'invalid_request', 'input: must be a string or a list'],
  ['no message', run({ input: [] }), 400, 'invalid_request', 'input: '],
  ['too many bad messages', run({ input: Array(1e5).fill(0) }), 400, 'invalid_request', '10000'],
  ['a timeout of zero', run({ timeoutSeconds: 0 }), 400, 'invalid_request', 'timeoutSeconds'],
  [
    'large metadata',
    run({ metadata: { a: 'é'.repeat(9000) } }),
    400,
    'invalid_request',
    'metadata: must be at most',
  ],
  ['a NUL in a name', run({ agent: 'echo\0' }), 400, 'invalid_request', 'agent: '],
  ['a long key', run({}, { 'idempotency-key': 'k'.repeat(256) }), 400, 'invalid_request', 'idempotency-key'],
  ['a NUL in a model name', agent({ name: 'a\0' }), 400, 'invalid_request', 'model.name'],
  ['too many stop words', agent({ stop: Array(1e5).fill(0) }), 400, 'invalid_request', 'model.stop'],
  ['a URL that is not HTTP', provider('ftp://127.0.0.1/'), 400, 'invalid_request', 'baseUrl'],
  ['a password in a URL', provider('http://a:b@127.0.0.1/'), 400, 'invalid_request', 'use a Secret'],
  ['an unknown kind', put('/v1/providers/new', { kind: 'oracle' }), 400, 'invalid_request', 'kind: '],
  ['an empty Secret', put('/v1/secrets/new', { value: '' }), 400, 'invalid_request', 'value: '],
  ['a bad new name', put('/v1/secrets/a%00b', { value: 'x' }), 400, 'invalid_request', 'name: '],
  [
    'a huge Revision',
    { request: 'PATCH /v1/agents/echo/deployment', body: { state: 'stopped', revision: 2 ** 31 } },
    400,
    'invalid_request',
    'revision: ',
  ],
  [
    'a missing Revision',
    { request: 'PATCH /v1/agents/echo/deployment', body: { state: 'stopped', revision: 9 } },
    400,
    'invalid_request',
    'no such Revision',
  ],
  ['a bad cursor', get('/v1/runs?cursor=nonsense'), 400, 'invalid_cursor', 'cursor: '],
  [
    "another list's cursor",
    get(`/v1/secrets?cursor=${cursor('agents:echo')}`),
    400,
    'invalid_cursor',
    'cursor: ',
  ],
  ['a NUL in a cursor', get(`/v1/agents?cursor=${cursor('agents:\0')}`), 400, 'invalid_cursor', 'cursor: '],
  ['a large page', get('/v1/runs?limit=201'), 400, 'invalid_request', 'limit: '],
  ['a repeated filter', get('/v1/runs?status=failed&status=queued'), 400, 'invalid_request', 'status: '],
  ['an unknown filter', get('/v1/runs?state=failed'), 400, 'invalid_request', 'state: is not a known field'],
  [
    'a day that does not exist',
    get('/v1/runs?createdAfter=2026-02-30T00:00:00Z'),
    400,
    'invalid_request',
    'createdAfter',
  ],
  [
    'a bad event id',
    get(`/v1/runs/${ID}/events`, { 'last-event-id': '-1' }),
    400,
    'invalid_request',
    'last-event-id',
  ],
  ['a bad escape in the path', get('/v1/agents/%ff'), 400, 'invalid_request', 'percent-encoded'],
  ['an id that cannot exist', get('/v1/runs/7'), 404, 'not_found', 'id: '],
  ['an unknown route', get('/v2/runs'), 404, 'not_found', '/openapi.json'],
  ['another method', { request: 'DELETE /v1/runs' }, 405, 'method_not_allowed', 'POST, GET'],
  ['no credential', run({}, { authorization: '' }), 401, 'unauthenticated', 'Bearer'],
])('%s is refused with its cause, and nothing is stored', async (_name, sent, status, code, cause) => {
  const before = await stored();
  const response = await send(sent);
  const problem = ProblemDocument.parse(await response.json());
  expect(problem).toMatchObject({
    status,
    code,
    detail: expect.stringContaining(cause),
    requestId: response.headers.get('x-request-id'),
  });
  expect(response.status).toBe(status);
  expect(response.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect(await stored()).toEqual(before);
});

test('a refusal names every faulty field, up to twenty', async () => {
  const { body } = await stage.owner.post('/v1/runs', { timeoutSeconds: 'soon', colour: 1 }).expect(400);
  expect(body.errors.map(({ field }: any) => field)).toEqual(['agent', 'input', 'timeoutSeconds', 'colour']);
  const many = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`field${index}`, 0]));
  expect((await stage.owner.post('/v1/runs', many).expect(400)).body.errors).toHaveLength(20);
});

test.each<[string, Sent]>([
  ['a byte order mark', raw('\ufeff{"agent": "echo", "input": "x"}')],
  ["curl's default Content-Type", run({}, { 'content-type': 'application/x-www-form-urlencoded' })],
  ['gzip', raw(gzipSync('{"agent": "echo", "input": "x"}'), { 'content-encoding': 'gzip' })],
  ['the deepest nesting', run({ metadata: JSON.parse(nested(63)) })],
  ['brackets and escapes inside text', run({ metadata: { a: `\\"${'['.repeat(100)}\\` } })],
  ['a preference that is not understood', run({}, { prefer: 'wait=soon' })],
])('%s is accepted', async (_name, sent) => {
  const response = await send(sent);
  expect(response.status).toBe(202);
  expect(await stage.ended((await response.json()) as any)).toMatchObject({ output: { text: 'x' } });
});

test('a body of exactly the limit is accepted', async () => {
  const empty = JSON.stringify({ agent: 'echo', input: 'x' });
  expect((await send(raw(empty.padEnd(LIMITS.bodyBytes)))).status).toBe(202);
});

test('the first and last dates that can be written are good filters', async () => {
  const query = { createdAfter: '0000-01-01T00:00:00+23:59', createdBefore: '9999-12-31T23:59:59-23:59' };
  const { id } = await stage.echo('x');
  expect((await ok(stage.owner.get('/v1/runs').query(query))).data[0].id).toBe(id);
});

test("a caller's request id is kept when it is fit for a log", async () => {
  await stage.owner.get('/v1/runs').set('x-request-id', 'trace-7').expect('x-request-id', 'trace-7');
  const { headers } = await stage.owner.get('/v1/runs').set('x-request-id', 'a "b"');
  expect(headers['x-request-id']).toMatch(/^[0-9a-f-]{36}$/);
});
