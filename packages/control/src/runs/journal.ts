import type { RunEvent, Usage } from '@ambit/contracts';
import { telemetry } from '@ambit/host';
import {
  Interruption,
  type Claim,
  type Ending,
  type LooseEnds,
  type Progress,
  type ResolvedRun,
  type Store,
  type WorkspaceScope,
} from '@ambit/store';
import type { Signals } from '../dispatch/signals.ts';

/** Longer means fewer writes per Run, and text that arrives in larger pieces. */
const COALESCE_MS = 100;
/** A step is usually followed at once by a write that someone waits for. This lets it share that commit. */
const STEP_MS = 5;

type Unwritten = Pick<Progress, 'events' | 'steps' | 'chars' | 'usage'>;

function nothing(): Unwritten {
  return { events: [], steps: [], chars: 0, usage: { inputTokens: 0, outputTokens: 0 } };
}

function add(total: Usage, more: Usage, sign: 1 | -1 = 1): void {
  total.inputTokens += sign * more.inputTokens;
  total.outputTokens += sign * more.outputTokens;
}

function isSome({ inputTokens, outputTokens }: Usage): boolean {
  return inputTokens + outputTokens > 0;
}

/**
 * Stores what one attempt at a Run produces. A step, and the first text of each model step, are
 * written at once; the rest is coalesced. A write that fails or is fenced off ends the scope, since
 * later ones would leave a gap.
 */
export class RunJournal implements AsyncDisposable {
  readonly #store: Store;
  readonly #signals: Signals;
  readonly #scope: WorkspaceScope;
  readonly #claim: Claim;
  readonly #agentName: string;
  #unwritten = nothing();
  #looseEnds: LooseEnds;
  /** Includes what a write in flight carries. */
  readonly #unstoredUsage: Usage = { inputTokens: 0, outputTokens: 0 };
  #scheduled: { handle: Disposable; withinMs: number } | undefined;
  #writing: Promise<void> = Promise.resolve();

  constructor(
    store: Store,
    signals: Signals,
    scope: WorkspaceScope,
    claim: Claim,
    run: Pick<ResolvedRun, 'agentName' | 'looseEnds'>,
  ) {
    this.#store = store;
    this.#signals = signals;
    this.#scope = scope;
    this.#claim = claim;
    this.#agentName = run.agentName;
    this.#looseEnds = run.looseEnds;
  }

  readonly emit = (event: RunEvent): void => {
    const { events } = this.#unwritten;
    const last = events.at(-1);
    if (event.type === 'output.delta' && last?.type === 'output.delta') {
      last.data = { text: last.data.text + event.data.text };
    } else {
      events.push({ ...event });
    }
    this.#schedule(event.type === 'output.delta' && !this.#looseEnds.text ? 0 : COALESCE_MS);
    this.#looseEnds = afterEvent(this.#looseEnds, event);
  };

  /** Text that was emitted before a step belongs to it, so it is no longer a loose end. */
  readonly record = (step: unknown, chars: number): void => {
    this.#unwritten.steps.push(step);
    this.#unwritten.chars += chars;
    this.#looseEnds = { ...this.#looseEnds, text: false };
    this.#schedule(STEP_MS);
  };

  readonly countUsage = (usage: Usage): void => {
    telemetry.metrics?.tokensUsed(usage);
    add(this.#unwritten.usage, usage);
    add(this.#unstoredUsage, usage);
    this.#schedule(COALESCE_MS);
  };

  readonly storeSteps = (): Promise<void> =>
    this.#unwritten.steps.length > 0 ? this.write() : this.#writing;

  async storeUsage(): Promise<void> {
    if (isSome(this.#unstoredUsage)) await this.write();
  }

  /** Stores all that is buffered and, given an ending, ends the attempt in the same commit. */
  write(ending?: Ending): Promise<void> {
    this.#unschedule();
    return (this.#writing = this.#writing.then(() => this.#send(ending)));
  }

  /** Tokens that could not be written to the Run were spent all the same, so the Workspace is charged. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#unschedule();
    if (!isSome(this.#unstoredUsage)) return;
    await this.#writing.catch(() => {});
    // If this fails too, the database is away, and the attempt's own error says so.
    if (isSome(this.#unstoredUsage))
      await this.#claim.charge(this.#agentName, this.#unstoredUsage).catch(() => {});
  }

  #schedule(withinMs: number): void {
    if (this.#scheduled && this.#scheduled.withinMs <= withinMs) return;
    this.#unschedule();
    // At once is after this turn's I/O, so that an answer that has already ended is stored in one write.
    // The rest is on a beat that all of the worker's Runs share, so that their writes share a commit.
    const handle =
      withinMs === 0
        ? setImmediate(this.#writeInBackground)
        : setTimeout(this.#writeInBackground, withinMs - (Date.now() % withinMs));
    this.#scheduled = { handle, withinMs };
  }

  #unschedule(): void {
    this.#scheduled?.handle[Symbol.dispose]();
    this.#scheduled = undefined;
  }

  readonly #writeInBackground = (): void => {
    this.write().catch((cause: unknown) =>
      this.#scope.end(new Interruption({ kind: 'lease_lost' }, { cause })),
    );
  };

  async #send(ending: Ending | undefined): Promise<void> {
    const { events, steps, usage } = this.#unwritten;
    if (!ending && events.length + steps.length === 0 && !isSome(usage)) return;
    const progress = { ...this.#unwritten, looseEnds: this.#looseEnds, ending };
    this.#unwritten = nothing();

    if (!(await this.#store.execution.write(this.#scope, this.#claim.fence, progress))) {
      throw new Interruption({ kind: 'lease_lost' });
    }
    add(this.#unstoredUsage, usage, -1);
    if (ending || events.length > 0)
      this.#signals.publish(ending ? 'settled' : 'progress', this.#claim.runId);
  }
}

function afterEvent(before: LooseEnds, event: RunEvent): LooseEnds {
  const { text, calls } = before;
  switch (event.type) {
    case 'output.delta':
      return text ? before : { text: true, calls };
    case 'output.reset':
      return { text: false, calls };
    case 'tool.started':
      return { text, calls: [...calls, { callId: event.data.callId, tool: event.data.tool }] };
    case 'tool.finished':
      return { text, calls: calls.filter((call) => call.callId !== event.data.callId) };
    default:
      return before;
  }
}
