import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import { Egress, EgressRefused } from './egress.ts';

async function listen(headers = {}, status = 200) {
  const server = createServer((_, response) => response.writeHead(status, headers).end());
  const seen = { connections: 0, [Symbol.asyncDispose]: () => server[Symbol.asyncDispose]() };
  server.on('connection', () => seen.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(seen, { port: (server.address() as AddressInfo).port });
}

async function statusOf(origin: string, allow: string[]) {
  const egress = new Egress(allow);
  try {
    return (await egress.dispatcher.request({ origin, path: '/', method: 'GET' })).statusCode;
  } finally {
    await egress.close();
  }
}

test.each([
  'http://127.0.0.1',
  'https://127.0.0.1',
  'http://localhost',
  'https://localhost',
  'http://2130706433',
  'http://0x7f.1',
  'http://[::ffff:127.0.0.1]',
])('%s is refused before any connection is made', async (host) => {
  await using server = await listen();
  const call = statusOf(`${host}:${server.port}`, []);
  await expect(call).rejects.toBeInstanceOf(EgressRefused);
  await expect(call).rejects.toThrow(/loopback.*AMBIT_EGRESS_ALLOW/);
  expect(server.connections).toBe(0);
});

test('a name is allowed by the addresses it resolves to', async () => {
  await using server = await listen();
  expect(await statusOf(`http://localhost:${server.port}`, ['127.0.0.0/8'])).toBe(200);
});

test('allowing a name does not allow its address', async () => {
  await using server = await listen();
  await expect(statusOf(`http://127.0.0.1:${server.port}`, ['localhost'])).rejects.toBeInstanceOf(
    EgressRefused,
  );
});

test.each(['127.0.0.1', 'localhost'])('an entry with a port opens only that port of %s', async (host) => {
  await using allowed = await listen();
  await using other = await listen();
  const allow = [`127.0.0.1:${allowed.port}`];
  expect(await statusOf(`http://${host}:${allowed.port}`, allow)).toBe(200);
  await expect(statusOf(`http://${host}:${other.port}`, allow)).rejects.toBeInstanceOf(EgressRefused);
});

test('a redirect is not followed, even to an allowed address', async () => {
  await using target = await listen();
  await using server = await listen({ location: `http://127.0.0.1:${target.port}/` }, 307);
  expect(await statusOf(`http://127.0.0.1:${server.port}`, ['127.0.0.1'])).toBe(307);
  expect(target.connections).toBe(0);
});

test('proxy variables are ignored', async () => {
  await using proxy = await listen();
  await using server = await listen();
  const script = `
    const { Egress } = await import(${JSON.stringify(new URL('./egress.ts', import.meta.url))});
    const egress = new Egress(['127.0.0.1']);
    await egress.dispatcher.request({ origin: 'http://127.0.0.1:${server.port}', path: '/', method: 'GET' });
    await egress.close();`;
  await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script], {
    env: { NODE_USE_ENV_PROXY: '1', HTTP_PROXY: `http://127.0.0.1:${proxy.port}` },
  });
  expect([server.connections, proxy.connections]).toEqual([1, 0]);
});

test('fetch passes the same guard, and follows no redirect', async () => {
  await using target = await listen();
  await using server = await listen({ location: `http://127.0.0.1:${target.port}/` }, 307);
  const egress = new Egress([`127.0.0.1:${server.port}`]);
  await expect(egress.fetch(`http://127.0.0.1:${target.port}/`)).rejects.toBeInstanceOf(EgressRefused);
  const response = await egress.fetch(`http://127.0.0.1:${server.port}/`, { redirect: 'follow' });
  await egress.close();
  expect([response.status, target.connections]).toEqual([307, 0]);
});
