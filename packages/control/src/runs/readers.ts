import { isFinal, type NumberedEvent, type Run } from '@ambit/contracts';
import { Roster } from '@ambit/host';
import type { EventPage, Store, WorkspaceScope } from '@ambit/store';
import type { Access } from '../access/access.ts';
import type { Signals } from '../dispatch/signals.ts';
import { JustSubmitted } from './just-submitted.ts';
import { RunWatch, type WatchOptions } from './watch.ts';

/** A Run that waits for other Runs, or whose approvals are all decided, needs nothing of its caller. */
function isSettled({ status, pendingApprovals }: Run): boolean {
  return isFinal(status) || pendingApprovals.length > 0;
}

/** A credential that may only execute can still learn what became of its Principal's own Runs. */
function readingPermission(scope: WorkspaceScope): 'runs/read' | 'runs/execute' {
  return scope.holds('runs/read') ? 'runs/read' : 'runs/execute';
}

export interface FollowOptions {
  /** Saves the first read, for a Run that was submitted this instant. */
  fresh?: boolean;
  /** For a reader that wants the outcome: does not wake for each piece of text. */
  patient?: boolean;
}

/** Long polls and event streams. They hold no database connection while they wait. */
export class RunReaders {
  readonly justSubmitted: JustSubmitted = new JustSubmitted();
  readonly #store: Store;
  readonly #access: Access;
  readonly #signals: Signals;
  readonly #open = new Roster<RunWatch>();
  #closed = false;

  constructor(store: Store, access: Access, signals: Signals) {
    this.#store = store;
    this.#access = access;
    this.#signals = signals;
    signals.subscribeToAll('settled', this.justSubmitted.forget);
  }

  /**
   * The Run once it has ended or waits for approval, or as it stands after `waitMs`. `known` saves the
   * first read, for a Run that cannot have changed yet.
   */
  async read(scope: WorkspaceScope, runId: string, waitMs: number, known?: Run): Promise<Run> {
    const permission = readingPermission(scope);
    const { runs } = this.#store;
    const read = (): Promise<Run> =>
      permission === 'runs/read' ? runs.get(scope, runId) : runs.getOwn(scope, runId);
    if (waitMs === 0) return known ?? read();

    using stack = new DisposableStack();
    const watch = this.#watch(stack, { scope, permission, runId, topics: ['settled'] });
    stack.use(setTimeout(watch.close, waitMs));
    const look = permission === 'runs/read' ? () => runs.getUnlessBusy(scope, runId) : read;
    const surelyBusy = permission === 'runs/read' && this.justSubmitted.has(scope.workspaceId, runId);
    let run = known ?? (surelyBusy ? undefined : await look());
    while (!(run && isSettled(run))) {
      await watch.changed();
      if (watch.closed) return await read();
      run = await look();
    }
    return run;
  }

  /** One page of the events after `after`, without waiting. */
  events(scope: WorkspaceScope, runId: string, after: number): Promise<EventPage> {
    const { runs } = this.#store;
    return readingPermission(scope) === 'runs/read'
      ? runs.events(scope, runId, after)
      : runs.ownEvents(scope, runId, after);
  }

  /**
   * The events after `after`, a page at a time, up to the Run's last. The next page is read only when
   * it is asked for, so a slow reader holds one. An empty page means that nothing has happened yet.
   */
  async *follow(
    scope: WorkspaceScope,
    runId: string,
    after: number,
    { fresh, patient }: FollowOptions = {},
  ): AsyncGenerator<NumberedEvent[], void> {
    using stack = new DisposableStack();
    const watch = this.#watch(stack, {
      scope,
      permission: readingPermission(scope),
      runId,
      topics: patient ? ['settled'] : ['progress', 'settled'],
    });
    if (fresh) {
      yield [];
      await watch.changed();
    }
    for (let position = after; ;) {
      const { events, next } = await this.events(scope, runId, position);
      if (next !== 'over' || events.length > 0) yield events;
      if (next === 'over' || watch.closed) return;
      position = events.at(-1)?.id ?? position;
      if (next === 'live') await watch.changed();
    }
  }

  /** Makes every reader answer with what it has, so that the process can stop. */
  close(): void {
    this.#closed = true;
    for (const watch of this.#open.members()) watch.close();
  }

  #watch(stack: DisposableStack, options: WatchOptions): RunWatch {
    const watch = stack.use(new RunWatch(this.#signals, this.#access, options));
    stack.use(this.#open.add(watch));
    if (this.#closed) watch.close();
    return watch;
  }
}
