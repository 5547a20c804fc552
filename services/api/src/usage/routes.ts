import { Activity, ActivityQuery, pageOf, UsageQuery, UsageRow } from '@ambit/contracts';
import { workspaceRoute, type Route } from '../http/route.ts';

export const usageRoutes: Route[] = [
  workspaceRoute('runs/read', {
    id: 'listUsage',
    method: 'get',
    path: '/v1/usage',
    tag: 'Usage',
    summary: "The Workspace's tokens by day, Agent and Principal",
    query: UsageQuery,
    answer: { statuses: [200], schema: pageOf(UsageRow) },
    handle: async ({ control, scope, query }) => ({ body: await control.store.usage.report(scope, query) }),
  }),
  workspaceRoute('runs/read', {
    id: 'getActivity',
    method: 'get',
    path: '/v1/activity',
    tag: 'Usage',
    summary: "The Workspace's Runs, failures and waiting time by minute, hour or day",
    query: ActivityQuery,
    answer: { statuses: [200], schema: Activity },
    handle: async ({ control, scope, query }) => ({ body: await control.store.usage.activity(scope, query) }),
  }),
];
