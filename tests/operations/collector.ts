import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** The fields of a Protocol Buffers message, by number. Whole numbers are read, and the rest left as bytes. */
function fields(bytes: Buffer): (number: number) => any[] {
  const found: any[][] = [];
  let at = 0;
  const varint = () => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      value += (bytes[at]! & 127) * scale;
      if (bytes[at++]! < 128) return value;
    }
  };
  while (at < bytes.length) {
    const tag = varint();
    const length = tag % 8 === 2 ? varint() : { 1: 8, 5: 4 }[tag % 8];
    (found[tag >> 3] ??= []).push(length === undefined ? varint() : bytes.subarray(at, (at += length)));
  }
  return (number) => found[number] ?? [];
}

function attributes(pairs: Buffer[]): Record<string, unknown> {
  return Object.fromEntries(
    pairs.map(fields).map((pair) => {
      const value = fields(pair(2)[0]);
      return [String(pair(1)[0]), value(1)[0]?.toString() ?? value(3)[0]];
    }),
  );
}

function spansOf(request: Buffer) {
  return fields(request)(1)
    .map(fields)
    .flatMap((source) =>
      source(2)
        .flatMap((scope) => fields(scope)(2))
        .map(fields)
        .map((span) => ({
          resource: attributes(fields(source(1)[0])(1)),
          traceId: span(1)[0].toString('hex'),
          id: span(2)[0].toString('hex'),
          parentId: span(4)[0]?.toString('hex'),
          name: String(span(5)[0]),
          attributes: attributes(span(9)),
        })),
    );
}

/** An OTLP/HTTP receiver on loopback. */
export async function startCollector() {
  const bodies: Buffer[] = [];
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      if (request.url === '/v1/traces') bodies.push(body);
      response.end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    spans: () => bodies.flatMap(spansOf),
    raw: () => Buffer.concat(bodies).toString(),
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
