// What schedules and webhooks share: an owner, on whose authority they act.
import type { DenialReason, Owned, RunScope } from '@ambit/contracts';
import type { Transaction } from '../database/database.ts';
import { loadFacts, loadRoles, type Holder } from '../identity/guard.ts';
import type { Facts } from '../lookups/facts.ts';
import { missingPermission, type WorkspaceScope } from '../scopes/scopes.ts';

export type OwnedKind = 'schedule' | 'webhook';

/** A stored scope, and when it was given. */
export interface Owner extends RunScope {
  apiKeyId: string | null;
  ownedAt: Date;
}

export interface OwnedRow extends Owner {
  suspendedReason: string | null;
  suspendedAt: Date | null;
}

/** The rules' say on putting another Principal's authority to use. They refuse by throwing. */
export type ProxyGuard = (caller: Facts, other: (Facts & Holder) | undefined) => void;

/** Whom a resource is handed to, when that is not the caller. */
export interface Heir {
  principalId: string;
  guard: ProxyGuard;
}

export function ownedFields({ principalId, apiKeyId, suspendedReason, suspendedAt }: OwnedRow): Owned {
  return {
    owner: { principalId, apiKeyId },
    suspension: suspendedAt && { reason: suspendedReason as DenialReason, at: suspendedAt.toISOString() },
  };
}

export async function vouchFor(
  tx: Transaction,
  scope: WorkspaceScope,
  { principalId, guard }: Heir,
): Promise<void> {
  const { workspaceId, apiKeyId } = scope;
  const caller = await loadFacts(tx, { principalId: scope.principalId, workspaceId, apiKeyId });
  if (!caller) throw missingPermission('resources/write');
  const other = await loadFacts(tx, { principalId, workspaceId, apiKeyId: null });
  if (other?.tenantId !== scope.tenantId) return guard(caller, undefined);
  guard(caller, { ...other, id: principalId, roles: await loadRoles(tx, principalId) });
}

/** Workers go by the database's clock, so whatever they compare with it comes from there. */
export async function databaseTime(tx: Transaction): Promise<Date> {
  const [{ ms }] = await tx.$queryRaw<[{ ms: number }]>`
    SELECT floor(1000 * extract(epoch FROM clock_timestamp()))::float8 AS ms`;
  return new Date(ms);
}

/** The columns that make the caller, or its heir, the owner. */
export async function takeOver(tx: Transaction, scope: WorkspaceScope, heir?: Heir): Promise<OwnedRow> {
  if (heir) await vouchFor(tx, scope, heir);
  return {
    tenantId: scope.tenantId,
    workspaceId: scope.workspaceId,
    principalId: (heir ?? scope).principalId,
    apiKeyId: heir ? null : scope.apiKeyId,
    ownedAt: await databaseTime(tx),
    suspendedReason: null,
    suspendedAt: null,
  };
}
