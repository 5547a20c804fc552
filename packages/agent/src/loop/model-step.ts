import { setTimeout } from 'node:timers/promises';
import { contentChars, type ModelChoice, type RunErrorCode, type Usage } from '@ambit/contracts';
import { estimatedTokens } from '../models/answer.ts';
import { backoffMs } from '../models/backoff.ts';
import {
  type Model,
  type ModelAnswer,
  type ModelCall,
  type ModelRequest,
  TransientFailure,
} from '../models/model.ts';
import { RunFailure } from '../run-failure.ts';
import type { RunContext } from './context.ts';
import { stepChars } from './transcript.ts';

const MAX_REQUESTS = 5;
/** A waiting Run holds a worker slot, so a server that asks for longer fails it instead. */
const MAX_RETRY_AFTER_MS = 300_000;
/** With a fallback to turn to, a model gets less patience. */
const BEFORE_FALLBACK = { requests: 2, retryAfterMs: 5_000 };
const FALLS_BACK = new Set<RunErrorCode>([
  'model_unavailable',
  'model_rejected',
  'model_invalid_response',
  'egress_refused',
]);
/** The output count with which a stream may open. In one that broke, it stands for no report. */
const OPENING_TOKENS = 1;

export interface Candidate {
  model: Model;
  choice: ModelChoice;
}

/**
 * Gets one complete answer, retrying transient failures. A model that fails is taken off the front of
 * `candidates`, so that the Run's later steps go straight to its fallback.
 */
export async function modelStep(
  candidates: [Candidate, ...Candidate[]],
  request: Omit<ModelRequest, 'model'>,
  context: RunContext,
): Promise<ModelAnswer> {
  const { signal } = context;
  for (let requests = 1; ; requests++) {
    signal.throwIfAborted();
    context.checkWorker();
    await Promise.all([context.storeSteps(), context.checkBudget(), context.checkAuthority()]);
    signal.throwIfAborted();

    const [{ model, choice }] = candidates;
    const meter = new Meter(request, context);
    try {
      const answer = await model.generate({ ...request, model: choice }, meter);
      meter.settle(answer);
      return answer;
    } catch (error) {
      meter.settle();
      signal.throwIfAborted();
      if (!(error instanceof RunFailure)) throw error;
      const canFallBack = candidates.length > 1 && FALLS_BACK.has(error.code);
      const delayMs = canFallBack
        ? delayBeforeFallbackMs(error, requests)
        : delayBeforeRetryMs(error, requests);
      if (meter.textChars > 0) context.emit({ type: 'output.reset', data: {} });
      if (delayMs === undefined) {
        candidates.shift();
        requests = 0;
      } else {
        await setTimeout(delayMs, undefined, { signal }).catch(() => signal.throwIfAborted());
      }
    }
  }
}

/** Undefined when it is time for the fallback. */
function delayBeforeFallbackMs(failure: RunFailure, requests: number): number | undefined {
  if (!(failure instanceof TransientFailure) || requests >= BEFORE_FALLBACK.requests) return undefined;
  const { retryAfterMs = 0 } = failure;
  return retryAfterMs > BEFORE_FALLBACK.retryAfterMs ? undefined : backoffMs(requests, retryAfterMs);
}

function delayBeforeRetryMs(failure: RunFailure, requests: number): number {
  if (!(failure instanceof TransientFailure)) throw failure;
  const { code, message, retryAfterMs = 0 } = failure;
  if (requests >= MAX_REQUESTS) throw new RunFailure(code, `Gave up after ${requests} requests. ${message}`);
  if (retryAfterMs > MAX_RETRY_AFTER_MS) {
    throw new RunFailure(code, `Gave up when asked to wait ${Math.ceil(retryAfterMs / 1000)} s. ${message}`);
  }
  return backoffMs(requests, retryAfterMs);
}

/** Passes on one request's text and usage. */
class Meter implements ModelCall {
  readonly signal: AbortSignal;
  textChars = 0;
  readonly #request: Pick<ModelRequest, 'messages'>;
  readonly #context: RunContext;
  #reported: Usage = { inputTokens: 0, outputTokens: 0 };
  #streamedChars = 0;

  constructor(request: Pick<ModelRequest, 'messages'>, context: RunContext) {
    this.signal = context.signal;
    this.#request = request;
    this.#context = context;
  }

  readonly onText = (text: string): void => {
    this.textChars += text.length;
    this.#context.emit({ type: 'output.delta', data: { text } });
  };

  readonly onUsage = (usage: Usage): void => {
    this.#reported = usage;
    this.#context.countUsage(usage);
  };

  readonly onStreamed = (chars: number): void => {
    this.#streamedChars = chars;
  };

  /** Budgets fail closed: once a request has produced something, a count that it did not report comes from its size. */
  settle(answer?: ModelAnswer): void {
    const { inputTokens, outputTokens } = this.#reported;
    if (inputTokens > 0 && outputTokens > OPENING_TOKENS) return;
    const outputChars = Math.max(
      this.#streamedChars,
      answer ? stepChars({ type: 'answer', ...answer }) : this.textChars,
    );
    if (!answer && outputChars + outputTokens === 0) return;
    const hasOutputCount = outputTokens > (answer ? 0 : OPENING_TOKENS);
    const unreported = {
      inputTokens: inputTokens > 0 ? 0 : estimatedTokens(contentChars(this.#request.messages)),
      outputTokens: hasOutputCount ? 0 : Math.max(estimatedTokens(outputChars) - outputTokens, 0),
    };
    if (unreported.inputTokens + unreported.outputTokens > 0) this.#context.countUsage(unreported);
  }
}
