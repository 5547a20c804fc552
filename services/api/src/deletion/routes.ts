import { Id } from '@ambit/contracts';
import { z } from 'zod';
import { workspaceRoute, type Route } from '../http/route.ts';

const params = z.object({ id: Id });

export const deletionRoutes: Route[] = [
  workspaceRoute('runs/execute', {
    id: 'deleteRun',
    method: 'delete',
    path: '/v1/runs/{id}',
    tag: 'Runs',
    summary: 'Delete a finished Run, with its events and the Runs that it started',
    params,
    answer: { statuses: [204] },
    async handle({ control, scope, params }) {
      await control.store.deletion.deleteRun(scope, params.id);
      return {};
    },
  }),
  workspaceRoute('runs/execute', {
    id: 'deleteThread',
    method: 'delete',
    path: '/v1/threads/{id}',
    tag: 'Threads',
    summary: 'Delete a Thread whose Runs have all finished, and those Runs',
    params,
    answer: { statuses: [204] },
    async handle({ control, scope, params }) {
      await control.store.deletion.deleteThread(scope, params.id);
      return {};
    },
  }),
];
