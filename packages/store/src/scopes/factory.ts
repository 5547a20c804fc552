import type { DatabaseRole } from '../database/database.ts';
import type { AdministrationGrant, WorkspaceGrant } from './grants.ts';
import { ScopeError } from './interruption.ts';
import type { Purpose, SystemAuthority } from './purposes.ts';
import { AdministrationScope, SystemScope, WorkspaceScope } from './scopes.ts';

/** The one place where scopes open. Bound each with `using`. */
export class ScopeFactory {
  readonly #role: DatabaseRole;

  constructor(role: DatabaseRole) {
    this.#role = role;
  }

  enterWorkspace(grant: WorkspaceGrant): WorkspaceScope {
    return new WorkspaceScope(grant);
  }

  enterAdministration(grant: AdministrationGrant): AdministrationScope {
    return new AdministrationScope(grant);
  }

  enterSystem<For extends Purpose>(authority: SystemAuthority<For>): SystemScope<For> {
    if (this.#role !== 'worker') throw new ScopeError('Only a worker opens system scopes.');
    return new SystemScope(authority);
  }
}
