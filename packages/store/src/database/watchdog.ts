import { Socket } from 'node:net';
import { Problem } from '@ambit/contracts';
import { Roster } from '@ambit/host';
import pg from 'pg';

// Time is counted in ticks, so that a process that was paused or starved does not blame the database.
const TICK_MS = 250;
const SUSPECT_TICKS = 4;
const SILENT_TICKS = 8;

interface Pending {
  sinceTick: number;
  reject: (error: Problem) => void;
}

function silence(): Problem {
  return new Problem('unavailable', 'The database does not answer.');
}

/**
 * Tells a silent database from a slow statement. While any work is slow, it asks `SELECT 1` on a
 * connection of its own, which is opened early so as to share the fate of the pool's. If that gets no
 * answer either, all work fails and every connection is dropped, until the database answers again.
 */
export class Watchdog implements Disposable {
  readonly #url: string;
  readonly #sockets = new Set<Socket>();
  readonly #pending = new Roster<Pending>();
  readonly #timer = setInterval(() => this.#check(), TICK_MS).unref();
  #tick = 0;
  #sentinel: pg.Client | undefined;
  #askedAtTick: number | undefined;
  #down = false;

  constructor(url: string) {
    this.#url = url;
    void this.#ask();
  }

  /** For the `stream` option of node-postgres. */
  readonly socket = (): Socket => {
    const socket = new Socket();
    this.#sockets.add(socket);
    return socket.once('close', () => this.#sockets.delete(socket));
  };

  async guard<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#down) throw silence();
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    using _pending = this.#pending.add({ sinceTick: this.#tick, reject });
    work().then(resolve, reject);
    return await promise;
  }

  [Symbol.dispose](): void {
    this.#down = true;
    clearInterval(this.#timer);
    void this.#sentinel?.end();
  }

  #check(): void {
    this.#tick += 1;
    if (this.#askedAtTick !== undefined) {
      if (this.#tick - this.#askedAtTick >= SILENT_TICKS) this.#giveUp();
      return;
    }
    const { oldest } = this.#pending;
    const slow = oldest !== undefined && this.#tick - oldest.sinceTick >= SUSPECT_TICKS;
    if (slow || this.#down || !this.#sentinel) void this.#ask();
  }

  /** A refusal proves no silence: work that meets the same refusal fails by itself. */
  async #ask(): Promise<void> {
    this.#askedAtTick = this.#tick;
    try {
      await (this.#sentinel ?? (await this.#connect())).query('SELECT 1');
      this.#down = false;
    } catch {
      void this.#sentinel?.end();
      this.#sentinel = undefined;
    }
    this.#askedAtTick = undefined;
  }

  async #connect(): Promise<pg.Client> {
    const client = new pg.Client({ connectionString: this.#url, keepAlive: true, stream: this.socket });
    this.#sentinel = client.on('error', () => {
      if (this.#sentinel === client) this.#sentinel = undefined;
    });
    await client.connect();
    return client;
  }

  #giveUp(): void {
    this.#down = true;
    for (const { reject } of this.#pending.members()) reject(silence());
    for (const socket of this.#sockets) socket.destroy();
  }
}
