import {
  Agent,
  AgentSpec,
  Deployment,
  DeploymentPatch,
  pageOf,
  PageQuery,
  Provider,
  ProviderSpec,
  Revision,
  Secret,
  SecretBody,
} from '@ambit/contracts';
import { schemaFault } from '@ambit/json-schema';
import { etag, Preconditions } from '../http/etags.ts';
import { workspaceRoute, type Route } from '../http/route.ts';
import { namedRoutes, NameParam } from './named-routes.ts';

const deployment = { path: '/v1/agents/{name}/deployment', tag: 'Agents', params: NameParam };

const UsableAgentSpec = AgentSpec.superRefine(
  ({ outputSchema }, context) => {
    const message = outputSchema && schemaFault(outputSchema);
    if (message !== undefined) context.addIssue({ code: 'custom', path: ['outputSchema'], message });
  },
  { when: ({ issues }) => issues.length === 0 },
);

export const agentRoutes: Route[] = [
  ...namedRoutes({
    noun: 'Secret',
    path: '/v1/secrets',
    spec: SecretBody,
    resource: Secret,
    collection: (control) => control.secrets,
  }),
  ...namedRoutes({
    noun: 'Provider',
    path: '/v1/providers',
    spec: ProviderSpec,
    resource: Provider,
    collection: (control) => control.store.providers,
  }),
  ...namedRoutes({
    noun: 'Agent',
    path: '/v1/agents',
    spec: UsableAgentSpec,
    resource: Agent,
    collection: (control) => control.store.agents,
  }),
  workspaceRoute('resources/read', {
    id: 'listRevisions',
    method: 'get',
    path: '/v1/agents/{name}/revisions',
    tag: 'Agents',
    summary: "List an Agent's Revisions, newest first",
    params: NameParam,
    query: PageQuery,
    answer: { statuses: [200], schema: pageOf(Revision) },
    handle: async ({ control, scope, params, query }) => ({
      body: await control.store.agents.revisions(scope, params.name, query),
    }),
  }),
  workspaceRoute('resources/read', {
    id: 'listDeployments',
    method: 'get',
    path: '/v1/deployments',
    tag: 'Agents',
    summary: "List the Deployments by their Agents' names",
    query: PageQuery,
    answer: { statuses: [200], schema: pageOf(Deployment) },
    handle: async ({ control, scope, query }) => ({
      body: await control.store.deployments.list(scope, query),
    }),
  }),
  workspaceRoute('resources/read', {
    ...deployment,
    id: 'getDeployment',
    method: 'get',
    summary: "Read an Agent's Deployment",
    answer: { statuses: [200], schema: Deployment },
    async handle({ control, scope, params }) {
      const body = await control.store.deployments.get(scope, params.name);
      return { body, headers: etag(body.generation) };
    },
  }),
  workspaceRoute('resources/write', {
    ...deployment,
    id: 'changeDeployment',
    method: 'patch',
    summary: 'Start, stop, pin or roll back a Deployment',
    headers: Preconditions,
    body: DeploymentPatch,
    answer: { statuses: [200], schema: Deployment },
    async handle({ control, scope, params, headers, body: patch }) {
      const body = await control.store.deployments.change(scope, params.name, patch, headers);
      control.dispatcher.nudgeReconciler();
      return { body, headers: etag(body.generation) };
    },
  }),
];
