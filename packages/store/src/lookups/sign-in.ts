import type { BuiltInRole, WorkspaceChoice } from '@ambit/contracts';
import { v7 as uuidv7 } from 'uuid';
import type { Batch } from '../database/batch.ts';
import type { Database } from '../database/database.ts';
import { existing, type Facts, type FactsRow } from './facts.ts';

export interface Identity {
  issuer: string;
  subject: string;
}

/** The memberships that the group mapping made. */
export interface Mapped {
  /** When the newest token that was applied was issued, in seconds since 1970. */
  asOf: number | null;
  /** By Workspace id. */
  roles: Record<string, BuiltInRole>;
}

interface Standing {
  /** Up to 200 active Workspaces, oldest first, when the Principal has several memberships and selected none. */
  choices: WorkspaceChoice[] | null;
  mapped: Mapped;
}

export type SignedIn = Standing & { facts: Facts };

/** `kind` and `displayName` are for a Principal that does not exist yet. */
export interface MappingChange extends Identity, Pick<Facts, 'tenantId' | 'kind' | 'displayName'> {
  seen: Mapped;
  next: Mapped;
}

/**
 * `withdrawn`: applied, and a role that was held is gone or replaced. `raced`: what was seen is out of
 * date, and nothing changed. `unlinked`: the Tenant has no such Principal, and none was made.
 */
export type MappingOutcome = 'applied' | 'withdrawn' | 'raced' | 'unlinked';

export class SignInOperations {
  readonly #load: Batch<Identity & { workspaceId: string | null }, { facts: FactsRow; standing: Standing }>;
  readonly #map: Batch<MappingChange & { newId: string }, MappingOutcome>;

  constructor(db: Database) {
    this.#load = db.unscopedBatch('load_sign_ins', { shared: true });
    this.#map = db.unscopedBatch('map_memberships', { locks: (item) => item.tenantId });
  }

  async load({ issuer, subject }: Identity, workspaceId: string | null): Promise<SignedIn | undefined> {
    const row = await this.#load.add({ issuer, subject, workspaceId });
    const facts = existing(row.facts);
    return facts && { facts, ...row.standing };
  }

  map(change: MappingChange): Promise<MappingOutcome> {
    return this.#map.add({ ...change, newId: uuidv7() });
  }
}
