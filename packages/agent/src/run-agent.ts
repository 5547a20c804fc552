import type { AgentSpec, RunInput, RunOutput } from '@ambit/contracts';
import type { Egress } from './egress/egress.ts';
import { modelStep, type RunContext } from './model-step.ts';
import type { ModelMessage, ProviderAccess } from './models/model.ts';
import { openModel } from './providers.ts';
import { RunFailure } from './run-failure.ts';

export interface AgentTask extends RunContext {
  agent: AgentSpec;
  input: RunInput;
  provider: ProviderAccess;
  egress: Egress;
}

/** Executes an Agent on one input. Rejects with a `RunFailure` when the model is the problem. */
export async function runAgent(task: AgentTask): Promise<RunOutput> {
  const model = openModel(task.provider, task.egress);
  const request = { model: task.agent.model, messages: openingMessages(task) };
  const { text, finishReason, toolCalls } = await modelStep(model, request, task);
  if (toolCalls.length > 0) {
    throw new RunFailure('model_invalid_response', 'The model called a tool, but the Agent has none.');
  }
  return { text, finishReason };
}

function openingMessages({ agent, input }: AgentTask): ModelMessage[] {
  const messages: ModelMessage[] = typeof input === 'string' ? [{ role: 'user', content: input }] : input;
  return agent.instructions === ''
    ? messages
    : [{ role: 'system', content: agent.instructions }, ...messages];
}
