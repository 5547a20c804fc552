import type { Adoption, Delivery, DeliveryQuery, Webhook, WebhookSpec } from '@ambit/contracts';
import { Named } from './collection.ts';
import { path, type CallOptions, type Listing, type WriteOptions } from './transport.ts';

export class Webhooks extends Named<Webhook, WebhookSpec> {
  /** Makes the caller the owner, or the service Principal that is named. */
  adopt(name: string, adoption: Adoption = {}, options?: WriteOptions): Promise<Webhook> {
    return this.http.json('POST', `${this.at(name)}/adopt`, { ...options, body: adoption });
  }

  deliveries(name: string, query?: Partial<DeliveryQuery>, options?: CallOptions): Listing<Delivery> {
    return this.http.list(`${this.at(name)}/deliveries`, query, options);
  }

  redeliver(name: string, id: string, options?: CallOptions): Promise<Delivery> {
    return this.http.json('POST', this.at(name) + path`/deliveries/${id}/redeliver`, options);
  }
}
