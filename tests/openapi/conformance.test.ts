import { once } from 'node:events';
import { createServer } from 'node:http';
import { caller } from '../harness/caller.ts';

const page = { data: [], nextCursor: null };

test.each([
  ['a missing field', 200, { data: [] }, 'nextCursor'],
  ['an undocumented field', 200, { ...page, sealed: 'x' }, 'sealed'],
  ['a wrong item', 200, { ...page, data: [{ name: 1 }] }, 'required'],
  ['an undocumented status', 201, page, 'the status is not listed'],
  ['an error that is no problem document', 400, {}, 'application/json is not listed'],
])('a Caller fails on %s', async (_case, status, body, fault) => {
  await using server = createServer((_request, response) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body)),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await expect(
    caller(`http://127.0.0.1:${(server.address() as any).port}`).get('/v1/secrets'),
  ).rejects.toThrow(fault);
});
