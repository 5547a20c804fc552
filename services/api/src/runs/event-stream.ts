import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { NumberedEvent } from '@ambit/contracts';
import type { WorkspaceScope } from '@ambit/store';
import { PRIVATE, STALLED_MS } from '../http/json.ts';

/** Keeps proxies from closing a stream that has nothing to say. */
const HEARTBEAT_MS = 10_000;

function frame({ id, type, data }: NumberedEvent): string {
  return `id: ${id}\nevent: ${type}\ndata: ${JSON.stringify(data)}\n\n`;
}

async function* framed(pages: AsyncIterable<NumberedEvent[]>): AsyncGenerator<string, void> {
  for await (const events of pages) yield events.map(frame).join('');
}

export function streamEvents(
  response: ServerResponse,
  scope: WorkspaceScope,
  pages: AsyncIterable<NumberedEvent[]>,
): Promise<void> {
  return streamFrames(response, scope, framed(pages));
}

/** Writes pages of server-sent events, no faster than the reader takes them. An empty page is a sign of life. */
export async function streamFrames(
  response: ServerResponse,
  scope: WorkspaceScope,
  pages: AsyncIterable<string>,
): Promise<void> {
  let wroteAtMs = -Infinity;
  // Headers wait for the first page, so that a refusal can still be a problem document.
  for await (const frames of pages) {
    if (!response.headersSent) {
      response.setTimeout(STALLED_MS).writeHead(200, {
        'content-type': 'text/event-stream; charset=utf-8',
        'x-accel-buffering': 'no',
        ...PRIVATE,
      });
    }
    if (frames === '' && performance.now() - wroteAtMs < HEARTBEAT_MS) continue;
    wroteAtMs = performance.now();
    if (!response.write(frames || ':\n\n')) {
      // A reader that has stopped reading would never see a polite end.
      await once(response, 'drain', { signal: scope.signal }).catch(() => response.destroy());
    }
    if (response.destroyed) return;
  }
  // 204 tells an EventSource that has seen the last event to stop reconnecting.
  if (!response.headersSent) response.writeHead(204);
  response.end();
}
