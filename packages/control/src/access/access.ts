import type { DenialReason, Permission, RunError } from '@ambit/contracts';
import {
  Interruption,
  type AdministrationGrant,
  type Facts,
  type Store,
  type StoredScope,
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

/** The only maker of grants. It keeps nothing: every decision is made from facts loaded for it. */
export class Access {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** For a stored scope: reloads its Principal, Workspace and key, and decides. */
  async authorize(stored: StoredScope, permission: Permission): Promise<Decision<WorkspaceGrant>> {
    const { tenantId, workspaceId, principalId, apiKeyId } = stored;
    if (!tenantId || !workspaceId || !principalId) return refuse('scope_missing');

    const facts = await this.#store.lookups.factsOf({ principalId, workspaceId, apiKeyId });
    if (!facts) return refuse('principal_disabled');
    // The parts exist but do not belong together.
    if (facts.tenantId !== tenantId || facts.workspaceId !== workspaceId) return refuse('scope_missing');
    if (facts.apiKeyId !== apiKeyId) return refuse('credential_revoked');
    return this.authorizeCaller(facts, permission);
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

  /**
   * Decides afresh for a scope that is already open, and ends the scope if the permission is gone.
   * Rejects unless the scope is still good, which includes when the check cannot be made.
   */
  async confirm(scope: WorkspaceScope, permission: Permission): Promise<void> {
    const decision = await this.authorize(scope, permission);
    if (decision.granted) scope.narrow(decision.grant.permissions);
    else scope.end(new Interruption({ kind: 'revoked', reason: decision.reason }));
    if (scope.ended) throw scope.ended;
  }
}
