import type { Census } from '@ambit/host';
import type { Batch } from '../database/batch.ts';
import type { Database } from '../database/database.ts';
import { Claim, LeaseOperations } from './claim.ts';
import { existing, type Denial, type Facts, type FactsRow, type Subject } from './facts.ts';
import {
  SignInOperations,
  type Identity,
  type MappingChange,
  type MappingOutcome,
  type SignedIn,
} from './sign-in.ts';

/**
 * The whole list of what the store does without a scope, because it precedes one. Each takes a key,
 * not a filter, and none returns a Workspace's content.
 */
export class Lookups {
  readonly #db: Database;
  readonly #facts: Batch<Subject | { keyHash: string }, FactsRow>;
  readonly #denials: Batch<Denial, null>;
  readonly #leases: LeaseOperations;
  readonly #signIns: SignInOperations;

  constructor(db: Database) {
    this.#db = db;
    this.#facts = db.unscopedBatch('load_facts', { shared: true });
    this.#denials = db.unscopedBatch('record_denials', { shared: true });
    this.#leases = new LeaseOperations(db);
    this.#signIns = new SignInOperations(db);
  }

  /** Credential to Principal. */
  factsOfKey(keyHash: string): Promise<Facts | undefined> {
    return this.#facts.add({ keyHash }).then(existing);
  }

  /** Verified identity to Principal, in the given Workspace or else that of its only membership. API only. */
  signIn(identity: Identity, workspaceId: string | null): Promise<SignedIn | undefined> {
    return this.#signIns.load(identity, workspaceId);
  }

  /** Applies the operator's group mapping to one verified identity, which may have no Principal yet. API only. */
  mapMemberships(change: MappingChange): Promise<MappingOutcome> {
    return this.#signIns.map(change);
  }

  /** The facts for a decision. Undefined when the Principal no longer exists. */
  factsOf({ principalId, workspaceId, apiKeyId }: Subject): Promise<Facts | undefined> {
    return this.#facts.add({ principalId, workspaceId, apiKeyId }).then(existing);
  }

  /** Run id to RunScope and its facts, taking the lease. Undefined when the Run is not there to be taken. Workers only. */
  claim(runId: string, leaseMs: number): Promise<Claim | undefined> {
    return Claim.take(this.#leases, runId, leaseMs);
  }

  /** Audits a refused request, which by its nature has no scope. */
  async recordDenial(denial: Denial): Promise<void> {
    await this.#denials.add(denial);
  }

  /** The public keys that Secrets may be sealed to: one, or more during a rotation. */
  async sealingKeys(): Promise<string[]> {
    const keys = await this.#db.unscoped((db) => db.sealingKey.findMany());
    return keys.map((key) => key.publicKey);
  }

  /** Publishes the workers' public key. Workers only. */
  async publishSealingKey(publicKey: string): Promise<void> {
    await this.#db.unscoped((db) => db.sealingKey.createMany({ data: { publicKey }, skipDuplicates: true }));
  }

  /** The JWKs that verify delegated tokens: the newest, and any that was replaced less than a day ago. */
  async signingKeys(): Promise<object[]> {
    const rows = await this.#db.unscoped(
      (db) => db.$queryRaw<{ jwk: string }[]>`
        SELECT jwk FROM signing_keys k WHERE NOT EXISTS (
          SELECT FROM signing_keys WHERE published_at > k.published_at AND published_at < now() - interval '1 day'
        ) ORDER BY published_at DESC`,
    );
    return rows.map((row) => JSON.parse(row.jwk) as object);
  }

  /** Makes this the newest signing key, unless it is already. Workers only. */
  async publishSigningKey(jwk: { kid: string }): Promise<void> {
    await this.#db.unscoped(
      (db) => db.$executeRaw`
        INSERT INTO signing_keys AS k (id, jwk) VALUES (${jwk.kid}, ${JSON.stringify(jwk)})
        ON CONFLICT (id) DO UPDATE SET published_at = now()
        WHERE k.published_at < (SELECT max(published_at) FROM signing_keys)`,
    );
  }

  /** Totals over the whole instance, for metrics. API only. */
  async census(): Promise<Census> {
    const [{ census }] = await this.#db.unscoped((db) => db.$queryRaw<[{ census: Census }]>`SELECT census()`);
    return census;
  }

  async ping(): Promise<void> {
    await this.#db.unscoped((db) => db.$queryRaw`SELECT 1`);
  }
}
