import { z } from 'zod';
import { HttpUrl, Id, Instant, JsonObject, Name, namedResource } from './fields.ts';
import { Owned } from './ownership.ts';
import { pageQuery } from './paging.ts';

export const WebhookEventType = z.enum([
  'run.finished',
  'approval.requested',
  'deployment.changed',
  'schedule.suspended',
]);
export type WebhookEventType = z.infer<typeof WebhookEventType>;

export const WebhookSpec = z.strictObject({
  url: HttpUrl,
  events: z.array(WebhookEventType).min(1).max(WebhookEventType.options.length),
  secret: Name.describe('The Secret that signs each delivery.'),
});
export type WebhookSpec = z.infer<typeof WebhookSpec>;

export const Webhook = z
  .object({ ...namedResource, ...WebhookSpec.shape, ...Owned.shape, status: z.enum(['active', 'suspended']) })
  .meta({ id: 'Webhook' });
export type Webhook = z.infer<typeof Webhook>;

/** The body of a delivery. */
export const WebhookEvent = z
  .object({
    type: WebhookEventType,
    timestamp: Instant,
    workspaceId: Id,
    data: JsonObject,
  })
  .meta({ id: 'WebhookEvent' });
export type WebhookEvent = z.infer<typeof WebhookEvent>;

const DeliveryStatus = z.enum(['pending', 'succeeded', 'failed']);

export const Delivery = z
  .object({
    id: Id.describe('The `webhook-id` header of every attempt.'),
    event: WebhookEvent,
    status: DeliveryStatus,
    attempts: z.int(),
    attemptedAt: Instant.nullable(),
    nextAttemptAt: Instant.nullable(),
    responseStatus: z.int().nullable().describe('Of the last attempt.'),
    error: z.string().nullable(),
  })
  .meta({ id: 'Delivery' });
export type Delivery = z.infer<typeof Delivery>;

export const DeliveryQuery = z.strictObject({ ...pageQuery, status: DeliveryStatus.optional() });
export type DeliveryQuery = z.infer<typeof DeliveryQuery>;
