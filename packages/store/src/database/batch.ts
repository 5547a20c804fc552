import { Problem } from '@ambit/contracts';
import { sqlState } from './failures.ts';

export interface BatchOptions<Item> {
  /** The row that an item locks. Flushes lock in this order, so two of them cannot deadlock. */
  locks?: (item: Item) => string;
  /** For reads: equal items that wait together share one answer. */
  shared?: boolean;
}

/** Sends a JSON list and answers one JSON text per item, in order. */
export type Flush = (items: string) => Promise<(string | null)[]>;

interface Entry<Result> extends PromiseWithResolvers<Result> {
  json: string;
  lock: string;
}

const GATHER_ITEMS = 32;
const FLUSH_ITEMS = 256;
const FLUSH_CHARS = 4_000_000;
const BUFFER_ITEMS = 50_000;
const BUFFER_CHARS = 256_000_000;

/**
 * Group commit: one flush in flight, and whatever arrives meanwhile forms the next. A lone item
 * waits for no timer. An item never joins a flush that has begun, so its answer is always read
 * after it was asked for.
 */
export class Batch<Item, Result> {
  readonly #flush: Flush;
  readonly #options: BatchOptions<Item>;
  readonly #waiting: Entry<Result>[] = [];
  #waitingByJson = new Map<string, Entry<Result>>();
  #waitingChars = 0;
  #draining = false;
  #gathered = 0;

  constructor(flush: Flush, options: BatchOptions<Item> = {}) {
    this.#flush = flush;
    this.#options = options;
  }

  add(item: Item): Promise<Result> {
    const json = JSON.stringify(item);
    const twin = this.#options.shared ? this.#waitingByJson.get(json) : undefined;
    if (twin) return twin.promise;
    if (this.#waiting.length >= BUFFER_ITEMS || this.#waitingChars >= BUFFER_CHARS) {
      return Promise.reject(new Problem('unavailable', 'The database is too far behind.'));
    }

    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    const entry = { promise, resolve, reject, json, lock: this.#options.locks?.(item) ?? '' };
    this.#waiting.push(entry);
    this.#waitingChars += json.length;
    if (this.#options.shared) this.#waitingByJson.set(json, entry);
    if (!this.#draining) {
      this.#draining = true;
      setImmediate(this.#drain);
    }
    return promise;
  }

  // Runs after the turn's I/O callbacks, and goes on giving way while each turn brings more items.
  readonly #drain = (): void => {
    const { length } = this.#waiting;
    if (length > this.#gathered && length < GATHER_ITEMS) {
      this.#gathered = length;
      setImmediate(this.#drain);
      return;
    }
    this.#gathered = 0;
    void this.#send(this.#take()).then(() => {
      this.#draining = this.#waiting.length > 0;
      if (this.#draining) setImmediate(this.#drain);
    });
  };

  #take(): Entry<Result>[] {
    let count = 0;
    let chars = 0;
    for (const { json } of this.#waiting) {
      if (count === FLUSH_ITEMS || chars >= FLUSH_CHARS) break;
      count += 1;
      chars += json.length;
    }
    this.#waitingChars -= chars;
    // A new Map, because a long-lived one keeps what passed through it from the young collector.
    if (this.#options.shared) this.#waitingByJson = new Map();
    const entries = this.#waiting.splice(0, count);
    return this.#options.locks
      ? entries.sort((a, b) => (a.lock < b.lock ? -1 : +(a.lock > b.lock)))
      : entries;
  }

  async #send(entries: Entry<Result>[]): Promise<void> {
    try {
      const answers = await this.#flush(`[${entries.map((entry) => entry.json).join()}]`);
      entries.forEach((entry, index) => entry.resolve(JSON.parse(answers[index] ?? 'null') as Result));
    } catch (error) {
      // A refused statement was rolled back whole, so its halves can be tried apart until the bad
      // item stands alone. After a lost connection the outcome is unknown, and nothing is repeated.
      if (entries.length > 1 && sqlState(error) !== undefined) {
        const half = entries.length >> 1;
        await this.#send(entries.slice(0, half));
        await this.#send(entries.slice(half));
      } else {
        for (const entry of entries) entry.reject(error);
      }
    }
  }
}
