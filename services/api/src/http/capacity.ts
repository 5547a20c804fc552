import type { ServerResponse } from 'node:http';
import { Problem } from '@ambit/contracts';
import type { ApiLimits } from '@ambit/host';
import type { Facts } from '@ambit/store';
import { RequestRate } from './rate.ts';

/**
 * Something that a process has a fixed amount of. So that no one can shut the rest out, a Workspace may
 * take half, and a Tenant, which can make more Workspaces, three quarters.
 */
class Stock {
  readonly #total: number;
  readonly #noun: string;
  readonly #held = new Map<string, { tenantId: string; amount: number }>();
  #taken = 0;

  constructor(total: number, noun: string) {
    this.#total = total;
    this.#noun = noun;
  }

  /** Answers a function that takes more for one request. All of it comes back when the answer is over. */
  open({ tenantId, workspaceId, principalId }: Facts, response: ServerResponse): (amount: number) => void {
    const holder = workspaceId ?? principalId;
    let own = 0;
    return (amount) => {
      if (response.closed) return;
      if ((this.#held.get(holder)?.amount ?? 0) + amount > this.#total / 2)
        throw this.#refusal('Workspace', this.#total / 2);
      if (this.#taken + amount > this.#total)
        throw new Problem('too_many_requests', `The server is at its limit of ${this.#noun}.`);
      // A Tenant's Workspaces are added up only when the process is that full.
      const tenantMost = this.#total * 0.75;
      if (this.#taken + amount > tenantMost && this.#heldBy(tenantId) + amount > tenantMost)
        throw this.#refusal('Tenant', tenantMost);
      if (own === 0) response.once('close', () => this.#add(tenantId, holder, -own));
      own += amount;
      this.#add(tenantId, holder, amount);
    };
  }

  #refusal(who: string, most: number): Problem {
    return new Problem(
      'too_many_requests',
      `The ${who} is at its limit of ${Math.floor(most)} ${this.#noun}.`,
    );
  }

  #heldBy(tenantId: string): number {
    return this.#held
      .values()
      .reduce((sum, held) => (held.tenantId === tenantId ? sum + held.amount : sum), 0);
  }

  #add(tenantId: string, holder: string, more: number): void {
    const amount = (this.#held.get(holder)?.amount ?? 0) + more;
    if (amount === 0) this.#held.delete(holder);
    else this.#held.set(holder, { tenantId, amount });
    this.#taken += more;
  }
}

/** What one API process lets its callers use. Nothing here is shared between processes. */
export class Capacity {
  readonly streams: Stock;
  readonly bodyBytes: Stock;
  readonly #rate: RequestRate;

  constructor({ requestsPerSecond, openStreams, bodyBufferBytes }: ApiLimits) {
    this.#rate = new RequestRate(requestsPerSecond);
    this.streams = new Stock(openStreams, 'open streams and long polls');
    this.bodyBytes = new Stock(bodyBufferBytes, 'bytes of bodies in progress');
  }

  /** Refuses before authenticating, and charges after it, so that an unknown credential leaves no trace. */
  async atRate(credential: string, authenticate: () => Promise<Facts>): Promise<Facts> {
    if (this.#rate.allows(credential, performance.now())) {
      const caller = await authenticate();
      if (this.#rate.charge(credential, performance.now())) return caller;
    }
    throw new Problem(
      'too_many_requests',
      `The credential is past its limit of ${this.#rate.perSecond} requests a second.`,
    );
  }
}
