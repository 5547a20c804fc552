import { Id, NewWorkspace, pageOf, Workspace, WorkspacePatch, WorkspaceQuery } from '@ambit/contracts';
import { z } from 'zod';
import { administrationRoute, type Route } from '../http/route.ts';

const all = { path: '/v1/workspaces', tag: 'Workspaces' };
const one = { ...all, path: '/v1/workspaces/{id}', params: z.object({ id: Id }) };

export const workspaceRoutes: Route[] = [
  administrationRoute('members/read', {
    ...all,
    id: 'listWorkspaces',
    method: 'get',
    summary: 'List the Workspaces within reach',
    query: WorkspaceQuery,
    answer: { statuses: [200], schema: pageOf(Workspace) },
    handle: async ({ control, scope, query }) => ({
      body: await control.store.workspaces.list(scope, query),
    }),
  }),
  administrationRoute('tenant/manage', {
    ...all,
    id: 'createWorkspace',
    method: 'post',
    summary: 'Create a Workspace',
    body: NewWorkspace,
    answer: { statuses: [201], schema: Workspace },
    handle: async ({ control, scope, body }) => ({
      body: await control.store.workspaces.create(scope, body),
    }),
  }),
  administrationRoute('members/read', {
    ...one,
    id: 'getWorkspace',
    method: 'get',
    summary: 'Read one Workspace',
    answer: { statuses: [200], schema: Workspace },
    handle: async ({ control, scope, params }) => ({
      body: await control.store.workspaces.get(scope, params.id),
    }),
  }),
  administrationRoute('workspace/manage', {
    ...one,
    id: 'updateWorkspace',
    method: 'patch',
    summary: 'Change, disable or enable a Workspace',
    body: WorkspacePatch,
    answer: { statuses: [200], schema: Workspace },
    handle: async ({ control, scope, params, body }) => ({
      body: await control.administration.updateWorkspace(scope, params.id, body),
    }),
  }),
  administrationRoute('tenant/own', {
    ...one,
    id: 'deleteWorkspace',
    method: 'delete',
    summary: 'Delete a disabled Workspace with everything in it',
    answer: { statuses: [204] },
    async handle({ control, scope, params }) {
      await control.administration.deleteWorkspace(scope, params.id);
      return {};
    },
  }),
];
