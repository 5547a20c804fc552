import { RunFailure, type AgentTask, type Model, type ProviderAccess, type Tool } from '@ambit/agent';
import { telemetry, type Span } from '@ambit/host';

/** The names in OpenTelemetry's conventions for generative AI, where they differ from a Provider's kind. */
const PROVIDER_NAMES: Partial<Record<string, string>> = {
  'openai-compatible': 'openai',
  'azure-openai': 'azure.ai.openai',
  google: 'gcp.gemini',
  bedrock: 'aws.bedrock',
};

function observeModel(model: Model, { spec: { kind } }: ProviderAccess): Model {
  const { metrics, tracing } = telemetry;
  return {
    generate(request, call) {
      const generate = async (span?: Span): ReturnType<Model['generate']> => {
        let silentSinceMs: number | undefined = performance.now();
        try {
          const answer = await model.generate(request, {
            signal: call.signal,
            onStreamed: (chars) => call.onStreamed?.(chars),
            onText(text) {
              if (silentSinceMs !== undefined) metrics?.firstToken(performance.now() - silentSinceMs);
              silentSinceMs = undefined;
              call.onText(text);
            },
            onUsage(usage) {
              span?.setAttribute('gen_ai.usage.input_tokens', usage.inputTokens);
              span?.setAttribute('gen_ai.usage.output_tokens', usage.outputTokens);
              call.onUsage(usage);
            },
          });
          span?.setAttribute('gen_ai.response.finish_reasons', [answer.finishReason]);
          metrics?.modelAnswered(kind, 'answered');
          return answer;
        } catch (error) {
          metrics?.modelAnswered(kind, error instanceof RunFailure ? error.code : 'aborted');
          throw error;
        }
      };
      if (!tracing) return generate();
      const attributes = {
        'gen_ai.operation.name': 'chat',
        'gen_ai.provider.name': PROVIDER_NAMES[kind] ?? kind,
        'gen_ai.request.model': request.model.name,
      };
      return tracing.around(`chat ${request.model.name}`, { kind: 'CLIENT', attributes }, generate);
    },
  };
}

function observeTool(tool: Tool): Tool {
  const { metrics, tracing } = telemetry;
  const { name } = tool.definition;
  return {
    ...tool,
    invoke(call) {
      const invoke = async (span?: Span): ReturnType<Tool['invoke']> => {
        const answer = await tool.invoke(call);
        if (answer.outcome === 'pending') return answer;
        const outcome = answer.outcome === 'answered' && answer.isError ? 'tool_error' : answer.outcome;
        metrics?.toolAnswered(outcome);
        if (span && outcome !== 'answered') tracing?.fail(span, outcome);
        return answer;
      };
      if (!tracing) return invoke();
      const attributes = {
        'gen_ai.operation.name': 'execute_tool',
        'gen_ai.tool.name': name,
        'gen_ai.tool.call.id': call.id,
      };
      return tracing.around(`execute_tool ${name}`, { attributes }, invoke);
    },
  };
}

/** Has the task's model requests, tool calls and checks of authority counted and traced, if either is on. */
export function observeSteps(task: AgentTask): AgentTask {
  const { metrics, tracing } = telemetry;
  if (!metrics && !tracing) return task;
  const observed = { ...task, observeModel, tools: task.tools.map(observeTool) };
  if (tracing) observed.checkAuthority = () => tracing.around('authorize', {}, () => task.checkAuthority());
  return observed;
}
