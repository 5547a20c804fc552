import { randomInt } from 'node:crypto';
import { DenialReason, type RunError, type Usage } from '@ambit/contracts';
import type { Batch } from '../database/batch.ts';
import type { Database } from '../database/database.ts';
import { existing, type Facts, type FactsRow } from './facts.ts';

/** A RunScope as it was found. Nothing is assumed of it: a damaged row may lack any part. */
export interface StoredScope {
  tenantId: string | null;
  workspaceId: string | null;
  principalId: string | null;
  apiKeyId: string | null;
}

interface Claimed extends StoredScope {
  attempt: number;
  lostLeases: number;
  linked: boolean;
  remainingMs: number;
  ageMs: number;
  queuedMs: number;
  traceparent: string | null;
}

/** Names one attempt at one Run. A write that carries an older attempt changes nothing. */
export interface Fence {
  id: string;
  attempt: number;
}

export const byRun = { locks: (item: { id: string }): string => item.id };

/** Names the rows of the usage ledger that one Batch adds to. A Batch has one flush in flight, so it never waits for them. */
export function newUsageWriter(): number {
  return randomInt(2 ** 31);
}

export class LeaseOperations {
  readonly usageWriter: number = newUsageWriter();
  readonly charge: Batch<StoredScope & Usage & { agent: string; writer: number }, boolean>;
  readonly claim: Batch<{ id: string; leaseMs: number }, [Claimed, FactsRow] | null>;
  readonly renew: Batch<Fence & { leaseMs: number }, boolean>;
  readonly release: Batch<Fence & { lost: boolean }, number | null>;
  readonly fail: Batch<Fence & { error: string; denial: string | null }, boolean>;

  constructor(db: Database) {
    this.claim = db.unscopedBatch('claim_runs', byRun);
    this.charge = db.unscopedBatch('charge_claims');
    this.renew = db.unscopedBatch('renew_leases', byRun);
    this.release = db.unscopedBatch('release_runs', byRun);
    this.fail = db.unscopedBatch('fail_claims', byRun);
  }
}

/**
 * A lease on one Run. It gives no authority in the Workspace: its holder can keep the Run, hand it
 * back or fail it, and that is all. Each of those answers whether this attempt still held the Run.
 */
export class Claim {
  readonly runId: string;
  readonly attempt: number;
  readonly scope: StoredScope;
  /** About the Principal, Workspace and key that the scope names, reloaded once the Run was held. */
  readonly facts: Facts | undefined;
  /** How many workers lost this Run before. */
  readonly lostLeases: number;
  /** Whether the Run has a Thread or a parent, so that another Run may be waiting for its end. */
  readonly linked: boolean;
  /** What was left of the Run's timeout when it was claimed. */
  readonly remainingMs: number;
  /** How long before the claim the Run was stored, and how long this attempt waited for a worker. */
  readonly ageMs: number;
  readonly queuedMs: number;
  /** Of the span in which the Run was stored. A job carries only the id, so the trace travels here. */
  readonly traceparent: string | null;
  readonly leaseMs: number;
  /** On `performance.now()`, from before the lease began, so that it errs on the early side. */
  readonly takenAtMs: number;
  readonly #operations: LeaseOperations;

  private constructor(
    operations: LeaseOperations,
    runId: string,
    leaseMs: number,
    takenAtMs: number,
    [claimed, facts]: [Claimed, FactsRow],
  ) {
    const { tenantId, workspaceId, principalId, apiKeyId } = claimed;
    this.runId = runId;
    this.attempt = claimed.attempt;
    this.scope = { tenantId, workspaceId, principalId, apiKeyId };
    this.facts = existing(facts);
    this.lostLeases = claimed.lostLeases;
    this.linked = claimed.linked;
    this.remainingMs = claimed.remainingMs;
    this.ageMs = claimed.ageMs;
    this.queuedMs = claimed.attempt === 1 ? claimed.ageMs : claimed.queuedMs;
    this.traceparent = claimed.traceparent;
    this.#operations = operations;
    this.leaseMs = leaseMs;
    this.takenAtMs = takenAtMs;
  }

  static async take(operations: LeaseOperations, runId: string, leaseMs: number): Promise<Claim | undefined> {
    const takenAtMs = performance.now();
    const claimed = await operations.claim.add({ id: runId, leaseMs });
    return claimed ? new Claim(operations, runId, leaseMs, takenAtMs, claimed) : undefined;
  }

  get fence(): Fence {
    return { id: this.runId, attempt: this.attempt };
  }

  renew(): Promise<boolean> {
    return this.#operations.renew.add({ ...this.fence, leaseMs: this.leaseMs });
  }

  /** Counts tokens against the Workspace that this attempt used and could no longer write to the Run. */
  charge(agent: string, usage: Usage): Promise<boolean> {
    return this.#operations.charge.add({
      ...this.scope,
      ...usage,
      agent,
      writer: this.#operations.usageWriter,
    });
  }

  /** Puts the Run back in the queued state and answers its new dispatch number. */
  async release({ lost }: { lost: boolean }): Promise<number | undefined> {
    return (await this.#operations.release.add({ ...this.fence, lost })) ?? undefined;
  }

  /** Ends the Run for good. A failure for want of authority is audited in the same statement. */
  fail(error: RunError): Promise<boolean> {
    const denial = DenialReason.safeParse(error.code).data ?? null;
    return this.#operations.fail.add({ ...this.fence, error: JSON.stringify(error), denial });
  }
}
