import type { Permission } from '@ambit/contracts';
import type { WorkspaceScope } from '@ambit/store';
import type { Access } from '../access/access.ts';
import type { Signals, Topic } from '../dispatch/signals.ts';

/** How stale a reader can get when signals are lost, in what it has seen and in its authority. */
const LOOK_AGAIN_MS = 2_000;

export interface WatchOptions {
  scope: WorkspaceScope;
  /** What the reader must go on holding. */
  permission: Permission;
  runId: string;
  topics: readonly Topic[];
}

/** Tells a reader when to look at a Run again, and ends its scope when its authority goes. */
export class RunWatch implements Disposable {
  readonly #scope: WorkspaceScope;
  readonly #subscriptions: Disposable[];
  readonly #timer: NodeJS.Timeout;
  #changed = false;
  #closed = false;
  #failure: { error: unknown } | undefined;
  #wake: (() => void) | undefined;

  constructor(signals: Signals, access: Access, { scope, permission, runId, topics }: WatchOptions) {
    const confirm = (): void => {
      void access
        .confirm(scope, permission)
        .catch((error: unknown) => (this.#failure = { error }))
        .then(this.#notice);
    };
    this.#scope = scope;
    this.#timer = setInterval(confirm, LOOK_AGAIN_MS);
    this.#subscriptions = [
      signals.subscribe('authority', scope.tenantId, confirm),
      scope.onEnd(this.#notice),
      ...topics.map((topic) => signals.subscribe(topic, runId, this.#notice)),
    ];
  }

  /** True once the reader should answer with what it has. */
  get closed(): boolean {
    return this.#closed;
  }

  /** Resolves when the Run may have changed since the last call. Rejects when the scope is no longer good. */
  async changed(): Promise<void> {
    if (!this.#changed && !this.#closed && !this.#scope.ended) {
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    this.#changed = false;
    if (this.#scope.ended) throw this.#scope.ended;
    if (this.#failure) throw this.#failure.error;
  }

  readonly close = (): void => {
    this.#closed = true;
    this.#notice();
  };

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    for (const subscription of this.#subscriptions) subscription[Symbol.dispose]();
  }

  readonly #notice = (): void => {
    this.#changed = true;
    this.#wake?.();
  };
}
