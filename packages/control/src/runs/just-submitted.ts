import type { Run } from '@ambit/contracts';

/** Past this, a signal may well have been lost meanwhile, and the store is asked. */
const TRUSTED_MS = 500;
const MOST_RUNS = 5_000;

/**
 * The Runs that this process has just stored and not yet heard the end of. A client's next request is
 * usually to wait for one, and that wait need not begin with a read.
 */
export class JustSubmitted {
  #runs = new Map<string, { workspaceId: string; atMs: number }>();

  add({ id, scope }: Run): void {
    if (this.#runs.size >= MOST_RUNS) this.#runs = new Map();
    this.#runs.set(id, { workspaceId: scope.workspaceId, atMs: performance.now() });
  }

  readonly forget = (runId: string): void => void this.#runs.delete(runId);

  has(workspaceId: string, runId: string): boolean {
    const run = this.#runs.get(runId);
    return run?.workspaceId === workspaceId && performance.now() - run.atMs < TRUSTED_MS;
  }
}
