import { setTimeout } from 'node:timers/promises';
import type { AgentEvent, Usage } from '@ambit/contracts';
import { backoffMs } from './models/backoff.ts';
import { type Model, type ModelAnswer, type ModelRequest, TransientFailure } from './models/model.ts';
import { RunFailure } from './run-failure.ts';

const MAX_REQUESTS = 5;
/** A waiting Run holds a worker slot, so a server that asks for longer fails it instead. */
const MAX_RETRY_AFTER_MS = 300_000;

/** What the worker lends to a Run. */
export interface RunContext {
  /** An abort closes the model connection at once, and the Run rejects with the signal's reason. */
  signal: AbortSignal;
  /** Awaited immediately before every model request. A rejection propagates, and nothing is sent. */
  checkAuthority(): Promise<void>;
  emit(event: AgentEvent): void;
  /** Called once for each model request that reported usage, whether or not it succeeded. */
  countUsage(usage: Usage): void;
}

/** Gets one complete answer from a model, retrying transient failures. */
export async function modelStep(
  model: Model,
  request: ModelRequest,
  context: RunContext,
): Promise<ModelAnswer> {
  const { signal } = context;
  for (let requests = 1; ; requests++) {
    signal.throwIfAborted();
    await context.checkAuthority();
    signal.throwIfAborted();

    let emitted = false;
    try {
      return await model.generate(request, {
        signal,
        onText(text) {
          emitted = true;
          context.emit({ type: 'output.delta', data: { text } });
        },
        onUsage: (usage) => context.countUsage(usage),
      });
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof TransientFailure)) throw error;
      const delayMs = delayBeforeRetryMs(error, requests);
      if (emitted) context.emit({ type: 'output.reset', data: {} });
      await setTimeout(delayMs, undefined, { signal }).catch(() => signal.throwIfAborted());
    }
  }
}

function delayBeforeRetryMs({ code, message, retryAfterMs = 0 }: TransientFailure, requests: number): number {
  if (requests >= MAX_REQUESTS) throw new RunFailure(code, `Gave up after ${requests} requests. ${message}`);
  if (retryAfterMs > MAX_RETRY_AFTER_MS) {
    throw new RunFailure(code, `Gave up when asked to wait ${Math.ceil(retryAfterMs / 1000)} s. ${message}`);
  }
  return backoffMs(requests, retryAfterMs);
}
