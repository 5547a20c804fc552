/** How many seconds' worth of requests may come at once. */
const BURST_MS = 2_000;

/**
 * A token bucket for each credential, kept as the time when it will be full again. Only credentials
 * that have authenticated are charged, and a full bucket is forgotten, so memory follows real use.
 */
export class RequestRate {
  readonly perSecond: number;
  readonly #fullAtMs = new Map<string, number>();
  #forgotAtMs = 0;

  constructor(perSecond: number) {
    this.perSecond = perSecond;
  }

  get size(): number {
    return this.#fullAtMs.size;
  }

  allows(credential: string, nowMs: number): boolean {
    return (this.#fullAtMs.get(credential) ?? nowMs) - nowMs < BURST_MS;
  }

  /** Answers false, and charges nothing, when the bucket is empty. */
  charge(credential: string, nowMs: number): boolean {
    if (!this.allows(credential, nowMs)) return false;
    if (nowMs - this.#forgotAtMs > BURST_MS) {
      this.#forgotAtMs = nowMs;
      for (const [known, fullAtMs] of this.#fullAtMs) if (fullAtMs <= nowMs) this.#fullAtMs.delete(known);
    }
    const fromMs = Math.max(nowMs, this.#fullAtMs.get(credential) ?? nowMs);
    this.#fullAtMs.set(credential, fromMs + 1000 / this.perSecond);
    return true;
  }
}
