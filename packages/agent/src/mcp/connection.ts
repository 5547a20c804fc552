import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@ambit/contracts';
import { Client, ProtocolError, SdkHttpError } from '@modelcontextprotocol/client';
import type { Egress } from '../egress/egress.ts';
import { describeFailure } from './failures.ts';
import { Transport, type Sender } from './transport.ts';

export interface ToolServerAccess {
  url: string;
  /** The bearer token. Asked for before each call, so that one which expires can be renewed. */
  credential?: () => Promise<string>;
}

export interface Session {
  client: Client;
  transport: Transport;
}

/** The caller's signal is the real limit. This only keeps the SDK's own 60 s out of the way. */
export const NO_TIMEOUT = { timeout: LIMITS.timeoutSeconds * 1000 } as const;

/** How long cancellations and the end of a session have to reach the server. */
const FAREWELL_MS = 2_000;

/** Settles as `work` does, or rejects with the signal's reason. */
export async function unlessAborted<Result>(signal: AbortSignal, work: Promise<Result>): Promise<Result> {
  const { promise: aborted, reject } = Promise.withResolvers<never>();
  const abort = (): void => reject(signal.reason);
  if (signal.aborted) abort();
  signal.addEventListener('abort', abort);
  try {
    return await Promise.race([aborted, work]);
  } finally {
    signal.removeEventListener('abort', abort);
  }
}

/** One holder's link to one server. It has its own sockets, credential and session. */
export class Connection implements Sender {
  readonly url: URL;
  readonly egress: Egress;
  token: string | undefined;
  checkAuthority = (): Promise<void> => Promise.resolve();
  readonly #credential: ToolServerAccess['credential'];
  readonly #tokens = new Set<string>();
  readonly #transports: Transport[] = [];
  #session: Promise<Session> | undefined;

  constructor({ url, credential }: ToolServerAccess, egress: Egress) {
    this.url = new URL(url);
    this.egress = egress.separate();
    this.#credential = credential;
  }

  async renewToken(): Promise<void> {
    this.token = (await this.#credential?.())?.trim();
    if (this.token) this.#tokens.add(this.token);
  }

  /** Calls that start together share one handshake. A failed one is not kept. */
  session(): Promise<Session> {
    if (this.#session) return this.#session;
    const session = (this.#session = this.#handshake());
    session.catch(() => this.forget(session));
    return session;
  }

  /** Does nothing if another call has replaced that session already. */
  forget(session: Promise<Session>): void {
    if (this.#session === session) this.#session = undefined;
  }

  redact(text: string): string {
    return this.#tokens.values().reduce((rest, token) => rest.replaceAll(token, '[redacted]'), text);
  }

  describe(error: unknown): string {
    return this.redact(describeFailure(error));
  }

  /** Ends the session in the background, so that nobody waits for a server to take note. */
  close(): void {
    const farewells = this.#transports.map(async (transport) => {
      await Promise.allSettled(transport.notices);
      await transport.terminateSession();
    });
    void Promise.race([Promise.allSettled(farewells), sleep(FAREWELL_MS, undefined, { ref: false })]).then(
      () =>
        Promise.allSettled([...this.#transports.map((transport) => transport.close()), this.egress.close()]),
    );
  }

  /** Nearly every server takes `initialize`, so asking first which protocol it speaks would waste a round trip. */
  async #handshake(): Promise<Session> {
    try {
      return await this.#connect('legacy');
    } catch (error) {
      const refused =
        error instanceof ProtocolError || (error instanceof SdkHttpError && error.status === 400);
      if (!refused) throw error;
      return this.#connect('auto');
    }
  }

  async #connect(mode: 'legacy' | 'auto'): Promise<Session> {
    const client = new Client(
      { name: 'ambit', version: '1' },
      // Fulfilling a server's request for input would send the call again.
      { versionNegotiation: { mode }, inputRequired: { autoFulfill: false } },
    );
    const transport = new Transport(this);
    this.#transports.push(transport);
    await client.connect(transport, NO_TIMEOUT);
    return { client, transport };
  }
}
