import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';

export async function connect(
  url: string,
  key: string | undefined,
  options?: ConstructorParameters<typeof Client>[1],
) {
  const client = new Client({ name: 'test', version: '1' }, options);
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', url), { requestInit }));
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.close() });
}
