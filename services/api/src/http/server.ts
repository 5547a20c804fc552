import { createServer, IncomingMessage, ServerResponse, type Server } from 'node:http';
import type { Express } from 'express';

/** Longer than the idle timeouts of common load balancers, so that they close a connection first. */
const KEEP_ALIVE_MS = 75_000;

/**
 * Express changes the prototype of every request and response, which makes V8 treat each as a new
 * shape. Born with Express's prototypes, they need no change.
 */
export function serverFor(app: Express): Server {
  class Request extends IncomingMessage {}
  class Response extends ServerResponse<Request> {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];
  return createServer(
    { IncomingMessage: Request, ServerResponse: Response, keepAliveTimeout: KEEP_ALIVE_MS },
    app,
  );
}
