import { Adoption, Delivery, DeliveryQuery, Id, pageOf, Webhook, WebhookSpec } from '@ambit/contracts';
import { heirOf } from '@ambit/control';
import { namedRoutes, NameParam } from '../agents/named-routes.ts';
import { Preconditions, tagged } from '../http/etags.ts';
import { workspaceRoute, type Route } from '../http/route.ts';

const tag = 'Webhooks';

export const webhookRoutes: Route[] = [
  ...namedRoutes({
    noun: 'Webhook',
    path: '/v1/webhooks',
    spec: WebhookSpec,
    resource: Webhook,
    collection: (control) => control.store.webhooks,
    concernsDeployments: false,
  }),
  workspaceRoute('resources/write', {
    id: 'adoptWebhook',
    method: 'post',
    path: '/v1/webhooks/{name}/adopt',
    tag,
    summary: 'Become the owner of a webhook, or hand it to a service Principal',
    params: NameParam,
    headers: Preconditions,
    body: Adoption,
    answer: { statuses: [200], schema: Webhook },
    handle: async ({ control, scope, params, headers, body }) =>
      tagged(await control.store.webhooks.adopt(scope, params.name, headers, heirOf(scope, 'webhook', body))),
  }),
  workspaceRoute('resources/read', {
    id: 'listDeliveries',
    method: 'get',
    path: '/v1/webhooks/{name}/deliveries',
    tag,
    summary: "List a webhook's deliveries, newest first",
    params: NameParam,
    query: DeliveryQuery,
    answer: { statuses: [200], schema: pageOf(Delivery) },
    handle: async ({ control, scope, params, query }) => ({
      body: await control.store.webhooks.deliveries(scope, params.name, query),
    }),
  }),
  workspaceRoute('resources/write', {
    id: 'redeliver',
    method: 'post',
    path: '/v1/webhooks/{name}/deliveries/{id}/redeliver',
    tag,
    summary: 'Send a delivery again, under the same id',
    params: NameParam.extend({ id: Id }),
    answer: { statuses: [202], schema: Delivery },
    handle: async ({ control, scope, params }) => ({
      body: await control.store.webhooks.redeliver(scope, params.name, params.id),
    }),
  }),
];
