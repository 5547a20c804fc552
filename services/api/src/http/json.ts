import type { ServerResponse } from 'node:http';

/** Headers for every answer that holds a Workspace's data. */
export const PRIVATE = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' } as const;

/** A caller that takes nothing of its answer for this long is disconnected, which frees what waited for it. */
export const STALLED_MS = 60_000;
/** A smaller answer fits the socket's buffer, and needs no timer. */
const LARGE_BYTES = 64 * 1024;

/** `reserve` is told the size of a large answer, and may refuse it. */
export function sendJson(
  response: ServerResponse,
  status: number,
  body: unknown,
  headers?: Record<string, string>,
  reserve?: (bytes: number) => void,
): void {
  if (body === undefined) {
    response.writeHead(status, headers).end();
    return;
  }
  const text = JSON.stringify(body);
  const length = Buffer.byteLength(text);
  if (length > LARGE_BYTES) {
    reserve?.(length);
    response.setTimeout(STALLED_MS);
  }
  response
    .writeHead(status, {
      'content-type': 'application/json; charset=utf-8',
      'content-length': length,
      ...PRIVATE,
      ...headers,
    })
    .end(text);
}
