import type { ServerResponse } from 'node:http';
import type { Run } from '@ambit/contracts';
import type { OpenAiError } from '@ambit/contracts/openai';
import { addLogContext } from '@ambit/host';
import type { Submission } from '@ambit/store';
import { sendJson } from '../http/json.ts';
import { asProblem } from '../http/problems.ts';
import type { Reply } from '../http/route.ts';
import { onBehalf, type Requester } from '../runs/attend.ts';
import { streamFrames } from '../runs/event-stream.ts';
import { openAiError, renamed, retryHeader } from './errors.ts';
import type { Change, Output } from './output.ts';
import { emptyOutput } from './reading.ts';

export interface Terms {
  /** The Run is cancelled if the caller hangs up, or the reader stops early. */
  foreground?: boolean;
  /** The Run is deleted once it has been answered. */
  forget?: boolean;
  fresh?: boolean;
}

interface Reader {
  patient?: boolean;
  /** The client joins every piece of text that it is sent, so none can be taken back. */
  appendOnly?: boolean;
}

/** Failed Dependency. Clients repeat a 5xx, which would start the Run a second time. */
export const UNANSWERED = 424;

const STARTED_OVER = openAiError(
  UNANSWERED,
  'output_reset',
  'The model started over and said something else. Discard the text so far.',
);

/** One request's reading of a stored Run, until its response is over. */
export class Exchange {
  readonly run: Run;
  readonly output: Output;
  /** Why the reading ended before the response did. */
  broken: OpenAiError | undefined;
  #fault: { error: unknown } | undefined;
  readonly #requester: Requester;
  readonly #terms: Terms;

  constructor(requester: Requester, run: Run, start: number, terms: Terms = {}) {
    this.#requester = requester;
    this.#terms = terms;
    this.run = run;
    this.output = emptyOutput(run, start);
    addLogContext({ runId: run.id });
  }

  /** `names` has the caller's own words for the fields of a Run's request. */
  static async begin(
    requester: Requester,
    submission: Submission,
    { names, idempotencyKey, ...terms }: Terms & { names: Record<string, string>; idempotencyKey?: string },
  ): Promise<Exchange> {
    const { control, scope } = requester;
    const run = await control.runs
      .submit(scope, submission, { idempotencyKey, waitMs: 0 })
      .catch((error: unknown) => {
        throw renamed(error, names);
      });
    // A caller with a key comes back for this Run after a timeout, and must not find it cancelled.
    const foreground = terms.foreground && (terms.forget || idempotencyKey === undefined);
    return new Exchange(requester, run, 0, { ...terms, foreground, fresh: run.status === 'queued' });
  }

  /** The changes to the output, a page at a time. An empty page means that nothing has happened. */
  async *changes({ patient, appendOnly }: Reader): AsyncGenerator<Change[], void> {
    const { control, scope } = this.#requester;
    const { run, output } = this;
    const after = Math.max(output.stretch.start - 1, 0);
    try {
      for await (const events of control.readers.follow(scope, run.id, after, {
        patient,
        fresh: this.#terms.fresh,
      })) {
        const changes = output.read(events);
        if (appendOnly && output.retracted) {
          this.broken = STARTED_OVER;
          return;
        }
        yield changes;
        if (output.ending) return;
      }
      this.#break('unavailable', 'This server is stopping.');
    } catch (error) {
      if (scope.ended?.why.kind === 'disposed') throw error;
      this.#fail(error);
    } finally {
      await this.#tidy();
    }
  }

  async complete(): Promise<void> {
    for await (const _changes of this.changes({ patient: true }));
  }

  stream(frames: AsyncIterable<string>): Reply<never> {
    return this.#reply((response) => streamFrames(response, this.#requester.scope, frames));
  }

  unanswered(error: OpenAiError): Reply<never> {
    return this.#reply((response) => sendJson(response, UNANSWERED, error, retryHeader(UNANSWERED)));
  }

  /** An internal error is thrown for the log only once the caller has been told that the Run exists. */
  #reply(send: (response: ServerResponse) => unknown): Reply<never> {
    return {
      stream: async (response) => {
        await send(response);
        if (this.#fault) throw this.#fault.error;
      },
    };
  }

  #fail(error: unknown, lead = ''): void {
    const { code, message } = asProblem(error);
    if (code === 'internal') this.#fault = { error };
    this.#break(code, lead + message);
  }

  #break(code: string, why: string): void {
    this.broken = openAiError(
      UNANSWERED,
      code,
      `${why} The Run ${this.run.id} was started; read it rather than ask again.`,
    );
  }

  async #tidy(): Promise<void> {
    const requester = this.#requester;
    const { runs, store } = requester.control;
    const { foreground, forget } = this.#terms;
    const { ending } = this.output;
    // An approver who hangs up must not end somebody else's Run.
    if (this.run.scope.principalId !== requester.scope.principalId) return;
    const cancels = foreground && !ending && (!this.broken || this.broken === STARTED_OVER);
    const deletes = forget && (cancels || typeof ending === 'object');
    if (!cancels && !deletes) return;
    await onBehalf(requester, async (scope) => {
      if (cancels) await runs.cancel(scope, this.run.id);
      if (deletes) await store.deletion.deleteRun(scope, this.run.id);
    }).catch((error: unknown) => {
      this.#fail(error, `The Run could not be ${deletes ? 'deleted' : 'cancelled'}. `);
    });
  }
}
