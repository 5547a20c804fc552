import { Permission, Problem, type RunScope } from '@ambit/contracts';
import {
  spendGrant,
  type AdministrationGrant,
  type Grantee,
  type Reach,
  type WorkspaceGrant,
} from './grants.ts';
import { Interruption, ScopeError } from './interruption.ts';
import { isSystemAuthority, type Purpose, type SystemAuthority } from './purposes.ts';

const DISPOSED = new Interruption({ kind: 'disposed' });

/**
 * Authority for a bounded time. Scopes are told from look-alikes by their private fields, and each
 * constructor demands a genuine grant, so neither a copy nor `new scope.constructor()` passes.
 */
abstract class Scope implements Disposable {
  #ended: Interruption | undefined;
  #controller: AbortController | undefined;
  #listeners: Set<() => void> | undefined;

  /** Why the scope ended, once it has. */
  get ended(): Interruption | undefined {
    return this.#ended;
  }

  /** Fires when the scope is disposed or its authority is withdrawn. */
  get signal(): AbortSignal {
    // Made on demand: most requests never ask for it.
    this.#controller ??= new AbortController();
    if (this.#ended) this.#controller.abort(this.#ended);
    return this.#controller.signal;
  }

  /** As `signal`, at a fraction of the cost of an event listener. */
  onEnd(listener: () => void): Disposable {
    const listeners = (this.#listeners ??= new Set()).add(listener);
    return { [Symbol.dispose]: () => void listeners.delete(listener) };
  }

  /** The first reason stands. */
  end(reason: Interruption): void {
    if (this.#ended) return;
    this.#ended = reason;
    this.#controller?.abort(reason);
    for (const listener of this.#listeners ?? []) listener();
  }

  [Symbol.dispose](): void {
    this.end(DISPOSED);
  }

  protected assertLive(): void {
    if (this.#ended === DISPOSED) throw new ScopeError('The scope has been disposed.');
    if (this.#ended) throw this.#ended;
  }
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

const BITS = new Map(Permission.options.map((permission, index) => [permission, 1 << index]));

/** A copy that costs no memory. It has room for 32 permissions. */
function maskOf(permissions: ReadonlySet<Permission>): number {
  let mask = 0;
  for (const permission of permissions) mask |= BITS.get(permission) ?? 0;
  return mask;
}

/** A scope that acts for a Principal. */
abstract class PrincipalScope extends Scope implements Grantee {
  readonly tenantId: string;
  readonly principalId: string;
  readonly displayName: string;
  readonly apiKeyId: string | null;
  #permissions: number;

  protected constructor(grant: WorkspaceGrant | AdministrationGrant, kind: typeof grant.kind) {
    super();
    if (!spendGrant(grant, kind)) throw new ScopeError(`Only an unused ${kind} grant opens this scope.`);
    this.tenantId = grant.tenantId;
    this.principalId = grant.principalId;
    this.displayName = grant.displayName;
    this.apiKeyId = grant.apiKeyId;
    this.#permissions = maskOf(grant.permissions);
  }

  holds(permission: Permission): boolean {
    return (this.#permissions & (BITS.get(permission) ?? 0)) !== 0;
  }

  /** Drops the permissions that a later decision no longer gives. A scope never gains any. */
  narrow(remaining: ReadonlySet<Permission>): void {
    this.#permissions &= maskOf(remaining);
  }

  protected assertHolds(permission: Permission): void {
    this.assertLive();
    if (!this.holds(permission)) throw missingPermission(permission);
  }
}

export class MissingPermission extends Problem {
  readonly permission: Permission;

  constructor(permission: Permission) {
    super('permission_denied', `This needs the ${permission} permission.`);
    this.permission = permission;
  }
}

export function missingPermission(permission: Permission): Problem {
  return new MissingPermission(permission);
}

/** One Principal's authority in one Workspace. */
export class WorkspaceScope extends PrincipalScope implements RunScope {
  readonly #workspaceId: string;

  constructor(grant: WorkspaceGrant) {
    super(grant, 'workspace');
    this.#workspaceId = grant.workspaceId;
    Object.freeze(this);
  }

  get workspaceId(): string {
    return this.#workspaceId;
  }

  static demand(scope: WorkspaceScope, permission: Permission): void {
    if (!isObject(scope) || !(#workspaceId in scope)) throw new ScopeError('This needs a Workspace scope.');
    scope.assertHolds(permission);
  }
}

/** A caller's authority over identities. It reaches no Agent and no Run's content. */
export class AdministrationScope extends PrincipalScope {
  /** The permission that opened the scope. */
  readonly permission: Permission;
  readonly #reach: Reach;

  constructor(grant: AdministrationGrant) {
    super(grant, 'administration');
    this.permission = grant.permission;
    this.#reach = Object.freeze({ ...grant.reach });
    Object.freeze(this);
  }

  get reach(): Reach {
    return this.#reach;
  }

  static demand(scope: AdministrationScope, permission: Permission): void {
    if (!isObject(scope) || !(#reach in scope)) throw new ScopeError('This needs an administration scope.');
    scope.assertHolds(permission);
  }
}

/** The runtime's own authority for one purpose. It has no Principal and no Workspace. */
export class SystemScope<For extends Purpose = Purpose> extends Scope {
  readonly #purpose: For;

  constructor(authority: SystemAuthority<For>) {
    super();
    if (!isSystemAuthority(authority)) throw new ScopeError('Only a system authority opens a system scope.');
    this.#purpose = authority.purpose;
    Object.freeze(this);
  }

  get purpose(): For {
    return this.#purpose;
  }

  static demand(scope: SystemScope, purpose: Purpose): void {
    if (!isObject(scope) || !(#purpose in scope) || scope.#purpose !== purpose) {
      throw new ScopeError(`This needs a system scope for ${purpose}.`);
    }
    scope.assertLive();
  }
}
