import { Id, Name, pageOf, PageQuery, Role, RoleSpec } from '@ambit/contracts';
import { z } from 'zod';
import { Preconditions, tagged, written } from '../http/etags.ts';
import { administrationRoute, type Route } from '../http/route.ts';

const all = { path: '/v1/workspaces/{id}/roles', tag: 'Roles', params: z.object({ id: Id }) };
const one = {
  ...all,
  path: `${all.path}/{name}`,
  params: z.object({ id: Id, name: Name }).transform(({ id, name }) => ({ workspaceId: id, name })),
};

export const roleRoutes: Route[] = [
  administrationRoute('members/read', {
    ...all,
    id: 'listRoles',
    method: 'get',
    summary: "List a Workspace's custom roles by name",
    query: PageQuery,
    answer: { statuses: [200], schema: pageOf(Role) },
    handle: async ({ control, scope, params, query }) => ({
      body: await control.store.roles.list(scope, params.id, query),
    }),
  }),
  administrationRoute('members/read', {
    ...one,
    id: 'getRole',
    method: 'get',
    summary: 'Read one custom role',
    answer: { statuses: [200], schema: Role },
    handle: async ({ control, scope, params }) => tagged(await control.store.roles.get(scope, params)),
  }),
  administrationRoute('roles/manage', {
    ...one,
    id: 'putRole',
    method: 'put',
    summary: 'Create or replace one custom role',
    headers: Preconditions,
    body: RoleSpec,
    answer: { statuses: [200, 201], schema: Role },
    handle: async ({ control, scope, params, headers, body }) =>
      written(await control.administration.putRole(scope, params, body, headers)),
  }),
  administrationRoute('roles/manage', {
    ...one,
    id: 'deleteRole',
    method: 'delete',
    summary: 'Delete a custom role that nobody has',
    headers: Preconditions,
    answer: { statuses: [204] },
    async handle({ control, scope, params, headers }) {
      await control.store.roles.delete(scope, params, headers);
      return {};
    },
  }),
];
