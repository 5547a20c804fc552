import {
  Adoption,
  Firing,
  pageOf,
  PageQuery,
  PreviewQuery,
  Run,
  Schedule,
  SchedulePreview,
  ScheduleSpec,
} from '@ambit/contracts';
import { z } from 'zod';
import { namedRoutes, NameParam } from '../agents/named-routes.ts';
import { Preconditions, tagged } from '../http/etags.ts';
import { workspaceRoute, type Route } from '../http/route.ts';
import { IdempotencyKey } from '../runs/routes.ts';

const one = { tag: 'Schedules', params: NameParam };
const change = {
  ...one,
  method: 'post' as const,
  headers: Preconditions,
  answer: { statuses: [200] as [number], schema: Schedule },
};

export const scheduleRoutes: Route[] = [
  ...namedRoutes({
    noun: 'Schedule',
    path: '/v1/schedules',
    spec: ScheduleSpec,
    resource: Schedule,
    collection: (control) => control.schedules,
    concernsDeployments: false,
  }),
  workspaceRoute('resources/write', {
    ...change,
    id: 'pauseSchedule',
    path: '/v1/schedules/{name}/pause',
    summary: 'Pause a schedule',
    handle: async ({ control, scope, params, headers }) =>
      tagged(await control.store.schedules.pause(scope, params.name, headers)),
  }),
  workspaceRoute('resources/write', {
    ...change,
    id: 'resumeSchedule',
    path: '/v1/schedules/{name}/resume',
    summary: 'Resume a paused schedule, from its next instant',
    handle: async ({ control, scope, params, headers }) =>
      tagged(await control.schedules.resume(scope, params.name, headers)),
  }),
  workspaceRoute('resources/write', {
    ...change,
    id: 'adoptSchedule',
    path: '/v1/schedules/{name}/adopt',
    summary: 'Become the owner of a schedule, or hand it to a service Principal',
    body: Adoption,
    handle: async ({ control, scope, params, headers, body }) =>
      tagged(await control.schedules.adopt(scope, params.name, body, headers)),
  }),
  workspaceRoute('resources/write', {
    ...one,
    id: 'runSchedule',
    method: 'post',
    path: '/v1/schedules/{name}/run',
    summary: "Start a schedule's Run now, under the caller's own scope",
    headers: z.object({ 'idempotency-key': IdempotencyKey }),
    answer: { statuses: [202], schema: Run },
    handle: async ({ control, scope, params, headers }) => ({
      body: await control.schedules.runNow(scope, params.name, headers['idempotency-key']),
    }),
  }),
  workspaceRoute('resources/read', {
    ...one,
    id: 'previewSchedule',
    method: 'get',
    path: '/v1/schedules/{name}/preview',
    summary: "List a schedule's next instants",
    query: PreviewQuery,
    answer: { statuses: [200], schema: SchedulePreview },
    handle: async ({ control, scope, params, query }) => ({
      body: await control.schedules.preview(scope, params.name, query),
    }),
  }),
  workspaceRoute('resources/read', {
    ...one,
    id: 'listFirings',
    method: 'get',
    path: '/v1/schedules/{name}/firings',
    summary: "List a schedule's firings, newest first",
    query: PageQuery,
    answer: { statuses: [200], schema: pageOf(Firing) },
    handle: async ({ control, scope, params, query }) => ({
      body: await control.store.schedules.firings(scope, params.name, query),
    }),
  }),
];
