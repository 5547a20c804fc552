import { Problem, type Page, type PageQuery, type Secret, type SecretBody } from '@ambit/contracts';
import type { Precondition, Store, WorkspaceScope, Written } from '@ambit/store';
import { seal } from './sealing.ts';

/** Secrets, whose values are sealed to the workers' public key before they go anywhere. */
export class Secrets {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async put(
    scope: WorkspaceScope,
    name: string,
    { value }: SecretBody,
    expected: Precondition,
  ): Promise<Written<Secret>> {
    const publicKey = await this.#store.lookups.sealingKey();
    if (publicKey === undefined) {
      throw new Problem('unavailable', 'There is no key to seal Secrets to until a worker has started once.');
    }
    const sealed = await seal(publicKey, { workspaceId: scope.workspaceId, name }, value);
    return this.#store.secrets.put(scope, name, sealed, expected);
  }

  get(scope: WorkspaceScope, name: string): Promise<Secret> {
    return this.#store.secrets.get(scope, name);
  }

  list(scope: WorkspaceScope, query: PageQuery): Promise<Page<Secret>> {
    return this.#store.secrets.list(scope, query);
  }

  delete(scope: WorkspaceScope, name: string, expected: Precondition): Promise<void> {
    return this.#store.secrets.delete(scope, name, expected);
  }
}
