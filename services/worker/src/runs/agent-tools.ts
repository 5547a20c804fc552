import { RunFailure, type Tool, type ToolAnswer, type ToolInvocation } from '@ambit/agent';
import { isFinal, LIMITS, Problem, toolName, type AgentTool, type Run } from '@ambit/contracts';
import type { Control } from '@ambit/control';
import type { ResolvedRun, WorkspaceScope } from '@ambit/store';

export interface Parent {
  scope: WorkspaceScope;
  runId: string;
  run: ResolvedRun;
}

const INPUT_SCHEMA = {
  type: 'object',
  properties: {
    input: { type: 'string', description: 'The whole task. The other agent sees nothing else.' },
  },
  required: ['input'],
  additionalProperties: false,
};

function failed(content: string): ToolAnswer {
  return { outcome: 'answered', content, isError: true };
}

async function answerOf({ store }: Control, scope: WorkspaceScope, child: Run): Promise<ToolAnswer> {
  const { status, output, error } = child;
  if (!isFinal(status)) return { outcome: 'pending' };
  if (output) return { outcome: 'answered', content: output.text, isError: false };

  const unsettled = await store.execution.unsettled(scope, child.id);
  // A Run below the child is about to be cancelled, and until then it can still start a call.
  if (unsettled.some((run) => !run.finished)) return { outcome: 'pending' };
  for (const { agentName, agent, calls } of unsettled) {
    const unsafe = agent.tools?.find(
      (tool) => 'server' in tool && !tool.retrySafe && calls.some((call) => call.tool === toolName(tool)),
    );
    if (!unsafe) continue;
    // Told of an error, the model would most likely ask again, and the effect might be repeated.
    throw new RunFailure(
      'tool_outcome_unknown',
      `In the Agent "${agentName}", the call of "${toolName(unsafe)}" may have taken effect, and the tool is not retrySafe. The Run of "${child.agent}" ended with ${error?.code}.`,
    );
  }
  return failed(`The agent did not finish (${error?.code}): ${error?.message}`);
}

/**
 * Starts a child Run under the parent's own scope. The call's id is the child's idempotency key, so
 * making the call again, after a crash or once the parent resumes, finds the same child.
 */
async function callAgent(
  control: Control,
  { scope, runId, run }: Parent,
  agent: string,
  call: ToolInvocation,
): Promise<ToolAnswer> {
  const depth = run.depth + 1;
  if (depth > LIMITS.agentDepth)
    return failed(`Agents may call each other at most ${LIMITS.agentDepth} deep.`);
  await call.begin();
  const submission = {
    agent,
    input: call.arguments.input as string,
    timeoutSeconds: run.timeoutSeconds,
    lineage: { parentId: runId, rootId: run.rootId ?? runId, depth },
  };
  try {
    // No caller can send a key that holds a line break, so none can collide with this one.
    return await answerOf(
      control,
      scope,
      await control.runs.submit(scope, submission, { idempotencyKey: `call\n${call.id}`, waitMs: 0 }),
    );
  } catch (error) {
    if (error instanceof Problem && error.code !== 'unavailable') return failed(error.message);
    throw error;
  }
}

export function agentTool(control: Control, parent: Parent, choice: AgentTool): Tool {
  return {
    definition: {
      name: toolName(choice),
      description:
        choice.description ?? `Gives a task to the agent "${choice.agent}" and returns its answer.`,
      inputSchema: INPUT_SCHEMA,
    },
    approval: choice.approval ?? false,
    retrySafe: true,
    invoke: (call) => callAgent(control, parent, choice.agent, call),
  };
}
