import { Problem } from '@ambit/contracts';
import type { Control } from '@ambit/control';
import { addLogContext } from '@ambit/host';
import type { Facts } from '@ambit/store';
import type { Request, RequestHandler } from 'express';
import { admit, auditRefusal } from '../identity/admit.ts';
import type { Authenticate } from '../identity/authenticate.ts';
import { readBody } from './body.ts';
import { sendJson } from './json.ts';
import type { Call, RequestScope, Route } from './route.ts';
import { NO_FIELDS, validate } from './validate.ts';

function readInput(
  route: Route,
  request: Request,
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
  const { body = {} } = request as { body: unknown };
  return {
    params,
    query: hasQuery ? validate(route.query ?? NO_FIELDS, request.query, 'query') : undefined,
    headers: route.headers && validate(route.headers, request.headers, 'headers'),
    body: route.method === 'get' ? undefined : validate(route.body ?? NO_FIELDS, body, 'body'),
  };
}

/** Every request goes the same way: caller, permission, input, scope, handler, answer. */
export function serve(route: Route, control: Control, authenticate: Authenticate): RequestHandler {
  const attempted = {
    route: `${route.method.toUpperCase()} ${route.path}`,
    permission: route.access.permission,
  };
  const admitted = (caller: Facts): (() => RequestScope) =>
    admit(caller, route.authorize(control, caller), attempted.permission);

  return async (request, response) => {
    let caller: Facts | undefined;
    try {
      caller = await authenticate(request, response);
      addLogContext({ workspaceId: caller.workspaceId ?? undefined });
      let enter = admitted(caller);
      if (route.method !== 'get') {
        const uploading = !request.complete;
        await readBody(request, response);
        // The caller sets the pace of an upload, and may have lost the permission before it ended.
        if (uploading) {
          caller = await authenticate(request, response);
          enter = admitted(caller);
        }
      }
      const input = readInput(route, request);

      using scope = enter();
      if (response.closed) return;
      // A revocation must go on to end its Runs after its sender has hung up.
      if (route.access.scope === 'workspace') response.once('close', () => scope?.[Symbol.dispose]());
      const reply = await route.handle({ control, caller, scope, ...input });
      if ('stream' in reply) await reply.stream(response);
      else sendJson(response, reply.status ?? route.answer.statuses[0], reply.body, reply.headers);
    } catch (error) {
      await auditRefusal(control, error, caller, attempted);
      throw error;
    }
  };
}
