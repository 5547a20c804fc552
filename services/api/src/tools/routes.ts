import { pageOf, PageQuery, ToolAcceptance, ToolPin, ToolServer, ToolServerSpec } from '@ambit/contracts';
import { namedRoutes, NameParam } from '../agents/named-routes.ts';
import { workspaceRoute, type Route } from '../http/route.ts';

export const toolRoutes: Route[] = [
  ...namedRoutes({
    noun: 'ToolServer',
    path: '/v1/tool-servers',
    spec: ToolServerSpec,
    resource: ToolServer,
    collection: (control) => control.store.toolServers,
  }),
  workspaceRoute('resources/read', {
    id: 'listToolPins',
    method: 'get',
    path: '/v1/agents/{name}/tools',
    tag: 'Agents',
    summary: "List an Agent's pinned tools, with what their servers offer instead",
    params: NameParam,
    query: PageQuery,
    answer: { statuses: [200], schema: pageOf(ToolPin) },
    handle: async ({ control, scope, params, query }) => ({
      body: await control.store.toolPins.list(scope, params.name, query),
    }),
  }),
  workspaceRoute('resources/write', {
    id: 'acceptTool',
    method: 'post',
    path: '/v1/agents/{name}/tools/accept',
    tag: 'Agents',
    summary: 'Pin a changed tool, exactly as it was reviewed',
    params: NameParam,
    body: ToolAcceptance,
    answer: { statuses: [200], schema: ToolPin },
    async handle({ control, scope, params, body: { digest } }) {
      const body = await control.store.toolPins.accept(scope, params.name, digest);
      control.dispatcher.nudgeReconciler();
      return { body };
    },
  }),
];
