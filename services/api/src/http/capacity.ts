import type { ServerResponse } from 'node:http';
import { Problem } from '@ambit/contracts';
import type { ApiLimits } from '@ambit/host';
import type { Facts } from '@ambit/store';
import { RequestRate } from './rate.ts';

/** Something that a process has a fixed amount of. One holder may take half, so that it cannot shut the rest out. */
class Stock {
  readonly #total: number;
  readonly #noun: string;
  readonly #held = new Map<string, number>();
  #taken = 0;

  constructor(total: number, noun: string) {
    this.#total = total;
    this.#noun = noun;
  }

  /** Answers a function that takes more for one request. All of it comes back when the answer is over. */
  open({ workspaceId, principalId }: Facts, response: ServerResponse): (amount: number) => void {
    const holder = workspaceId ?? principalId;
    let own = 0;
    return (amount) => {
      if (response.closed) return;
      if ((this.#held.get(holder) ?? 0) + amount > this.#total / 2) {
        const most = Math.floor(this.#total / 2);
        throw new Problem('too_many_requests', `The Workspace is at its limit of ${most} ${this.#noun}.`);
      }
      if (this.#taken + amount > this.#total)
        throw new Problem('too_many_requests', `The server is at its limit of ${this.#noun}.`);
      if (own === 0) response.once('close', () => this.#add(holder, -own));
      own += amount;
      this.#add(holder, amount);
    };
  }

  #add(holder: string, amount: number): void {
    const held = (this.#held.get(holder) ?? 0) + amount;
    if (held === 0) this.#held.delete(holder);
    else this.#held.set(holder, held);
    this.#taken += amount;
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
    this.bodyBytes = new Stock(bodyBufferBytes, 'bytes of request bodies in progress');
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
