import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import express from 'express';
import { announce } from './announce.ts';

export interface Backend {
  submit(id: string, input: string): Promise<unknown>;
  /** Called only after `markEnded`. */
  storedResult(id: string): Promise<string | null>;
}

const endings = new Map<string, PromiseWithResolvers<void>>();

/** Lets the request for this Run's result go on, so that no backend pays for polling while it waits. */
export function markEnded(id: string): void {
  endings.get(id)?.resolve();
}

export function serveRuns(backend: Backend): Promise<void> {
  const app = express().disable('etag');
  app.post('/runs', express.json(), async (request, response) => {
    const id = randomUUID();
    endings.set(id, Promise.withResolvers());
    await backend.submit(id, (request.body as { input: string }).input);
    response.status(202).json({ id });
  });
  app.get('/runs/:id', async ({ params: { id } }, response) => {
    await endings.get(id)?.promise;
    endings.delete(id);
    response.json({ text: await backend.storedResult(id) });
  });
  return announce(createServer(app));
}
