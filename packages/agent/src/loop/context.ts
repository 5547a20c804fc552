import type { AgentEvent, Usage } from '@ambit/contracts';
import type { Step } from './transcript.ts';

/** What the worker lends to a Run. A rejection from any of these propagates, and the step does not start. */
export interface RunContext {
  /** An abort closes model and tool connections at once, and the Run rejects with the signal's reason. */
  signal: AbortSignal;
  /** Called before each model step and tool call. It throws once the worker is stopping. */
  checkWorker(): void;
  /** Awaited immediately before every request to a model or a tool server. */
  checkAuthority(): Promise<void>;
  /** Awaited before every model request. With `if_limited`, it costs nothing where the last check found no budget. */
  checkBudget(when?: 'if_limited'): Promise<void>;
  emit(event: AgentEvent): void;
  countUsage(usage: Usage): void;
  /** Adds a step, and the size that it will have in a Thread's history. It is stored soon. */
  record(step: Step, chars: number): void;
  /** Resolves once every recorded step is stored. */
  storeSteps(): Promise<void>;
}
