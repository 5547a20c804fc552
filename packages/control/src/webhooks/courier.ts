import type { Logger } from '@ambit/host';
import type { AttemptOutcome, ClaimedDelivery, Parcel, WorkspaceScope } from '@ambit/store';
import { DELIVER } from '@ambit/store/system';
import { actAsOwner } from '../access/owners.ts';
import { openSecret } from '../agents/open-provider.ts';
import type { SecretOpener } from '../agents/sealing.ts';
import type { Control } from '../control.ts';
import { Loop } from '../dispatch/loop.ts';
import { signedHeaders, signingKey } from './signature.ts';

/** Makes one request and says what came of it. It never rejects. */
export type Post = (
  request: { url: string; headers: Record<string, string>; body: string; timeoutMs: number },
  stopping: AbortSignal,
) => Promise<Omit<AttemptOutcome, 'retryMs'>>;

const TIMEOUT_MS = 10_000;
/** A lease outlasts its attempt, so it needs no renewal. */
const LIMITS = { perEndpoint: 16, perTenant: 1_024, leaseMs: TIMEOUT_MS + 5_000 } as const;
const PER_WORKER = 8 * LIMITS.perTenant;
/** Events are recorded by triggers, which signal nobody. */
const POLL_MS = 500;
/** Lets attempts that end together share the next claim. */
const GATHER_MS = 5;

const MOST_FAILURES = 20;
const LONGEST_BACKOFF_MS = 6 * 3_600_000;
const LOG_DAYS = 7;
const PRUNE_AT_ONCE = 5_000;
const PRUNE_EVERY_MS = 60_000;

/** Triples from a second, with jitter. Undefined once it is time to give up, after two to three days. */
function backoffMs(failures: number): number | undefined {
  if (failures >= MOST_FAILURES) return undefined;
  return Math.min(1_000 * 3 ** (failures - 1), LONGEST_BACKOFF_MS) * (1 - Math.random() / 5);
}

/** Delivers webhook events. A pass never waits for an endpoint. */
export class Courier {
  readonly #control: Control;
  readonly #opener: SecretOpener;
  readonly #post: Post;
  readonly #log: Logger;
  readonly #underWay = new Set<Promise<void>>();
  readonly #stopping = new AbortController();
  #onSettled: (() => void) | undefined;

  constructor(control: Control, opener: SecretOpener, post: Post, log: Logger) {
    this.#control = control;
    this.#opener = opener;
    this.#post = post;
    this.#log = log;
  }

  /** Disposing breaks off the attempts under way, which other workers then repeat. */
  start(): AsyncDisposable {
    const running = new AsyncDisposableStack();
    running.defer(async () => {
      this.#stopping.abort();
      await Promise.all(this.#underWay);
    });
    running.use(new Loop('delivery log', () => this.prune(), this.#log));
    const loop = running.use(new Loop('deliveries', () => this.pass(), this.#log));
    let gathering: NodeJS.Timeout | undefined;
    this.#onSettled = () => {
      gathering ??= setTimeout(() => {
        gathering = undefined;
        loop.wake();
      }, GATHER_MS);
    };
    return running;
  }

  /** Starts the attempts that are due, and answers how long to sleep. */
  async pass(): Promise<number> {
    const { store } = this.#control;
    using scope = store.scopes.enterSystem(DELIVER);
    for (const claim of await store.deliveries.claim(scope, {
      ...LIMITS,
      most: PER_WORKER - this.#underWay.size,
    })) {
      const attempt = actAsOwner(this.#control, { ...claim, kind: 'webhook' }, (owner) =>
        this.#attempt(owner, claim),
      )
        .catch(
          (error: unknown) =>
            void this.#log.warn('A delivery is left to its lease', { deliveryId: claim.id, error }),
        )
        .finally(() => {
          this.#underWay.delete(attempt);
          this.#onSettled?.();
        });
      this.#underWay.add(attempt);
    }
    return POLL_MS;
  }

  /** Drops old deliveries, and answers how long to sleep. */
  async prune(): Promise<number> {
    const { store } = this.#control;
    using scope = store.scopes.enterSystem(DELIVER);
    return (await store.deliveries.prune(scope, LOG_DAYS, PRUNE_AT_ONCE)) === PRUNE_AT_ONCE
      ? 0
      : PRUNE_EVERY_MS;
  }

  async #attempt(scope: WorkspaceScope, claim: ClaimedDelivery): Promise<void> {
    const { deliveries } = this.#control.store;
    const parcel = await deliveries.read(scope, claim);
    if (!parcel) return;
    const outcome = await this.#send(claim, parcel);
    const retryMs = this.#stopping.signal.aborted ? 0 : backoffMs(parcel.failures + 1);
    await deliveries.settle(scope, claim, outcome.error === undefined ? outcome : { ...outcome, retryMs });
  }

  async #send(
    { id, workspaceId }: ClaimedDelivery,
    { url, event, secret, sealed }: Parcel,
  ): ReturnType<Post> {
    const opened = await openSecret(this.#opener, { workspaceId, name: secret }, sealed);
    if ('reason' in opened) return { error: opened.message };
    const key = signingKey(opened.secret);
    if (!key) return { error: `The Secret "${secret}" starts with whsec_, and the rest is not base64.` };
    const body = JSON.stringify(event);
    const headers = signedHeaders(key, id, body, Date.now());
    return this.#post({ url, headers, body, timeoutMs: TIMEOUT_MS }, this.#stopping.signal);
  }
}
