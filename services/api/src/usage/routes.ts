import { pageOf, UsageQuery, UsageRow } from '@ambit/contracts';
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
];
