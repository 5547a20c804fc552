import pg from 'pg';

const RECONNECT_MS = 500;

/**
 * LISTEN and NOTIFY on one connection of their own, for set-ups without Redis. NOTIFY takes a
 * database-wide lock until its commit, so it stays out of the transactions that write Runs.
 */
export class Notifications {
  readonly #url: string;
  readonly #channels: readonly string[];
  readonly #receive: (channel: string, message: string) => void;
  readonly #report: (error: unknown) => void;
  #client: pg.Client | undefined;
  #sending: Promise<unknown>;
  #retry: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    url: string,
    channels: readonly string[],
    receive: (channel: string, message: string) => void,
    report: (error: unknown) => void,
  ) {
    this.#url = url;
    this.#channels = channels;
    this.#receive = receive;
    this.#report = report;
    this.#sending = this.#connect();
  }

  /** Keeps trying in the background when it fails, and after every loss of the connection. */
  async #connect(): Promise<void> {
    const client = new pg.Client({
      connectionString: this.#url,
      keepAlive: true,
      connectionTimeoutMillis: 5_000,
    });
    client.on('notification', ({ channel, payload }) => this.#receive(channel, payload ?? ''));
    client.on('error', this.#report);
    client.once('end', () => {
      this.#client = undefined;
      if (!this.#closed) this.#retry = setTimeout(() => void this.#connect(), RECONNECT_MS);
    });
    try {
      await client.connect();
      // A notification is only a hint, so it need not wait for the disk.
      const listens = this.#channels.map((channel) => `LISTEN ${pg.escapeIdentifier(channel)};`);
      await client.query(`SET synchronous_commit = off; ${listens.join('')}`);
      this.#client = client;
      if (this.#closed) await client.end();
    } catch (error) {
      this.#report(error);
      void client.end();
    }
  }

  /** Dropped while disconnected. */
  publish(channel: string, message: string): void {
    this.#sending = this.#sending
      .then(() => this.#client?.query('SELECT pg_notify($1, $2)', [channel, message]))
      .catch(this.#report);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    await this.#sending;
    await this.#client?.end();
  }
}
