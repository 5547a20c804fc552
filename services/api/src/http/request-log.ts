import { randomUUID } from 'node:crypto';
import { AsyncResource } from 'node:async_hooks';
import { withLogContext, type Logger } from '@ambit/host';
import type { RequestHandler } from 'express';

const USABLE_ID = /^[\w.:-]{1,128}$/;

/** Gives each request an id and one log line. The line has the path but never the query or the body. */
export function logRequests(log: Logger): RequestHandler {
  return (request, response, next) => {
    const given = request.headers['x-request-id'];
    const requestId = typeof given === 'string' && USABLE_ID.test(given) ? given : randomUUID();
    const { method, path } = request;
    const startedAtMs = performance.now();
    response.setHeader('x-request-id', requestId);

    withLogContext({ requestId }, () => {
      const context = new AsyncResource('request');
      response.once('close', () => {
        const durationMs = Math.round(performance.now() - startedAtMs);
        const status = response.headersSent ? response.statusCode : undefined;
        const level = path === '/healthz' || path === '/readyz' ? 'debug' : 'info';
        context.runInAsyncScope(() =>
          log.log({ level, message: 'Request', method, path, status, durationMs }),
        );
      });
      next();
    });
  };
}
