import {
  invalidField,
  LIMITS,
  notFound,
  Problem,
  type Delivery,
  type DeliveryQuery,
  type Page,
  type PageQuery,
  type Webhook,
  type WebhookEventType,
  type WebhookSpec,
} from '@ambit/contracts';
import { v7 as uuidv7 } from 'uuid';
import { findSecret } from '../agents/secrets.ts';
import { recordChanges } from '../audit/record.ts';
import type { Database, Transaction } from '../database/database.ts';
import {
  checkPrecondition,
  lock,
  namedFields,
  NamePager,
  type Precondition,
  type Written,
} from '../database/named.ts';
import { CURSOR_KEYS, Pager } from '../database/paging.ts';
import type { Webhook as WebhookRow, WebhookDelivery as DeliveryRow } from '../generated/client.ts';
import { databaseTime, ownedFields, takeOver, type Heir } from '../ownership/owners.ts';
import { WorkspaceScope } from '../scopes/scopes.ts';
import { toEvent } from './deliveries.ts';

const DELETE_AT_ONCE = 5_000;

const pager = new NamePager('webhooks');
const deliveryPager = new Pager<DeliveryRow>('deliveries', CURSOR_KEYS.number, (row) => row.sequence);

function toWebhook(row: WebhookRow): Webhook {
  const { url, secret } = row;
  const status = row.suspendedAt ? 'suspended' : 'active';
  return {
    ...namedFields(row),
    url,
    events: row.events as WebhookEventType[],
    secret,
    ...ownedFields(row),
    status,
  };
}

function toDelivery(row: DeliveryRow): Delivery {
  const { id, attempts, responseStatus, error } = row;
  return {
    id,
    event: toEvent(row),
    status: row.status as Delivery['status'],
    attempts,
    attemptedAt: row.attemptedAt?.toISOString() ?? null,
    nextAttemptAt: row.wakeAt?.toISOString() ?? null,
    responseStatus,
    error,
  };
}

function specKey({ url, events, secret }: Pick<WebhookRow, keyof WebhookSpec>): string {
  return JSON.stringify([url, events, secret]);
}

async function existing(tx: Transaction, { workspaceId }: WorkspaceScope, name: string): Promise<WebhookRow> {
  const row = await tx.webhook.findFirst({ where: { workspaceId, name } });
  if (!row) throw notFound('webhook');
  return row;
}

/** One lock for all of a Workspace's webhooks, which are counted, and the row's own against a suspension. */
async function hold(tx: Transaction, { workspaceId }: WorkspaceScope, name: string): Promise<void> {
  await lock(tx, workspaceId, 'webhooks');
  await tx.$executeRaw`SELECT FROM webhooks WHERE workspace_id = ${workspaceId}::uuid AND name = ${name} FOR NO KEY UPDATE`;
}

function audit(
  tx: Transaction,
  scope: WorkspaceScope,
  verb: string,
  row: WebhookRow,
  more?: { deliveryId: string } | { deliveries: number; finished: boolean },
): Promise<void> {
  const target = { type: 'webhook', id: row.name };
  return recordChanges(tx, scope, {
    action: `webhook.${verb}`,
    target,
    details: { ownerId: row.principalId, ...more },
  });
}

/** Events tell of Runs, so whoever sends or reads them must be able to read Runs. */
function demandRead(scope: WorkspaceScope): void {
  WorkspaceScope.demand(scope, 'runs/read');
}

export class WebhookStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** A change makes the caller the owner. So does putting a suspended webhook as it is. */
  put(
    scope: WorkspaceScope,
    name: string,
    wanted: WebhookSpec,
    expected: Precondition,
  ): Promise<Written<Webhook>> {
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      demandRead(scope);
      const { workspaceId } = scope;
      await hold(tx, scope, name);
      const current = await tx.webhook.findFirst({ where: { workspaceId, name } });
      checkPrecondition(expected, current?.version);
      if (!(await findSecret(tx, workspaceId, wanted.secret))) throw invalidField('secret', 'no such Secret');
      if (current && !current.suspendedAt && specKey(current) === specKey(wanted))
        return { outcome: 'unchanged', resource: toWebhook(current) };
      if (!current && (await tx.webhook.count({ where: { workspaceId } })) >= LIMITS.webhooks)
        throw new Problem('conflict', `A Workspace can have at most ${LIMITS.webhooks} webhooks.`);

      const data = {
        ...wanted,
        ...(await takeOver(tx, scope)),
        healthy: false,
        version: (current?.version ?? 0) + 1,
      };
      const row = await tx.webhook.upsert({
        where: { workspaceId_name: { workspaceId, name } },
        create: { ...data, name, id: uuidv7() },
        update: data,
      });
      // The pauses were earned by an address or a key that may just have been corrected.
      await tx.webhookDelivery.updateMany({
        where: { workspaceId, webhookId: row.id, leased: false, wakeAt: { gt: row.ownedAt } },
        data: { wakeAt: row.ownedAt },
      });
      await audit(tx, scope, 'put', row);
      return { outcome: current ? 'replaced' : 'created', resource: toWebhook(row) };
    });
  }

  get(scope: WorkspaceScope, name: string): Promise<Webhook> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) =>
      toWebhook(await existing(tx, scope, name)),
    );
  }

  list(scope: WorkspaceScope, query: PageQuery): Promise<Page<Webhook>> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) =>
      pager.page(await tx.webhook.findMany(pager.select(scope.workspaceId, query)), query.limit, toWebhook),
    );
  }

  /** The log goes first, in batches: workers that settle an attempt, and Runs that end, wait for the webhook's row. */
  async delete(scope: WorkspaceScope, name: string, expected: Precondition): Promise<void> {
    for (let deleted = false; !deleted;) {
      deleted = await this.#withHeld(scope, name, expected, async (tx, row) => {
        const { workspaceId } = scope;
        const deliveries = await tx.$executeRaw`
          DELETE FROM webhook_deliveries WHERE id = ANY (ARRAY(
            SELECT id FROM webhook_deliveries WHERE webhook_id = ${row.id}::uuid ORDER BY sequence LIMIT ${DELETE_AT_ONCE}))`;
        const finished = deliveries < DELETE_AT_ONCE;
        await audit(tx, scope, 'delete', row, { deliveries, finished });
        if (finished) await tx.webhook.deleteMany({ where: { workspaceId, name } });
        return finished;
      });
    }
  }

  adopt(scope: WorkspaceScope, name: string, expected: Precondition, heir?: Heir): Promise<Webhook> {
    return this.#withHeld(scope, name, expected, async (tx, { workspaceId, version }) => {
      demandRead(scope);
      const row = await tx.webhook.update({
        where: { workspaceId_name: { workspaceId, name } },
        data: { ...(await takeOver(tx, scope, heir)), version: version + 1 },
      });
      await audit(tx, scope, 'adopt', row);
      return toWebhook(row);
    });
  }

  deliveries(scope: WorkspaceScope, name: string, query: DeliveryQuery): Promise<Page<Delivery>> {
    return this.#db.inWorkspace(scope, 'resources/read', async (tx) => {
      demandRead(scope);
      const { workspaceId, id } = await existing(tx, scope, name);
      const { status, limit } = query;
      const after = deliveryPager.after(query);
      const rows = await tx.webhookDelivery.findMany({
        where: {
          workspaceId,
          webhookId: id,
          ...(status && { status }),
          ...(after && { sequence: { lt: BigInt(after) } }),
        },
        orderBy: { sequence: 'desc' },
        take: limit + 1,
      });
      return deliveryPager.page(rows, limit, toDelivery);
    });
  }

  /** Sends the same event under the same id, to where the present owner points. An attempt under way counts as that. */
  redeliver(scope: WorkspaceScope, name: string, id: string): Promise<Delivery> {
    return this.#withHeld(scope, name, {}, async (tx, webhook) => {
      demandRead(scope);
      if (webhook.suspendedAt) throw new Problem('conflict', 'The webhook is suspended. Adopt it first.');
      const where = { workspaceId: scope.workspaceId, webhookId: webhook.id, id };
      const now = await databaseTime(tx);
      await tx.webhookDelivery.updateMany({
        where: { ...where, leased: false },
        data: { status: 'pending', wakeAt: now, queuedAt: now, failures: 0 },
      });
      const row = await tx.webhookDelivery.findFirst({ where });
      if (!row) throw notFound('delivery');
      await audit(tx, scope, 'redeliver', webhook, { deliveryId: id });
      return toDelivery(row);
    });
  }

  #withHeld<Result>(
    scope: WorkspaceScope,
    name: string,
    expected: Precondition,
    work: (tx: Transaction, row: WebhookRow) => Promise<Result>,
  ): Promise<Result> {
    return this.#db.inWorkspace(scope, 'resources/write', async (tx) => {
      await hold(tx, scope, name);
      const row = await existing(tx, scope, name);
      checkPrecondition(expected, row.version);
      return work(tx, row);
    });
  }
}
