import { setTimeout } from 'node:timers/promises';
import {
  LIMITS,
  type Approval,
  type ApprovalDecision,
  type JsonObject,
  type PendingApproval,
  type ToolOutcome,
} from '@ambit/contracts';
import { checkedJson } from '../loop/checked-json.ts';
import type { RunContext } from '../loop/context.ts';
import { backoffMs } from '../models/backoff.ts';
import type { ToolCall } from '../models/model.ts';
import { RunFailure } from '../run-failure.ts';
import type { Tool, ToolInvocation } from './tool.ts';

export interface GatedCall {
  id: string;
  requested: ToolCall;
  /** Whether an earlier attempt recorded its start. */
  started: boolean;
  /** Present once approval has been asked for, with no decision if none came in time. */
  approval: Approval | undefined;
  /** Without one, the call is checked and left for when the Run resumes. */
  hasSlot: boolean;
  /** Resolves once the start is stored. */
  recordStart(): Promise<void>;
}

export type Passage =
  | { outcome: Exclude<ToolOutcome, 'aborted'>; content: string }
  | { outcome: 'needs_approval'; request: PendingApproval }
  | { outcome: 'deferred'; approval: Approval | undefined }
  | { outcome: 'pending' };

const MOST_SENDS = 3;
const MAY_HAVE_ACTED = 'The call may have taken effect all the same. Check before you repeat it.';

export function truncated(text: string, mostChars: number): string {
  if (text.length <= mostChars) return text;
  return `${text.slice(0, mostChars).toWellFormed()}\n[Cut here: the result has ${text.length} characters.]`;
}

function outcomeUnknown(name: string, why: string): RunFailure {
  return new RunFailure(
    'tool_outcome_unknown',
    `The call of "${name}" may have taken effect, and is not repeated because the tool is not retrySafe. ${why}`,
  );
}

function rejection(decision: ApprovalDecision | undefined): string {
  if (!decision) return 'The call was not made: nobody approved it in time.';
  return `The call was not made: it was rejected.${decision.reason ? ` Reason: ${decision.reason}` : ''}`;
}

/** The one way to a tool: validate the arguments, get approval, check authority, record the start, call. */
export async function passGate(
  call: GatedCall,
  tool: Tool | undefined,
  timeoutMs: number,
  context: RunContext,
): Promise<Passage> {
  const { name } = call.requested;
  if (!tool) return { outcome: 'failed', content: `There is no tool called ${JSON.stringify(name)}.` };
  if (call.started && !tool.retrySafe)
    throw outcomeUnknown(name, 'Its worker stopped before the result was stored.');

  // Models write nothing at all for a tool that takes no arguments.
  const text = call.requested.arguments.trim() || '{}';
  const checked = checkedJson(text, tool.definition.inputSchema, `The input schema of "${name}"`);
  if ('fault' in checked || !text.startsWith('{')) {
    return {
      outcome: 'failed',
      content: `The arguments are not valid: ${'fault' in checked ? checked.fault : 'not an object'}.`,
    };
  }
  // One value is shown to the approver, written to the events and sent to the tool.
  const request = { callId: call.id, tool: name, arguments: checked.value as JsonObject };

  if (tool.approval && !call.started) {
    if (!call.approval) return { outcome: 'needs_approval', request };
    if (!call.approval.decision?.approve)
      return { outcome: 'rejected', content: rejection(call.approval.decision) };
  }

  if (!call.hasSlot) return { outcome: 'deferred', approval: call.approval };

  let announced = call.started;
  return send(tool, call.started, {
    id: call.id,
    arguments: request.arguments,
    signal: context.signal,
    timeoutMs,
    checkAuthority: () => context.checkAuthority(),
    async begin() {
      await context.checkAuthority();
      context.checkWorker();
      if (!announced) context.emit({ type: 'tool.started', data: request });
      announced = true;
      // The write is fenced, so a worker that has lost the Run gets no further than this.
      await call.recordStart();
      context.signal.throwIfAborted();
    },
  });
}

/** A call with no answer is sent again under its own id. Left to the model, it would come back under a new one. */
async function send(tool: Tool, sentBefore: boolean, invocation: ToolInvocation): Promise<Passage> {
  const { signal } = invocation;
  for (let sends = 1; ; sends++) {
    signal.throwIfAborted();
    const answer = await tool.invoke(invocation);
    if (answer.outcome === 'pending') return answer;
    if (answer.outcome === 'answered') {
      const content = truncated(answer.content, LIMITS.toolResultChars);
      if (!answer.isError) return { outcome: 'succeeded', content };
      // This error says nothing of what an earlier send did.
      return {
        outcome: 'failed',
        content: sentBefore || sends > 1 ? `${content}\n${MAY_HAVE_ACTED}` : content,
      };
    }
    // Told of an error, the model would most likely call again.
    if (!tool.retrySafe) throw outcomeUnknown(tool.definition.name, answer.message);
    if (sends >= MOST_SENDS) return { outcome: 'failed', content: `${answer.message}\n${MAY_HAVE_ACTED}` };
    await setTimeout(backoffMs(sends, 0), undefined, { signal }).catch(() => signal.throwIfAborted());
  }
}
