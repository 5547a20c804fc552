import type { DenialReason, Permission, RunError } from '@ambit/contracts';
import {
  Interruption,
  type AdministrationGrant,
  type Facts,
  type Store,
  type StoredScope,
  type Subject,
  type WorkspaceGrant,
  type WorkspaceScope,
} from '@ambit/store';
import { issueGrant, type Grantee } from '@ambit/store/grants';
import { decide, decideAdministration, refuse, type Verdict } from './decide.ts';

export type Decision<Grant> = Verdict<{ grant: Grant }>;

const DENIALS: Record<DenialReason, string> = {
  scope_missing: 'The Run has no complete scope, so it has no authority.',
  tenant_disabled: 'The Tenant is disabled.',
  workspace_disabled: 'The Workspace is disabled.',
  principal_disabled: 'The Principal is disabled.',
  credential_revoked: 'The API key has been revoked.',
  permission_revoked: 'The Principal no longer holds runs/execute in the Workspace.',
};

export function denialError(reason: DenialReason): RunError {
  return { code: reason, message: DENIALS[reason] };
}

function grantee({ tenantId, principalId, displayName, apiKeyId }: Facts): Grantee {
  return { tenantId, principalId, displayName, apiKeyId };
}

/** Whether the facts are those of everything that the stored scope names. */
function match(stored: StoredScope, facts: Facts | undefined): Verdict<{ facts: Facts }> {
  if (!stored.tenantId || !stored.workspaceId || !stored.principalId) return refuse('scope_missing');
  if (!facts) return refuse('principal_disabled');
  // The parts exist but do not belong together.
  if (facts.tenantId !== stored.tenantId || facts.workspaceId !== stored.workspaceId)
    return refuse('scope_missing');
  return facts.apiKeyId === stored.apiKeyId ? { granted: true, facts } : refuse('credential_revoked');
}

/** The only maker of grants. It keeps nothing: every decision is made from facts loaded for it. */
export class Access {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** For a stored scope: reloads its Principal, Workspace and key, and decides. */
  async authorize(stored: StoredScope & Subject, permission: Permission): Promise<Decision<WorkspaceGrant>> {
    return this.authorizeWith(await this.#store.lookups.factsOf(stored), stored, permission);
  }

  /** As `authorize`, with facts that have just been read. */
  authorizeWith(
    facts: Facts | undefined,
    stored: StoredScope,
    permission: Permission,
  ): Decision<WorkspaceGrant> {
    const matched = match(stored, facts);
    return matched.granted ? this.authorizeCaller(matched.facts, permission) : matched;
  }

  /** For a request, with the facts that authenticated it. */
  authorizeCaller(facts: Facts, permission: Permission): Decision<WorkspaceGrant> {
    const { workspaceId } = facts;
    if (workspaceId === null) return refuse('permission_revoked');
    const verdict = decide(facts, permission);
    if (!verdict.granted) return verdict;
    const { permissions } = verdict;
    return {
      granted: true,
      grant: issueGrant({ kind: 'workspace', ...grantee(facts), workspaceId, permissions }),
    };
  }

  authorizeAdministration(facts: Facts, permission: Permission): Decision<AdministrationGrant> {
    const verdict = decideAdministration(facts, permission);
    if (!verdict.granted) return verdict;
    const { reach, permissions } = verdict;
    return {
      granted: true,
      grant: issueGrant({ kind: 'administration', ...grantee(facts), reach, permission, permissions }),
    };
  }

  /** It needs no decision: no operation on identities accepts its permission, so it only takes away. */
  grantToEndRuns(facts: Facts): AdministrationGrant {
    return issueGrant({
      kind: 'administration',
      ...grantee(facts),
      reach: { level: 'tenant', tenantId: facts.tenantId },
      permission: 'runs/execute',
      permissions: new Set(['runs/execute'] as const),
    });
  }

  /**
   * Decides afresh for a scope that is already open, and ends the scope if the permission is gone.
   * Rejects unless the scope is still good, which includes when the check cannot be made.
   */
  async confirm(scope: WorkspaceScope, permission: Permission): Promise<void> {
    this.confirmWith(await this.#store.lookups.factsOf(scope), scope, permission);
  }

  /** As `confirm`, with facts that have just been read. */
  confirmWith(facts: Facts | undefined, scope: WorkspaceScope, permission: Permission): void {
    const matched = match(scope, facts);
    const verdict = matched.granted ? decide(matched.facts, permission) : matched;
    if (verdict.granted) scope.narrow(verdict.permissions);
    else scope.end(new Interruption({ kind: 'revoked', reason: verdict.reason }));
    if (scope.ended) throw scope.ended;
  }
}
