import { Id, NewPrincipal, pageOf, Principal, PrincipalPatch, PrincipalQuery } from '@ambit/contracts';
import { z } from 'zod';
import { administrationRoute, type Route } from '../http/route.ts';

const all = { path: '/v1/principals', tag: 'Principals' };
const one = { ...all, path: '/v1/principals/{id}', params: z.object({ id: Id }) };

export const principalRoutes: Route[] = [
  administrationRoute('members/manage', {
    ...all,
    id: 'listPrincipals',
    method: 'get',
    summary: 'List the Principals within reach',
    query: PrincipalQuery,
    answer: { statuses: [200], schema: pageOf(Principal) },
    handle: async ({ control, scope, query }) => ({
      body: await control.store.principals.list(scope, query),
    }),
  }),
  administrationRoute('tenant/manage', {
    ...all,
    id: 'createPrincipal',
    method: 'post',
    summary: 'Create a Principal',
    body: NewPrincipal,
    answer: { statuses: [201], schema: Principal },
    handle: async ({ control, scope, body }) => ({
      body: await control.administration.createPrincipal(scope, body),
    }),
  }),
  administrationRoute('members/manage', {
    ...one,
    id: 'getPrincipal',
    method: 'get',
    summary: 'Read one Principal',
    answer: { statuses: [200], schema: Principal },
    handle: async ({ control, scope, params }) => ({
      body: await control.store.principals.get(scope, params.id),
    }),
  }),
  administrationRoute('tenant/manage', {
    ...one,
    id: 'updatePrincipal',
    method: 'patch',
    summary: 'Change, disable or enable a Principal',
    body: PrincipalPatch,
    answer: { statuses: [200], schema: Principal },
    handle: async ({ control, scope, params, body }) => ({
      body: await control.administration.updatePrincipal(scope, params.id, body),
    }),
  }),
  administrationRoute('tenant/manage', {
    ...one,
    id: 'deletePrincipal',
    method: 'delete',
    summary: 'Delete a Principal with its memberships and keys',
    answer: { statuses: [204] },
    async handle({ control, scope, params }) {
      await control.administration.deletePrincipal(scope, params.id);
      return {};
    },
  }),
];
