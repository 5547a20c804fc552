import type {
  ApiKey,
  IssuedApiKey,
  Membership,
  NewApiKey,
  NewPrincipal,
  Principal,
  PrincipalPatch,
  Role,
  RoleSpec,
  Tenant,
  TenantPatch,
  Workspace,
  WorkspacePatch,
} from '@ambit/contracts';
import type {
  AdministrationScope,
  Guard,
  Holder,
  KeyChange,
  KeyMaking,
  Precondition,
  PrincipalChange,
  RoleName,
  Seat,
  Store,
  Written,
} from '@ambit/store';
import type { Revocation } from '../access/revocation.ts';
import { confirmReach, enforceRuling, guard } from './guard.ts';
import type { Issuers } from './issuers.ts';
import { generateKey, hashKey } from './keys.ts';
import {
  actingOn,
  actingOnAll,
  ceilingOfKey,
  changingKey,
  changingMembership,
  changingPrincipal,
  changingRole,
  changingTenant,
  linking,
  makingKey,
} from './rules.ts';

/**
 * The changes to identities that move authority. Each is put to its rule, and one that may take
 * authority away has reached the Runs that used it by the time it resolves. One that may give
 * it back first ends the Runs that are without it.
 */
export class Administration {
  readonly #store: Store;
  readonly #revocation: Revocation;
  readonly #issuers: Issuers;

  constructor(store: Store, revocation: Revocation, issuers: Issuers) {
    this.#store = store;
    this.#revocation = revocation;
    this.#issuers = issuers;
  }

  async updateTenant(scope: AdministrationScope, id: string, patch: TenantPatch): Promise<Tenant> {
    if (patch.status === 'active') await this.#revocation.beforeRestoring(scope, { tenantId: id });
    const tenant = await this.#store.tenants.update(scope, id, patch, guard(scope, changingTenant));
    if (patch.status === 'disabled') await this.#revocation.enforce(scope, { tenantId: id });
    return tenant;
  }

  async deleteTenant(scope: AdministrationScope, id: string): Promise<void> {
    await this.#store.tenants.delete(scope, id);
    await this.#revocation.enforce(scope, { tenantId: id });
  }

  async updateWorkspace(scope: AdministrationScope, id: string, patch: WorkspacePatch): Promise<Workspace> {
    if (patch.status === 'active') await this.#revocation.beforeRestoring(scope, { workspaceId: id });
    const workspace = await this.#store.workspaces.update(scope, id, patch, guard(scope));
    if (patch.status === 'disabled')
      await this.#revocation.enforce(scope, { tenantId: workspace.tenantId, workspaceId: id });
    return workspace;
  }

  async deleteWorkspace(scope: AdministrationScope, id: string): Promise<void> {
    const { tenantId } = await this.#store.workspaces.delete(scope, id, guard(scope, actingOnAll));
    await this.#revocation.enforce(scope, { tenantId, workspaceId: id });
  }

  createPrincipal(scope: AdministrationScope, wanted: NewPrincipal): Promise<Principal> {
    return this.#store.principals.create(scope, wanted, this.#principalGuard(scope));
  }

  async updatePrincipal(scope: AdministrationScope, id: string, patch: PrincipalPatch): Promise<Principal> {
    if (patch.status === 'active' || patch.tenantRole)
      await this.#revocation.beforeRestoring(scope, { principalId: id });
    const principal = await this.#store.principals.update(scope, id, patch, this.#principalGuard(scope));
    await this.#revocation.enforce(scope, { tenantId: principal.tenantId, principalId: id });
    return principal;
  }

  async deletePrincipal(scope: AdministrationScope, id: string): Promise<void> {
    const { tenantId } = await this.#store.principals.delete(scope, id, guard<Holder>(scope, actingOn));
    await this.#revocation.enforce(scope, { tenantId, principalId: id });
  }

  async putMember(scope: AdministrationScope, seat: Seat, role: string): Promise<Written<Membership>> {
    // The one role that is known, without a look at the store, to give no Run its authority back.
    if (role !== 'viewer') await this.#revocation.beforeRestoring(scope, seat);
    const result = await this.#store.memberships.put(scope, seat, role, guard(scope, changingMembership));
    if (result.outcome === 'replaced')
      await this.#revocation.enforce(scope, { tenantId: result.tenantId, ...seat });
    return result;
  }

  async removeMember(scope: AdministrationScope, seat: Seat): Promise<void> {
    const { tenantId } = await this.#store.memberships.delete(scope, seat, guard(scope, changingMembership));
    await this.#revocation.enforce(scope, { tenantId, ...seat });
  }

  async putRole(
    scope: AdministrationScope,
    role: RoleName,
    spec: RoleSpec,
    expected: Precondition,
  ): Promise<Written<Role>> {
    if (spec.permissions.includes('runs/execute'))
      await this.#revocation.beforeRestoring(scope, { workspaceId: role.workspaceId });
    const result = await this.#store.roles.put(scope, role, spec, expected, guard(scope, changingRole));
    if (result.outcome === 'replaced')
      await this.#revocation.enforce(scope, { tenantId: result.tenantId, workspaceId: role.workspaceId });
    return result;
  }

  async createKey(scope: AdministrationScope, wanted: NewApiKey): Promise<IssuedApiKey> {
    const key = generateKey();
    const rule: KeyMaking = (caller, holder) => {
      confirmReach(scope, caller);
      enforceRuling(makingKey(caller, holder, wanted));
      return ceilingOfKey(caller, holder);
    };
    return { ...(await this.#store.apiKeys.create(scope, wanted, hashKey(key), rule)), key };
  }

  renameKey(scope: AdministrationScope, id: string, name: string): Promise<ApiKey> {
    return this.#store.apiKeys.rename(scope, id, name, this.#keyGuard(scope));
  }

  async revokeKey(scope: AdministrationScope, id: string): Promise<void> {
    const { tenantId, workspaceId, principalId } = await this.#store.apiKeys.revoke(
      scope,
      id,
      this.#keyGuard(scope),
    );
    await this.#revocation.enforce(scope, { tenantId, workspaceId, principalId });
  }

  #principalGuard(scope: AdministrationScope): Guard<PrincipalChange> {
    return guard(scope, (caller, change) => {
      const { identity } = change.changed;
      return (
        changingPrincipal(caller, change, scope.reach.level) ??
        (identity
          ? linking(caller, change.holder.tenantId, this.#issuers.tenantOf(identity.issuer))
          : undefined)
      );
    });
  }

  #keyGuard(scope: AdministrationScope): Guard<KeyChange> {
    return guard(scope, (caller, change) => changingKey(caller, change, scope.reach.level));
  }
}
