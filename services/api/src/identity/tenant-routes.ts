import { Id, NewTenant, pageOf, Tenant, TenantPatch, TenantQuery } from '@ambit/contracts';
import { z } from 'zod';
import { administrationRoute, type Route } from '../http/route.ts';

const all = { path: '/v1/tenants', tag: 'Tenants' };
const one = { ...all, path: '/v1/tenants/{id}', params: z.object({ id: Id }) };

export const tenantRoutes: Route[] = [
  administrationRoute('tenant/manage', {
    ...all,
    id: 'listTenants',
    method: 'get',
    summary: 'List the Tenants within reach',
    query: TenantQuery,
    answer: { statuses: [200], schema: pageOf(Tenant) },
    handle: async ({ control, scope, query }) => ({ body: await control.store.tenants.list(scope, query) }),
  }),
  administrationRoute('instance/manage', {
    ...all,
    id: 'createTenant',
    method: 'post',
    summary: 'Create a Tenant',
    body: NewTenant,
    answer: { statuses: [201], schema: Tenant },
    handle: async ({ control, scope, body }) => ({ body: await control.store.tenants.create(scope, body) }),
  }),
  administrationRoute('tenant/manage', {
    ...one,
    id: 'getTenant',
    method: 'get',
    summary: 'Read one Tenant',
    answer: { statuses: [200], schema: Tenant },
    handle: async ({ control, scope, params }) => ({
      body: await control.store.tenants.get(scope, params.id),
    }),
  }),
  administrationRoute('tenant/own', {
    ...one,
    id: 'updateTenant',
    method: 'patch',
    summary: 'Change, disable or enable a Tenant',
    body: TenantPatch,
    answer: { statuses: [200], schema: Tenant },
    handle: async ({ control, scope, params, body }) => ({
      body: await control.administration.updateTenant(scope, params.id, body),
    }),
  }),
  administrationRoute('instance/manage', {
    ...one,
    id: 'deleteTenant',
    method: 'delete',
    summary: 'Delete a disabled Tenant that has no Workspaces, with its Principals',
    answer: { statuses: [204] },
    async handle({ control, scope, params }) {
      await control.administration.deleteTenant(scope, params.id);
      return {};
    },
  }),
];
