import type { DenialReason } from '@ambit/contracts';
import type { Database } from '../database/database.ts';
import { asRevoker, type Affected, type Revoker } from '../runs/revocation.ts';
import type { OwnedKind, Owner } from './owners.ts';

export interface LiveOwner extends Owner {
  kind: OwnedKind;
}

/** The one thing that an administration scope can do to schedules and webhooks: suspend them. */
export class SuspensionStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Everyone who owns something that may yet act, with the latest time at which they were given any. */
  liveOwners(scope: Revoker, { tenantId, workspaceId, principalId }: Affected): Promise<LiveOwner[]> {
    return asRevoker(
      this.#db,
      scope,
      (tx) => tx.$queryRaw<LiveOwner[]>`
        SELECT * FROM live_owners(${tenantId ?? null}::uuid, ${workspaceId ?? null}::uuid, ${principalId ?? null}::uuid)`,
    );
  }

  /** Suspends what the owner had been given by `ownedAt`, audits each, and answers how many. */
  suspend(scope: Revoker, owner: LiveOwner, reason: DenialReason): Promise<number> {
    return asRevoker(this.#db, scope, async (tx) => {
      const { kind, workspaceId, principalId, apiKeyId, ownedAt } = owner;
      const [{ count }] = await tx.$queryRaw<[{ count: number }]>`
        SELECT suspend_owned(${kind}, ${workspaceId}::uuid, ${principalId}::uuid, ${apiKeyId}::uuid,
          ${ownedAt.toISOString()}::timestamptz, ${reason}) AS count`;
      return count;
    });
  }
}
