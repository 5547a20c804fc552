import type { JsonObject, WebhookEvent, WebhookEventType } from '@ambit/contracts';
import type { Database, ScopedBatch } from '../database/database.ts';
import type { Owner } from '../ownership/owners.ts';
import type { SystemScope, WorkspaceScope } from '../scopes/scopes.ts';

/** One attempt at one delivery. */
export interface AttemptKey {
  id: string;
  attempt: number;
  webhookId: string;
}

export interface ClaimedDelivery extends AttemptKey, Owner {}

export interface ClaimLimits {
  most: number;
  perEndpoint: number;
  perTenant: number;
  leaseMs: number;
}

export interface Parcel {
  url: string;
  event: WebhookEvent;
  /** The Secret's name, and its value unless it is gone. */
  secret: string;
  sealed: string | null;
  failures: number;
}

/** Without an error it succeeded. With one and no `retryMs` it has failed for good. */
export interface AttemptOutcome {
  responseStatus?: number;
  error?: string;
  retryMs?: number;
}

interface EventRow {
  type: string;
  data: string;
  createdAt: Date | string;
  workspaceId: string;
}

export function toEvent({ type, createdAt, workspaceId, data }: EventRow): WebhookEvent {
  const timestamp = new Date(createdAt).toISOString();
  return { type: type as WebhookEventType, timestamp, workspaceId, data: JSON.parse(data) as JsonObject };
}

/** A worker's side of webhooks. The `deliver` purpose finds what is due, and the owner's scope reads it. */
export class DeliveryStore {
  readonly #db: Database;
  readonly #read: ScopedBatch<
    { id: string; attempt: number; ownedAt: Date },
    (Omit<Parcel, 'event'> & Omit<EventRow, 'workspaceId'>) | null
  >;
  readonly #settle: ScopedBatch<AttemptKey & AttemptOutcome, boolean>;

  constructor(db: Database) {
    this.#db = db;
    this.#read = db.scopedBatch('read_deliveries', 'runs/read');
    this.#settle = db.scopedBatch('settle_deliveries', 'runs/read', { locks: (item) => item.webhookId });
  }

  claim(
    scope: SystemScope<'deliver'>,
    { most, perEndpoint, perTenant, leaseMs }: ClaimLimits,
  ): Promise<ClaimedDelivery[]> {
    return this.#db.inSystem(
      scope,
      'deliver',
      (tx) => tx.$queryRaw<ClaimedDelivery[]>`
        SELECT * FROM claim_deliveries(${most}::integer, ${perEndpoint}::integer, ${perTenant}::integer, ${leaseMs}::float8)`,
    );
  }

  /** Deletes up to `most` deliveries that were last queued over `days` ago, and answers how many. */
  prune(scope: SystemScope<'deliver'>, days: number, most: number): Promise<number> {
    return this.#db.inSystem(scope, 'deliver', async (tx) => {
      const [{ count }] = await tx.$queryRaw<[{ count: number }]>`
        SELECT prune_deliveries(${days}::integer, ${most}::integer) AS count`;
      return count;
    });
  }

  /** Undefined when the attempt has been overtaken, or the webhook has changed hands. */
  async read(scope: WorkspaceScope, { id, attempt, ownedAt }: ClaimedDelivery): Promise<Parcel | undefined> {
    const row = await this.#read(scope, { id, attempt, ownedAt });
    if (!row) return undefined;
    const { url, secret, sealed, failures } = row;
    return { url, secret, sealed, failures, event: toEvent({ ...row, workspaceId: scope.workspaceId }) };
  }

  async settle(
    scope: WorkspaceScope,
    { id, attempt, webhookId }: AttemptKey,
    outcome: AttemptOutcome,
  ): Promise<void> {
    await this.#settle(scope, { id, attempt, webhookId, ...outcome });
  }
}
