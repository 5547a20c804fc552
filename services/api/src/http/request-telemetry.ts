import { telemetry } from '@ambit/host';
import type { Request, RequestHandler } from 'express';

/** The route's pattern, never the path: a path holds ids, and whatever a caller chose to send. */
function routeOf(request: Request): string | undefined {
  return (request.route as { path: string } | undefined)?.path;
}

/** The handlers for whichever of metrics and traces are on. */
export function observeRequests(): RequestHandler[] {
  const { metrics, tracing } = telemetry;
  const handlers: RequestHandler[] = [];
  if (metrics) {
    handlers.push((request, response, next) => {
      response.on('close', () => {
        if (response.headersSent)
          metrics.requestAnswered(request.method, routeOf(request) ?? 'other', response.statusCode);
      });
      next();
    });
  }
  if (tracing) {
    handlers.push((request, response, next) => {
      const { method, path } = request;
      if (path === '/healthz' || path === '/readyz') return next();
      const span = tracing.start(method, {
        kind: 'SERVER',
        parent: request.get('traceparent') ?? null,
        attributes: { 'http.request.method': method },
      });
      response.on('close', () => {
        const route = routeOf(request);
        if (route) span.updateName(`${method} ${route}`).setAttribute('http.route', route);
        if (response.headersSent) span.setAttribute('http.response.status_code', response.statusCode);
        if (response.statusCode >= 500) tracing.fail(span, String(response.statusCode));
        span.end();
      });
      tracing.under(span, next);
    });
  }
  return handlers;
}
