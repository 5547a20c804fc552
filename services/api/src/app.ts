import { Problem, type JsonObject } from '@ambit/contracts';
import type { Control } from '@ambit/control';
import type { ApiSettings, Logger } from '@ambit/host';
import express, { type Express, type Request } from 'express';
import { REFERENCE_PATH, referencePage } from './docs/page.ts';
import type { Capacity } from './http/capacity.ts';
import { CONSOLE_PATH, webConsole } from './console/serve.ts';
import { sendJson } from './http/json.ts';
import { openApiDocument } from './http/openapi.ts';
import { answerProblems } from './http/problems.ts';
import { logRequests } from './http/request-log.ts';
import { observeRequests } from './http/request-telemetry.ts';
import { serve } from './http/serve.ts';
import type { Authenticate } from './identity/authenticate.ts';
import { OPENAI_SERVED, speaksOpenAi } from './openai/errors.ts';
import { BULL_BOARD_PATH, bullBoard } from './operations/bull-board.ts';
import { ROUTES } from './routes.ts';
import { jwks, JWKS_PATH } from './tools/jwks.ts';

function expressPath(path: string): string {
  return path.replaceAll(/\{(\w+)\}/g, ':$1');
}

function unserved({ method, path }: Request): string {
  return `Ambit does not serve ${method} ${path}.`;
}

export function createApp(
  control: Control,
  authenticate: Authenticate,
  capacity: Capacity,
  settings: ApiSettings,
  log: Logger,
): Express {
  const app = express().disable('x-powered-by');
  app.use(logRequests(log), ...observeRequests());

  for (const route of ROUTES)
    app[route.method](expressPath(route.path), serve(route, control, authenticate, capacity));
  for (const [path, routes] of Map.groupBy(ROUTES, (route) => route.path)) {
    const allowed = routes.map((route) => route.method.toUpperCase()).join(', ');
    app.all(expressPath(path), (request, response) => {
      response.setHeader('allow', allowed);
      throw new Problem('method_not_allowed', `${unserved(request)} This path takes ${allowed}.`);
    });
  }

  app.get('/healthz', (_request, response) => sendJson(response, 200, { status: 'ok' }));
  app.get('/readyz', async (_request, response) => {
    // The queue is reported but not required: Runs are accepted while it is down.
    const { database, ...queue } = await control.readiness();
    sendJson(response, database ? 200 : 503, { status: database ? 'ok' : 'unavailable', database, ...queue });
  });
  let document: JsonObject | undefined;
  app.get('/openapi.json', (_request, response) =>
    sendJson(response, 200, (document ??= openApiDocument(ROUTES))),
  );
  app.use(REFERENCE_PATH, referencePage());
  app.get(JWKS_PATH, jwks(control));
  app.use(BULL_BOARD_PATH, bullBoard(control, authenticate));
  app.use(CONSOLE_PATH, webConsole(settings));
  app.get('/', (_request, response) => response.redirect(`${CONSOLE_PATH}/`));

  app.use((request) => {
    const instead = speaksOpenAi(request.path) ? OPENAI_SERVED : '/openapi.json lists its routes.';
    throw new Problem('not_found', `${unserved(request)} ${instead}`);
  });
  app.use(answerProblems(log));
  return app;
}
