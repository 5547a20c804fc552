import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '@ambit/store';
import { RETAIN } from '@ambit/store/system';

/** A pass ends after this long, so that its scope does. The next goes on where it stopped. */
const PASS_MS = 10_000;

/** Applies retention and purges deleted Workspaces. The audit log has what was deleted. */
export async function sweepRetention(store: Store): Promise<void> {
  using scope = store.scopes.enterSystem(RETAIN);
  const endAtMs = performance.now() + PASS_MS;
  for (let startMs = performance.now(); startMs < endAtMs; startMs = performance.now()) {
    if (!(await store.retention.clear(scope))) return;
    // Resting as long as it worked, a worker takes half of one connection, and less of a busy database.
    await sleep(performance.now() - startMs, undefined, { ref: false });
  }
}
