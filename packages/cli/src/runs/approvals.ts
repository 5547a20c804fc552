import { createInterface } from 'node:readline/promises';
import type { AmbitClient } from '@ambit/client';
import type { PendingApproval } from '@ambit/contracts';
import { explainFailure } from '../failure.ts';
import { note } from '../output.ts';
import { printableJson, shellWord } from '../terminal.ts';

/** Asks about one Run's tool calls in turn, beside its stream, since someone else may decide first. */
export class Approvals implements Disposable {
  readonly #client: AmbitClient;
  readonly #runId: string;
  readonly #open = new Map<string, AbortController>();
  #turn: Promise<void> = Promise.resolve();

  constructor(client: AmbitClient, runId: string) {
    this.#client = client;
    this.#runId = runId;
  }

  ask(call: PendingApproval): void {
    const question = new AbortController();
    this.#open.set(call.callId, question);
    this.#turn = this.#turn
      .then(() => this.#settle(call, question.signal))
      .catch((error: unknown) => {
        if (!question.signal.aborted) note(`ambit: ${explainFailure(error).report} The Run still waits.`);
      });
  }

  withdraw(callId: string): void {
    this.#open.get(callId)?.abort();
  }

  [Symbol.dispose](): void {
    for (const question of this.#open.values()) question.abort();
  }

  async #settle({ callId, tool, arguments: input }: PendingApproval, signal: AbortSignal): Promise<void> {
    // A stream replays requests that were decided long ago.
    const { pendingApprovals } = await this.#client.runs.get(this.#runId, { signal });
    if (!pendingApprovals.some((pending) => pending.callId === callId)) return;
    note(`The Agent wants to call ${tool} with ${printableJson(input)}`);
    const mayAsk =
      process.stdin.isTTY && (await this.#client.me({ signal })).permissions.includes('runs/approve');
    if (!mayAsk) return note(`Waiting for approval: ambit runs approve ${this.#runId} ${shellWord(callId)}`);

    // Without `terminal`, Ctrl-C stays a signal.
    using lines = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
    const ended = new Promise<string>((resolve) => lines.once('close', () => resolve('')));
    const answer = await Promise.race([lines.question('Approve? [y/N] ', { signal }), ended]);
    await this.#client.runs.decide(this.#runId, callId, { approve: /^y(es)?$/i.test(answer.trim()) });
  }
}
