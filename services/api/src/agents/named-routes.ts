import { Name, pageOf, PageQuery, type Page } from '@ambit/contracts';
import type { Control } from '@ambit/control';
import type { Precondition, WorkspaceScope, Written } from '@ambit/store';
import { z } from 'zod';
import { Preconditions, tagged, written } from '../http/etags.ts';
import { workspaceRoute, type Route } from '../http/route.ts';

export const NameParam = z.object({ name: Name });

interface Collection<Spec, Resource> {
  put(scope: WorkspaceScope, name: string, spec: Spec, expected: Precondition): Promise<Written<Resource>>;
  get(scope: WorkspaceScope, name: string): Promise<Resource>;
  list(scope: WorkspaceScope, query: PageQuery): Promise<Page<Resource>>;
  delete(scope: WorkspaceScope, name: string, expected: Precondition): Promise<void>;
}

interface NamedKind<Spec, Resource> {
  noun: string;
  path: string;
  spec: z.ZodType<Spec>;
  resource: z.ZodType<Resource>;
  collection(control: Control): Collection<Spec, Resource>;
  /** Whether a change nudges the reconciler. True when unset. */
  concernsDeployments?: boolean;
}

/** The four routes that every named resource of a Workspace has. */
export function namedRoutes<Spec, Resource extends { version: number }>(
  kind: NamedKind<Spec, Resource>,
): Route[] {
  const { noun, path, spec, resource, concernsDeployments = true } = kind;
  const one = { path: `${path}/{name}`, tag: `${noun}s`, params: NameParam };
  return [
    workspaceRoute('resources/read', {
      id: `list${noun}s`,
      method: 'get',
      path,
      tag: one.tag,
      summary: `List the ${noun}s by name`,
      query: PageQuery,
      answer: { statuses: [200], schema: pageOf(resource) },
      handle: async ({ control, scope, query }) => ({
        body: await kind.collection(control).list(scope, query),
      }),
    }),
    workspaceRoute('resources/read', {
      ...one,
      id: `get${noun}`,
      method: 'get',
      summary: `Read one ${noun}`,
      answer: { statuses: [200], schema: resource },
      handle: async ({ control, scope, params }) =>
        tagged(await kind.collection(control).get(scope, params.name)),
    }),
    workspaceRoute('resources/write', {
      ...one,
      id: `put${noun}`,
      method: 'put',
      summary: `Create or replace one ${noun}`,
      headers: Preconditions,
      body: spec,
      answer: { statuses: [200, 201], schema: resource },
      async handle({ control, scope, params, headers, body }) {
        const result = await kind.collection(control).put(scope, params.name, body, headers);
        if (concernsDeployments && result.outcome !== 'unchanged') control.dispatcher.nudgeReconciler();
        return written(result);
      },
    }),
    workspaceRoute('resources/write', {
      ...one,
      id: `delete${noun}`,
      method: 'delete',
      summary: `Delete one ${noun}`,
      headers: Preconditions,
      answer: { statuses: [204] },
      async handle({ control, scope, params, headers }) {
        await kind.collection(control).delete(scope, params.name, headers);
        if (concernsDeployments) control.dispatcher.nudgeReconciler();
        return {};
      },
    }),
  ];
}
