import { ApiKey, ApiKeyPatch, ApiKeyQuery, Id, IssuedApiKey, NewApiKey, pageOf } from '@ambit/contracts';
import { z } from 'zod';
import { administrationRoute, type Route } from '../http/route.ts';

const all = { path: '/v1/api-keys', tag: 'API keys' };
const one = { ...all, path: '/v1/api-keys/{id}', params: z.object({ id: Id }) };

export const keyRoutes: Route[] = [
  administrationRoute('keys/own', {
    ...all,
    id: 'listApiKeys',
    method: 'get',
    summary: 'List your API keys, or with keys/manage all within reach',
    query: ApiKeyQuery,
    answer: { statuses: [200], schema: pageOf(ApiKey) },
    handle: async ({ control, scope, query }) => ({ body: await control.store.apiKeys.list(scope, query) }),
  }),
  administrationRoute('keys/own', {
    ...all,
    id: 'createApiKey',
    method: 'post',
    summary: 'Make an API key for yourself, or with keys/manage for a service',
    body: NewApiKey,
    answer: { statuses: [201], schema: IssuedApiKey },
    handle: async ({ control, scope, body }) => ({
      body: await control.administration.createKey(scope, body),
    }),
  }),
  administrationRoute('keys/own', {
    ...one,
    id: 'getApiKey',
    method: 'get',
    summary: 'Read one API key, without its secret',
    answer: { statuses: [200], schema: ApiKey },
    handle: async ({ control, scope, params }) => ({
      body: await control.store.apiKeys.get(scope, params.id),
    }),
  }),
  administrationRoute('keys/own', {
    ...one,
    id: 'renameApiKey',
    method: 'patch',
    summary: 'Rename an API key',
    body: ApiKeyPatch,
    answer: { statuses: [200], schema: ApiKey },
    handle: async ({ control, scope, params, body }) => ({
      body: await control.administration.renameKey(scope, params.id, body.name),
    }),
  }),
  administrationRoute('keys/own', {
    ...one,
    id: 'revokeApiKey',
    method: 'delete',
    summary: 'Revoke an API key and stop the Runs it started',
    answer: { statuses: [204] },
    async handle({ control, scope, params }) {
      await control.administration.revokeKey(scope, params.id);
      return {};
    },
  }),
];
