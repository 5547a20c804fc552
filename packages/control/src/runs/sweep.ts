import { RECOVER } from '@ambit/store/system';
import type { Control } from '../control.ts';

const PAGE_SIZE = 1_000;
/** Time for a job to reach the queue, and from the queue to a claim. Too little only makes a harmless second job. */
const IN_TRANSIT_MS = 3_000;

/**
 * One pass that queues again every Run that has lost its worker or its job. Answers how many.
 *
 * The queue is first in, first out. So a queued Run that was dispatched before the job now at its
 * head has no job any more, and the sweep need not ask the queue about each Run of a backlog.
 */
export async function sweepRuns({ store, dispatcher }: Control): Promise<number> {
  const lostAfterMs = (await dispatcher.longestWaitMs()) + IN_TRANSIT_MS;
  const startedAtMs = performance.now();
  using scope = store.scopes.enterSystem(RECOVER);
  let requeued = 0;
  for (let full = true; full;) {
    const dispatches = await store.recovery.requeue(
      scope,
      lostAfterMs + performance.now() - startedAtMs,
      PAGE_SIZE,
    );
    for (const dispatch of dispatches) dispatcher.enqueue(dispatch);
    requeued += dispatches.length;
    full = dispatches.length === PAGE_SIZE;
  }
  return requeued;
}

/** One pass that ends the Runs that a revoking request missed, or that no request announced. Answers how many. */
export async function sweepAuthority({ store, revocation }: Control): Promise<number> {
  using scope = store.scopes.enterSystem(RECOVER);
  return await revocation.endUnauthorized(scope, {});
}
