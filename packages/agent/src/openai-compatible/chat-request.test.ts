import { startModelServer } from '../../../../tests/harness/model-server.ts';
import { Egress } from '../egress/egress.ts';
import { openModel } from '../providers.ts';
import { likelyDialect } from './chat-request.ts';

test.each([
  ['https://api.openai.com/v1', 'max_completion_tokens'],
  ['https://acme.openai.azure.com/openai/v1', 'max_completion_tokens'],
  ['http://localhost:11434/v1', 'max_tokens'],
])('%s is first sent %s', (url, field) => {
  expect(likelyDialect(new URL(url)).tokenLimitField).toBe(field);
});

test("a tool call goes back to the model with its result and the vendor's signature", async () => {
  await using server = await startModelServer();
  const egress = new Egress(['127.0.0.1']);
  await using cleanup = new AsyncDisposableStack();
  cleanup.defer(() => egress.close());
  const model = openModel(
    { spec: { kind: 'openai-compatible', baseUrl: server.url }, secret: undefined },
    egress,
  );
  const call = { signal: new AbortController().signal, onText() {}, onUsage() {} };
  const request = {
    model: { provider: 'p', name: 'm' },
    tools: [{ name: 'add', inputSchema: { type: 'object' } }],
  };
  const extra_content = { google: { thought_signature: 'signed' } };
  server.respond((_, reply) =>
    reply
      .toolCall('add', { x: 1 }, 'a')
      .delta({ tool_calls: [{ extra_content }] })
      .finish(),
  );

  const { toolCalls } = await model.generate({ ...request, messages: [] }, call);
  const messages = [
    { role: 'assistant', content: '', toolCalls },
    { role: 'tool', callId: 'a', content: '2' },
  ] as const;
  await model.generate({ ...request, messages }, call);

  expect(server.requests[1]?.body).toMatchObject({
    tools: [{ type: 'function', function: { name: 'add', parameters: { type: 'object' } } }],
    messages: [
      {
        content: null,
        tool_calls: [{ id: 'a', function: { name: 'add', arguments: '{"x":1}' }, extra_content }],
      },
      { role: 'tool', tool_call_id: 'a', content: '2' },
    ],
  });
});
