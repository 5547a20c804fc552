import { createServer, type Server } from 'node:http';
import type { Control } from '@ambit/control';

/** `/healthz` and `/readyz`, for an orchestrator's probes. A worker serves nothing else. */
export function healthServer(control: Control): Server {
  return createServer((request, response) => {
    const answer = (status: number, body: object): void => {
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    };
    if (request.url === '/healthz') answer(200, { status: 'ok' });
    else if (request.url !== '/readyz') answer(404, { status: 'not_found' });
    else {
      void control.readiness().then(({ database, queue, paused }) => {
        // Replacing a worker would not resume a queue.
        const ready = database && (queue || paused);
        answer(ready ? 200 : 503, { status: ready ? 'ok' : 'unavailable', database, queue, paused });
      });
    }
  });
}
