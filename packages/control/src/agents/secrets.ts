import type { Page, PageQuery, Secret, SecretBody } from '@ambit/contracts';
import type { Precondition, Store, WorkspaceScope, Written } from '@ambit/store';
import { seal } from './sealing.ts';

/** Secrets, whose values are sealed to the workers' public key before they go anywhere. */
export class Secrets {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  put(
    scope: WorkspaceScope,
    name: string,
    { value }: SecretBody,
    expected: Precondition,
  ): Promise<Written<Secret>> {
    const sealTo = (publicKey: string): Promise<string> =>
      seal(publicKey, { workspaceId: scope.workspaceId, name }, value);
    return this.#store.secrets.put(scope, name, sealTo, expected);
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
