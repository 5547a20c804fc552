import type { Agent } from '@ambit/contracts';
import { OpenAiModel, OpenAiModelList } from '@ambit/contracts/openai';
import { allAgents } from '../agents/all-agents.ts';
import { NameParam } from '../agents/named-routes.ts';
import { workspaceRoute, type Route } from '../http/route.ts';
import { chatRoute } from './chat.ts';
import { conversationRoutes } from './conversation-routes.ts';
import { epochSeconds } from './ids.ts';
import { responseRoutes } from './response-routes.ts';

function modelOf({ name, createdAt }: Agent): OpenAiModel {
  return { id: name, object: 'model', created: epochSeconds(createdAt), owned_by: 'ambit' };
}

export const openAiRoutes: Route[] = [
  ...responseRoutes,
  chatRoute,
  ...conversationRoutes,
  workspaceRoute('resources/read', {
    id: 'listModels',
    method: 'get',
    path: '/v1/models',
    tag: 'OpenAI',
    summary: 'List Agents as models',
    answer: { statuses: [200], schema: OpenAiModelList },
    handle: async (call) => ({ body: { object: 'list' as const, data: await allAgents(call, modelOf) } }),
  }),
  workspaceRoute('resources/read', {
    id: 'getModel',
    method: 'get',
    path: '/v1/models/{name}',
    tag: 'OpenAI',
    summary: 'Read an Agent as a model',
    params: NameParam,
    answer: { statuses: [200], schema: OpenAiModel },
    handle: async ({ control, scope, params }) => ({
      body: modelOf(await control.store.agents.get(scope, params.name)),
    }),
  }),
];
