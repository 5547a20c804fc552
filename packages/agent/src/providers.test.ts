import { type Handler, startModelServer } from '../../../tests/harness/model-server.ts';
import { Egress, probeProvider } from './index.ts';

const server = await startModelServer();
const egress = new Egress(['127.0.0.1']);
afterAll(() => Promise.all([egress.close(), server[Symbol.asyncDispose]()]));

function probe({ via = egress, signal = new AbortController().signal, secret = 'sk-key' } = {}) {
  return probeProvider({ spec: { kind: 'openai-compatible', baseUrl: server.url }, secret }, via, signal);
}

async function serves(model: string) {
  const result = await probe();
  return result.answered ? result.serves(model) : result.reason;
}

test.each([
  ['gpt', 'gpt', true],
  ['gpt', 'other', false],
  ['llama3:latest', 'llama3', true],
  ['llama3:8b', 'llama3', false],
  ['llama3:latest', 'llama3:70b', false],
  ['me/llama3:latest', 'me/llama3:70b', false],
  ['models/gemini-pro', 'gemini-pro', true],
  ['vendor/model', 'vendor/model:nitro', true],
  ['vendor/model', 'vendor/other:nitro', false],
])('a server that lists %s serves %s: %s', async (listed, model, expected) => {
  server.listModels([listed]);
  expect(await serves(model)).toBe(expected);
  expect(server.probes.at(-1)?.headers.authorization).toBe('Bearer sk-key');
  expect(server.requests).toEqual([]);
});

test.each<[string, number, unknown, boolean | string]>([
  ['no list', 404, '', true],
  ['no list', 405, '', true],
  ['no list', 501, '', true],
  ['a page', 200, '<html>', true],
  ['a list too long to read', 200, { data: [{ id: 'x'.repeat(9_000_000) }] }, true],
  ['a restricted key', 403, { error: { message: 'Missing scopes: api.model.read' } }, true],
  ["llama.cpp's list", 200, { data: [{ id: 'x.gguf', owned_by: 'llamacpp' }] }, true],
  ["Azure's list", 200, { data: [{ id: 'gpt', lifecycle_status: 'preview' }] }, true],
  ['an empty list', 200, { object: 'list', data: null }, false],
  ['a bad key', 401, { error: { message: 'Incorrect' } }, 'CredentialsRejected'],
  ['a bad key', 400, [{ error: { message: 'Please pass a valid API key' } }], 'CredentialsRejected'],
  ['a redirect', 302, '', 'ProviderError'],
  ['an outage', 503, '', 'ProviderError'],
])('%s (%d)', async (_, status, body, expected) => {
  server.listModels((_request, reply) => reply.send(status, body));
  expect(await serves('any')).toBe(expected);
});

test('a refusal is quoted without the key', async () => {
  server.listModels((_, reply) => reply.error(401, 'Incorrect key sk-key'));
  expect(await probe()).toMatchObject({ message: 'The model server answered 401: Incorrect key [redacted]' });
});

test('a dropped connection, a refused address and an unusable key are reasons, not rejections', async () => {
  const cut: Handler = (_, reply) => reply.cut();
  server.listModels(cut);
  expect(await probe()).toMatchObject({ reason: 'ProviderUnreachable' });
  expect(await probe({ via: new Egress([]) })).toMatchObject({ reason: 'EgressRefused' });
  expect(await probe({ secret: 'a\nb' })).toMatchObject({ reason: 'SecretUnreadable' });
});

test('the signal ends a probe that hangs, and closes its connection', async () => {
  const timeout = new AbortController();
  server.listModels(() => timeout.abort());
  expect(await probe({ signal: timeout.signal })).toMatchObject({
    answered: false,
    reason: 'ProviderTimedOut',
  });
  await server.probes.at(-1)?.whenClosed;
});

test('echo serves any model', async () => {
  const result = await probeProvider(
    { spec: { kind: 'echo' }, secret: undefined },
    egress,
    AbortSignal.abort(),
  );
  expect(result.answered && result.serves('any')).toBe(true);
});
