import { Id, pageOf, PageQuery, Thread, ThreadMessage, ThreadPatch, ThreadRequest } from '@ambit/contracts';
import { z } from 'zod';
import { workspaceRoute, type Route } from '../http/route.ts';

const all = { path: '/v1/threads', tag: 'Threads' };
const one = { path: '/v1/threads/{id}', tag: 'Threads', params: z.object({ id: Id }) };

export const threadRoutes: Route[] = [
  workspaceRoute('runs/execute', {
    ...all,
    id: 'createThread',
    method: 'post',
    summary: 'Start a Thread',
    body: ThreadRequest,
    answer: { statuses: [201], schema: Thread },
    handle: async ({ control, scope, body }) => ({ body: await control.store.threads.create(scope, body) }),
  }),
  workspaceRoute('runs/read', {
    ...all,
    id: 'listThreads',
    method: 'get',
    summary: 'List the Threads that the caller may read, newest first',
    query: PageQuery,
    answer: { statuses: [200], schema: pageOf(Thread) },
    handle: async ({ control, scope, query }) => ({ body: await control.store.threads.list(scope, query) }),
  }),
  workspaceRoute('runs/read', {
    ...one,
    id: 'getThread',
    method: 'get',
    summary: 'Read a Thread',
    answer: { statuses: [200], schema: Thread },
    handle: async ({ control, scope, params }) => ({
      body: await control.store.threads.get(scope, params.id),
    }),
  }),
  workspaceRoute('runs/execute', {
    ...one,
    id: 'changeThread',
    method: 'patch',
    summary: "Share one's own Thread, stop sharing it, or replace its metadata",
    body: ThreadPatch,
    answer: { statuses: [200], schema: Thread },
    handle: async ({ control, scope, params, body }) => ({
      body: await control.runs.changeThread(scope, params.id, body),
    }),
  }),
  workspaceRoute('runs/read', {
    ...one,
    id: 'listThreadMessages',
    method: 'get',
    path: '/v1/threads/{id}/messages',
    summary: "List a Thread's messages, oldest first; `limit` counts turns",
    query: PageQuery,
    answer: { statuses: [200], schema: pageOf(ThreadMessage) },
    handle: async ({ control, scope, params, query }) => ({
      body: await control.store.threads.messages(scope, params.id, query),
    }),
  }),
  workspaceRoute('runs/execute', {
    ...one,
    id: 'deleteThread',
    method: 'delete',
    summary: 'Delete a Thread whose Runs have all finished, and those Runs',
    answer: { statuses: [204] },
    async handle({ control, scope, params }) {
      await control.store.deletion.deleteThread(scope, params.id);
      return {};
    },
  }),
];
