import {
  DEFAULT_AGENT_LIMITS,
  LIMITS,
  type Approval,
  type JsonObject,
  type RunOutput,
} from '@ambit/contracts';
import pLimit from 'p-limit';
import type { Egress } from './egress/egress.ts';
import { markedCalls, withFunctions } from './loop/caller-functions.ts';
import type { RunContext } from './loop/context.ts';
import { modelStep, type Candidate } from './loop/model-step.ts';
import { openingMessages, type Opening } from './loop/opening.ts';
import { structuredOutput } from './loop/structured-output.ts';
import { stepChars, Transcript, type Round, type Step } from './loop/transcript.ts';
import type { Model, ModelRequest, ProviderAccess, ToolCall } from './models/model.ts';
import { openModel } from './providers.ts';
import { RunFailure } from './run-failure.ts';
import { passGate, truncated, type Passage } from './tools/gate.ts';
import type { Tool } from './tools/tool.ts';

export interface AgentTask extends RunContext, Opening {
  runId: string;
  provider: ProviderAccess;
  fallbackProvider?: ProviderAccess;
  egress: Egress;
  /** Wraps each model, for metrics and traces. */
  observeModel?: (model: Model, provider: ProviderAccess) => Model;
  tools: readonly Tool[];
  /** What earlier attempts at this Run stored. */
  steps: readonly Step[];
  /** What the Run last waited for. */
  approvals: readonly Approval[];
}

/** The Run can go no further until these are decided and the Runs that it started have ended. */
export interface Parked {
  /** One that has a decision is of a call that still waits for its turn. */
  approvals: Approval[];
}

/** How much of a result its event carries. The model and the stored step get all of it. */
const EVENT_RESULT_CHARS = 10_000;

function candidatesOf({
  agent,
  overrides,
  provider,
  fallbackProvider,
  egress,
  observeModel = (model) => model,
}: AgentTask): [Candidate, ...Candidate[]] {
  const settings = overrides?.model;
  const open = (access: ProviderAccess): Model => observeModel(openModel(access, egress), access);
  const first = { model: open(provider), choice: { ...agent.model, ...settings } };
  if (!agent.fallback || !fallbackProvider) return [first];
  return [first, { model: open(fallbackProvider), choice: { ...agent.fallback, ...settings } }];
}

class Loop {
  readonly #task: AgentTask;
  readonly #limits: Record<keyof typeof DEFAULT_AGENT_LIMITS, number>;
  readonly #transcript: Transcript;
  readonly #tools: readonly Tool[];
  readonly #outputSchema: JsonObject | undefined;

  constructor(task: AgentTask) {
    this.#task = task;
    this.#limits = { ...DEFAULT_AGENT_LIMITS, ...task.agent.limits };
    this.#transcript = new Transcript(task.steps);
    this.#tools =
      task.overrides?.toolChoice === 'none' ? [] : withFunctions(task.tools, task.overrides?.functions ?? []);
    this.#outputSchema = task.overrides?.outputSchema ?? task.agent.outputSchema;
  }

  /** Each pass deals with the model's last answer, if there is one, and then asks for the next. */
  async run(): Promise<RunOutput | Parked> {
    const task = this.#task;
    const candidates = candidatesOf(task);
    const opening = openingMessages(task);
    const { functions = [], parallelToolCalls } = task.overrides ?? {};
    const request = {
      tools: this.#tools.map((tool) => tool.definition),
      outputSchema: this.#outputSchema,
    };
    for (;;) {
      const round = this.#transcript.rounds.at(-1);
      const end =
        round && (round.answer.toolCalls.length > 0 ? await this.#callTools(round) : this.#conclude(round));
      if (end) return end;

      this.#demandRoom();
      const messages = opening.concat(this.#transcript.messages());
      const answer = await modelStep(
        candidates,
        { ...request, messages, toolChoice: this.#toolChoice() },
        task,
      );
      const calls = parallelToolCalls === false ? answer.toolCalls.slice(0, 1) : answer.toolCalls;
      const seed = `${task.runId}-${this.#transcript.rounds.length}`;
      this.#record({ type: 'answer', ...answer, toolCalls: markedCalls(calls, functions, seed) });
    }
  }

  /** `required` is met by one call of the Agent's own tools. Kept up after that, it would allow no answer. */
  #toolChoice(): ModelRequest['toolChoice'] {
    const choice = this.#task.overrides?.toolChoice;
    if (choice === 'auto' || choice === 'none') return undefined;
    if (choice && this.#tools.length === 0)
      throw new RunFailure(
        'tool_unavailable',
        'The request demands a tool call, and there is no tool or function.',
      );
    const met = ({ answer }: Round): boolean => answer.toolCalls.some((call) => !call.forCaller);
    return choice === 'required' && this.#transcript.rounds.some(met) ? undefined : choice;
  }

  #record(step: Step): void {
    this.#transcript.apply(step);
    this.#task.record(step, stepChars(step));
  }

  /** Before any work whose result the model could never be shown. */
  #demandAnotherStep(): void {
    const { steps } = this.#limits;
    if (this.#transcript.rounds.length < steps) return;
    throw new RunFailure('step_limit_reached', `The Run reached its limit of ${steps} model steps.`);
  }

  #demandRoom(): void {
    if (this.#transcript.chars <= LIMITS.transcriptChars) return;
    throw new RunFailure(
      'transcript_too_large',
      `The Run's answers and tool results passed the limit of ${LIMITS.transcriptChars} characters.`,
    );
  }

  #conclude({ answer, repair }: Round): RunOutput | undefined {
    const outputSchema = this.#outputSchema;
    if (!outputSchema) return { text: answer.text, finishReason: answer.finishReason };
    if (repair !== undefined) return undefined;

    const repairs = this.#transcript.rounds.filter((round) => round.repair !== undefined).length;
    const output = structuredOutput(answer, outputSchema, repairs);
    if (!('repair' in output)) return output;
    this.#demandAnotherStep();
    this.#task.emit({ type: 'output.reset', data: {} });
    this.#record({ type: 'repair', content: output.repair });
    return undefined;
  }

  async #callTools(round: Round): Promise<RunOutput | Parked | undefined> {
    const { text, toolCalls, finishReason } = round.answer;
    if (toolCalls.some((call) => !call.forCaller)) this.#demandAnotherStep();
    const limit = pLimit(this.#limits.parallelToolCalls);
    const isNew = (call: ToolCall, place: number): boolean =>
      !call.forCaller && !round.started.has(place) && !round.results.has(place);
    if (toolCalls.some(isNew)) await this.#task.checkBudget('if_limited');
    let slots = limit.concurrency;
    let failure: { error: unknown } | undefined;
    // After a failure no further call starts, but those under way finish, so that their results are stored.
    const passages = await limit.map(toolCalls, async (call, place) => {
      if (failure || round.results.has(place)) return undefined;
      const passage = await this.#callTool(round, call, place, slots > 0).catch(
        (error: unknown) => void (failure ??= { error }),
      );
      // Work that goes on elsewhere keeps its slot.
      if (passage?.outcome === 'pending' && round.started.has(place))
        limit.concurrency = Math.max(--slots, 1);
      return passage;
    });
    if (failure) throw failure.error;
    const open = toolCalls.filter((_call, place) => !round.results.has(place));
    if (open.length === 0) {
      this.#demandAnotherStep();
      return undefined;
    }
    if (open.every((call) => call.forCaller)) {
      const handed = open.map((call) => ({
        id: call.id,
        name: call.name,
        arguments: call.arguments.trim() || '{}',
      }));
      return { text, toolCalls: handed, finishReason };
    }

    const approvals = passages.flatMap((passage) =>
      passage?.outcome === 'needs_approval' ? [passage.request] : [],
    );
    for (const data of approvals) this.#task.emit({ type: 'approval.requested', data });
    const granted = passages.flatMap((passage) =>
      passage?.outcome === 'deferred' ? (passage.approval ?? []) : [],
    );
    return { approvals: [...approvals, ...granted] };
  }

  async #callTool(round: Round, requested: ToolCall, place: number, hasSlot: boolean): Promise<Passage> {
    if (!round.started.has(place)) this.#demandRoom();
    const task = this.#task;
    const id = `${task.runId}-${this.#transcript.rounds.length}-${place + 1}`;
    const call = {
      id,
      requested,
      started: round.started.has(place),
      hasSlot,
      approval: task.approvals.find(({ callId }) => callId === id),
      recordStart: (): Promise<void> => {
        this.#record({ type: 'call', place });
        return task.storeSteps();
      },
    };
    const tool = this.#tools.find(({ definition }) => definition.name === requested.name);
    const passage = await passGate(call, tool, this.#limits.toolSeconds * 1000, task);
    if ('content' in passage) {
      const { outcome, content } = passage;
      const result = truncated(content, EVENT_RESULT_CHARS);
      task.emit({ type: 'tool.finished', data: { callId: id, tool: requested.name, outcome, result } });
      this.#record({ type: 'result', place, content, isError: outcome !== 'succeeded' });
    }
    return passage;
  }
}

/** Executes an Agent from its last stored step until it answers or must wait. Rejects with a `RunFailure` for a fault of the model or a tool. */
export function runAgent(task: AgentTask): Promise<RunOutput | Parked> {
  return new Loop(task).run();
}
