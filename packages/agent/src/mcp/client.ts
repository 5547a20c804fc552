import type { JsonObject } from '@ambit/contracts';
import type { Tool as McpTool } from '@modelcontextprotocol/client';
import type { Egress } from '../egress/egress.ts';
import type { ToolAnswer, ToolInvocation } from '../tools/tool.ts';
import { Connection, NO_TIMEOUT, unlessAborted, type Session, type ToolServerAccess } from './connection.ts';
import { isAnswer, isForgottenSession } from './failures.ts';
import { resultText } from './result-text.ts';
import { CALL_ID_HEADER, Flight } from './transport.ts';

const CALL_ID_META = 'ambit/callId';

/** The tool under its name at the server, with its pinned schema. */
export interface CalledTool {
  name: string;
  inputSchema: JsonObject;
}

/** One Run's calls to one server. It connects at the first. */
export class ToolServerClient implements Disposable {
  readonly #connection: Connection;
  /** What the gate rejected with. It is not the tool's error, however the SDK wraps it in a handshake. */
  #refusal: { error: unknown } | undefined;

  constructor(access: ToolServerAccess, egress: Egress) {
    this.#connection = new Connection(access, egress);
  }

  async call(tool: CalledTool, invocation: ToolInvocation): Promise<ToolAnswer> {
    const { signal, timeoutMs } = invocation;
    const connection = this.#connection;
    signal.throwIfAborted();
    const checkAuthority = (): Promise<void> => this.#gate(invocation.checkAuthority());
    connection.checkAuthority = checkAuthority;
    await connection.renewToken();
    signal.throwIfAborted();

    const flight = new Flight();
    const stop = (): void => flight.fail(new Error('the Run was stopped'));
    const timer = setTimeout(
      () => flight.fail(new Error(`no answer came within ${timeoutMs / 1000} s`)),
      timeoutMs,
    );
    signal.addEventListener('abort', stop);
    try {
      for (let first = true; ; first = false) {
        const opening = connection.session();
        const session = await unlessAborted(flight.signal, opening).catch((error: unknown) => {
          // The next call must not wait for a handshake that hangs.
          connection.forget(opening);
          throw error;
        });
        await (first ? this.#gate(invocation.begin()) : checkAuthority());
        try {
          return await this.#send(session, tool, invocation, flight);
        } catch (error) {
          if (session.transport.sessionId === undefined || !isForgottenSession(error)) throw error;
          // The server refused the call unread, so sending it again repeats nothing.
          connection.forget(opening);
          flight.sent = false;
          if (!first) throw error;
        }
      }
    } catch (thrown) {
      signal.throwIfAborted();
      if (this.#refusal) throw this.#refusal.error;
      const error: unknown = flight.signal.aborted ? flight.signal.reason : thrown;
      const message = connection.describe(error);
      return flight.sent && !isAnswer(error)
        ? { outcome: 'unknown', message }
        : { outcome: 'answered', content: message, isError: true };
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
    }
  }

  [Symbol.dispose](): void {
    this.#connection.close();
  }

  #gate(step: Promise<void>): Promise<void> {
    return step.catch((error: unknown) => {
      this.#refusal ??= { error };
      throw error;
    });
  }

  async #send(
    { client, transport }: Session,
    tool: CalledTool,
    { id, arguments: input }: ToolInvocation,
    flight: Flight,
  ): Promise<ToolAnswer> {
    transport.flights.set(id, flight);
    try {
      const result = await client.callTool(
        { name: tool.name, arguments: input, _meta: { [CALL_ID_META]: id } },
        {
          ...NO_TIMEOUT,
          signal: flight.signal,
          headers: { [CALL_ID_HEADER]: id },
          // Given this, the SDK never lists the tools and sends the call again.
          toolDefinition: tool as McpTool,
        },
      );
      const isError = result.isError === true;
      const text = resultText(result);
      return { outcome: 'answered', content: isError ? this.#connection.redact(text) : text, isError };
    } finally {
      transport.flights.delete(id);
    }
  }
}
