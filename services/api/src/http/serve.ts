import { LIMITS, Problem } from '@ambit/contracts';
import type { Control } from '@ambit/control';
import { addLogContext } from '@ambit/host';
import type { Facts } from '@ambit/store';
import type { Request, RequestHandler } from 'express';
import { admit, auditRefusal } from '../identity/admit.ts';
import { bearerToken, type Authenticate } from '../identity/authenticate.ts';
import { readBody, type Body } from './body.ts';
import type { Capacity } from './capacity.ts';
import { sendJson } from './json.ts';
import type { Call, RequestScope, Route } from './route.ts';
import { NO_FIELDS, validate } from './validate.ts';

/** A body with more values is checked only up to its first fault, since each fault costs more than a good value. */
const FEW_VALUES = 2_000;

function readInput(
  route: Route,
  request: Request,
  body: Body | undefined,
): Pick<Call<unknown>, 'params' | 'query' | 'headers' | 'body'> {
  let params: unknown;
  try {
    params = route.params && validate(route.params, request.params, 'path');
  } catch (error) {
    // Only a PUT brings a new name. For the rest, a name that cannot exist is one that does not.
    throw route.method === 'put'
      ? error
      : new Problem('not_found', `Nothing is here. ${(error as Error).message}`);
  }
  const hasQuery = route.query !== undefined || request.url.includes('?');
  return {
    params,
    query: hasQuery ? validate(route.query ?? NO_FIELDS, request.query, 'query') : undefined,
    headers: route.headers && validate(route.headers, request.headers, 'headers'),
    body: body && validate(route.body ?? NO_FIELDS, body.json, 'body', body.values > FEW_VALUES),
  };
}

/** Every request goes the same way: caller, permission, input, scope, handler, answer. */
export function serve(
  route: Route,
  control: Control,
  authenticate: Authenticate,
  capacity: Capacity,
): RequestHandler {
  const attempted = {
    route: `${route.method.toUpperCase()} ${route.path}`,
    permission: route.access.permission,
  };
  const streams = route.answer.mediaType === 'text/event-stream' || route.answer.events !== undefined;
  const admitted = (caller: Facts): (() => RequestScope) =>
    admit(caller, route.authorize(control, caller), attempted.permission);

  return async (request, response) => {
    let caller: Facts | undefined;
    try {
      caller = await capacity.atRate(bearerToken(request) ?? '', () => authenticate(request));
      addLogContext({ workspaceId: caller.workspaceId ?? undefined });
      let enter = admitted(caller);
      if (streams || /wait/i.test(request.get('prefer') ?? '')) capacity.streams.open(caller, response)(1);
      let body: Body | undefined;
      if (route.method !== 'get') {
        const uploading = !request.complete;
        body = await readBody(request, response, capacity.bodyBytes.open(caller, response));
        // The caller sets the pace of an upload, and may have lost the permission before it ended.
        if (uploading) {
          caller = await authenticate(request);
          enter = admitted(caller);
        }
      }
      const input = readInput(route, request, body);

      using scope = enter();
      if (response.closed) return;
      // A revocation must go on to end its Runs after its sender has hung up.
      if (route.access.scope === 'workspace') response.once('close', () => scope?.[Symbol.dispose]());
      const reply = await route.handle({ control, caller, scope, ...input });
      if ('stream' in reply) return await reply.stream(response);
      sendJson(response, reply.status ?? route.answer.statuses[0], reply.body, reply.headers, (bytes) => {
        // Only a read can still be refused. It counts as one body at most, so that any answer fits.
        if (route.method === 'get')
          capacity.bodyBytes.open(caller!, response)(Math.min(bytes, LIMITS.bodyBytes));
      });
    } catch (error) {
      await auditRefusal(control, error, caller, attempted);
      throw error;
    }
  };
}
