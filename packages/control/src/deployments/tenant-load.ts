/** Each iteration keeps a slot of the reconcile queue for as long as its slowest probe. */
const ITERATIONS_PER_TENANT = 8;

/**
 * Which of a worker's iterations are waiting for each Tenant's servers. A Tenant that keeps its share of
 * them waiting is left out of further ones, so neither its silent servers nor its changes fill the queue.
 */
export class TenantLoad {
  /** By Tenant, then by iteration: the checks under way. */
  readonly #checks = new Map<string, Map<object, number>>();
  readonly #leftOut = new Set<string>();
  readonly #onRelief: () => void;

  /** `onRelief` is called when a Tenant that was left out can be taken again. */
  constructor(onRelief: () => void) {
    this.#onRelief = onRelief;
  }

  /** The Tenants that this iteration must leave out. */
  leaveOut(iteration: object): string[] {
    const full = [...this.#checks]
      .filter(([, iterations]) => iterations.size >= ITERATIONS_PER_TENANT && !iterations.has(iteration))
      .map(([tenantId]) => tenantId);
    for (const tenantId of full) this.#leftOut.add(tenantId);
    return full;
  }

  async during<Result>(tenantId: string, iteration: object, check: Promise<Result>): Promise<Result> {
    const iterations = this.#checks.getOrInsertComputed(tenantId, () => new Map());
    iterations.set(iteration, (iterations.get(iteration) ?? 0) + 1);
    try {
      return await check;
    } finally {
      const left = (iterations.get(iteration) ?? 0) - 1;
      if (left > 0) iterations.set(iteration, left);
      else iterations.delete(iteration);
      if (iterations.size === 0) this.#checks.delete(tenantId);
      if (left === 0 && this.#leftOut.delete(tenantId)) this.#onRelief();
    }
  }
}
