import { Problem, type Permission, type WorkspaceChoice, type WorkspacePermission } from '@ambit/contracts';
import { lockedOut, type Control, type Decision } from '@ambit/control';
import type { AdministrationScope, Facts, WorkspaceScope } from '@ambit/store';
import type { Response } from 'express';
import type { z } from 'zod';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** What a handler is given. Every part has been validated, and the scope ends with the request. */
export interface Call<Scope, Params = unknown, Query = unknown, Headers = unknown, Body = unknown> {
  control: Control;
  /** The facts that authenticated this request. */
  caller: Facts;
  scope: Scope;
  params: Params;
  query: Query;
  headers: Headers;
  body: Body;
}

export type Reply<Answer = unknown> =
  | { status?: number; body?: Answer; headers?: Record<string, string> }
  /** Writes the answer itself, while the scope is still open. */
  | { stream(response: Response): Promise<void> };

/** The schemas here both validate requests and make the OpenAPI document. */
interface Description<
  Params = unknown,
  Query = unknown,
  Headers = unknown,
  Body = unknown,
  Answer = unknown,
> {
  /** The OpenAPI operation id, such as `putAgent`. */
  id: string;
  method: Method;
  /** With `{name}` for each parameter. */
  path: string;
  tag: string;
  summary: string;
  params?: z.ZodType<Params>;
  query?: z.ZodType<Query>;
  /** Header names in lower case. */
  headers?: z.ZodType<Headers>;
  body?: z.ZodType<Body>;
  /** The first status is the default. 204 has no body. `events` is for a route that can also stream its answer. */
  answer: {
    statuses: [number, ...number[]];
    schema?: z.ZodType<Answer>;
    mediaType?: string;
    events?: z.ZodType;
    /** Further statuses that have no body. */
    empty?: number[];
    /** For a protocol that words some refusals itself. */
    refusal?: z.ZodType;
  };
}

type Definition<Scope, Params, Query, Headers, Body, Answer> = Description<
  Params,
  Query,
  Headers,
  Body,
  Answer
> & {
  handle(call: Call<Scope, Params, Query, Headers, Body>): Promise<Reply<NoInfer<Answer>>>;
};

export type RequestScope = WorkspaceScope | AdministrationScope | undefined;

export interface Route extends Description {
  /** Which scope the request gets, and the permission that opens it. */
  access:
    { scope: 'workspace' | 'administration'; permission: Permission } | { scope: 'none'; permission?: never };
  /** Decides, and answers how to open the scope. */
  authorize(control: Control, caller: Facts): Decision<() => RequestScope>;
  handle(call: Call<RequestScope>): Promise<Reply>;
}

/** The text has examples too, because OpenAI's shape of an error has no place for the list. */
export function workspaceRequired(workspaces: WorkspaceChoice[]): Problem {
  const ids = workspaces.slice(0, 5).map(({ id }) => id);
  const examples = ids.length > 0 ? ` Yours include ${ids.join(', ')}.` : '';
  return new Problem('workspace_required', `Select a Workspace with the Ambit-Workspace header.${examples}`, {
    workspaces,
  });
}

/** A route that acts inside the caller's Workspace. */
export function workspaceRoute<Params, Query, Headers, Body, Answer>(
  permission: WorkspacePermission,
  definition: Definition<WorkspaceScope, Params, Query, Headers, Body, Answer>,
): Route {
  return {
    ...definition,
    access: { scope: 'workspace', permission },
    authorize({ access, store }, caller) {
      // A Tenant role holds in every Workspace, so what this caller lacks is only the choice of one.
      if (caller.workspaceId === null && caller.tenantRole !== null && !lockedOut(caller))
        throw workspaceRequired([]);
      const decision = access.authorizeCaller(caller, permission);
      return decision.granted
        ? { granted: true, grant: () => store.scopes.enterWorkspace(decision.grant) }
        : decision;
    },
  };
}

/** A route that acts on identities, as far as the caller holds the permission. */
export function administrationRoute<Params, Query, Headers, Body, Answer>(
  permission: Permission,
  definition: Definition<AdministrationScope, Params, Query, Headers, Body, Answer>,
): Route {
  return {
    ...definition,
    access: { scope: 'administration', permission },
    authorize({ access, store }, caller) {
      const decision = access.authorizeAdministration(caller, permission);
      return decision.granted
        ? { granted: true, grant: () => store.scopes.enterAdministration(decision.grant) }
        : decision;
    },
  };
}

/** A route for any authenticated caller. It has no scope, so it can only speak of the caller. */
export function callerRoute<Params, Query, Headers, Body, Answer>(
  definition: Definition<undefined, Params, Query, Headers, Body, Answer>,
): Route {
  return {
    ...definition,
    access: { scope: 'none' },
    authorize: () => ({ granted: true, grant: () => undefined }),
  };
}
