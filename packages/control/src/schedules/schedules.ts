import type {
  Adoption,
  Page,
  PageQuery,
  PreviewQuery,
  Run,
  RunRequest,
  Schedule,
  SchedulePreview,
  ScheduleSpec,
} from '@ambit/contracts';
import type { Precondition, Store, WorkspaceScope, Written } from '@ambit/store';
import { heirOf, liftingOwnersPause } from '../access/proxies.ts';
import type { Signals } from '../dispatch/signals.ts';
import { checkRequest } from '../runs/check-request.ts';
import type { Runs } from '../runs/runs.ts';
import { calendar } from './calendar.ts';

export function requestOf({ agent, input, metadata, timeoutSeconds, tokenBudget }: ScheduleSpec): RunRequest {
  return { agent, input, metadata, timeoutSeconds, tokenBudget };
}

/** A caller's side of schedules. A change that may bring a firing nearer wakes the workers. */
export class Schedules {
  readonly #store: Store;
  readonly #runs: Runs;
  readonly #signals: Signals;

  constructor(store: Store, runs: Runs, signals: Signals) {
    this.#store = store;
    this.#runs = runs;
    this.#signals = signals;
  }

  async put(
    scope: WorkspaceScope,
    name: string,
    spec: ScheduleSpec,
    expected: Precondition,
  ): Promise<Written<Schedule>> {
    await checkRequest(this.#store, scope, requestOf(spec));
    return this.#announce(scope, this.#store.schedules.put(scope, name, spec, expected, calendar));
  }

  get(scope: WorkspaceScope, name: string): Promise<Schedule> {
    return this.#store.schedules.get(scope, name);
  }

  list(scope: WorkspaceScope, query: PageQuery): Promise<Page<Schedule>> {
    return this.#store.schedules.list(scope, query);
  }

  delete(scope: WorkspaceScope, name: string, expected: Precondition): Promise<void> {
    return this.#store.schedules.delete(scope, name, expected);
  }

  resume(scope: WorkspaceScope, name: string, expected: Precondition): Promise<Schedule> {
    return this.#announce(
      scope,
      this.#store.schedules.resume(scope, name, expected, calendar, liftingOwnersPause),
    );
  }

  adopt(scope: WorkspaceScope, name: string, adoption: Adoption, expected: Precondition): Promise<Schedule> {
    const heir = heirOf(scope, 'schedule', adoption);
    return this.#announce(scope, this.#store.schedules.adopt(scope, name, expected, calendar, heir));
  }

  /** The Run is the caller's own. The owner agreed to the schedule's instants, and to no others. */
  async runNow(scope: WorkspaceScope, name: string, idempotencyKey?: string): Promise<Run> {
    const { schedules } = this.#store;
    const request = requestOf(await schedules.specToRun(scope, name));
    const run = await this.#runs.submit(scope, request, { idempotencyKey, waitMs: 0 });
    await schedules.recordRun(scope, name, run.id);
    return run;
  }

  /** The instants that the timing gives, whether or not the schedule is active. */
  async preview(
    scope: WorkspaceScope,
    name: string,
    { count, after }: PreviewQuery,
  ): Promise<SchedulePreview> {
    const { schedule, phase } = await this.#store.schedules.getWithPhase(scope, name);
    const instants: string[] = [];
    for (let at: Date | null = new Date(after ?? Date.now()); at && instants.length < count;) {
      at = calendar.next(schedule, at, phase);
      if (at) instants.push(at.toISOString());
    }
    return { instants };
  }

  async #announce<Result>(scope: WorkspaceScope, change: Promise<Result>): Promise<Result> {
    const result = await change;
    this.#signals.publish('schedules', scope.workspaceId);
    return result;
  }
}
