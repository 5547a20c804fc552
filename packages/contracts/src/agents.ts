import { z } from 'zod';
import { Id, Instant, JsonSchema, line, Name, namedResource } from './fields.ts';
import { LIMITS } from './limits.ts';
import { FunctionName } from './messages.ts';

export const ModelSettings = z.strictObject({
  temperature: z.number().min(0).max(2).optional(),
  topP: z.number().min(0).max(1).optional(),
  maxOutputTokens: z.int().positive().optional(),
  stop: z.array(z.string().min(1).max(200)).max(16).optional(),
  seed: z.int().optional(),
  presencePenalty: z.number().min(-2).max(2).optional(),
  frequencyPenalty: z.number().min(-2).max(2).optional(),
  reasoningEffort: z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh']).optional(),
});
export type ModelSettings = z.infer<typeof ModelSettings>;

export const ModelChoice = z.strictObject({
  provider: Name,
  name: line(256).describe("The model's name at the Provider."),
  ...ModelSettings.shape,
});
export type ModelChoice = z.infer<typeof ModelChoice>;

const toolOptions = {
  as: FunctionName.optional().describe('The name that the model sees, where two tools would share one.'),
  approval: z.boolean().optional().describe('Each call waits for someone with `runs/approve`.'),
};

export const ServerTool = z.strictObject({
  server: Name,
  name: line(128),
  retrySafe: z.boolean().optional().describe('A call whose outcome is unknown may be repeated.'),
  ...toolOptions,
});
export type ServerTool = z.infer<typeof ServerTool>;

export const AgentTool = z.strictObject({
  agent: Name,
  description: z.string().max(2000).optional().describe('Tells the model what the other Agent is for.'),
  ...toolOptions,
});
export type AgentTool = z.infer<typeof AgentTool>;

export const ToolChoice = z.union([ServerTool, AgentTool], { error: 'must be {server, name} or {agent}' });
export type ToolChoice = z.infer<typeof ToolChoice>;

/** The name that the model sees. Vendors take fewer characters in it than MCP does. */
export function toolName(tool: ToolChoice): string {
  return tool.as ?? ('agent' in tool ? tool.agent : tool.name).replaceAll(/[^\w-]/g, '_').slice(0, 64);
}

const Tools = z
  .array(ToolChoice)
  .max(LIMITS.agentTools)
  .superRefine((tools, context) => {
    const names = tools.map(toolName);
    names.forEach((name, index) => {
      if (names.indexOf(name) === index) return;
      context.addIssue({
        code: 'custom',
        path: [index],
        message: `two tools are called "${name}"; give one an "as"`,
      });
    });
  });

export const AgentLimits = z.strictObject({
  steps: z.int().min(1).max(1000).optional().describe('Model calls in one Run.'),
  tokens: z.int().positive().optional().describe('Tokens for one Run and the Runs that it starts.'),
  parallelToolCalls: z.int().min(1).max(64).optional(),
  toolSeconds: z
    .number()
    .positive()
    .max(LIMITS.timeoutSeconds)
    .optional()
    .describe('How long one tool call may take.'),
  approvalSeconds: z
    .number()
    .positive()
    .max(90 * 86_400)
    .optional()
    .describe('How long an approval may stay undecided.'),
  historyChars: z
    .int()
    .min(0)
    .max(8_000_000)
    .optional()
    .describe("How much of a Thread's history the model is sent."),
});
export type AgentLimits = z.infer<typeof AgentLimits>;

export const AgentSpec = z.strictObject({
  description: z.string().max(2000).optional(),
  instructions: z.string().max(LIMITS.instructionsChars),
  model: ModelChoice,
  fallback: ModelChoice.optional().describe('Takes over when the model fails.'),
  tools: Tools.optional(),
  outputSchema: JsonSchema.optional().describe('The answer must be JSON that this JSON Schema accepts.'),
  limits: AgentLimits.optional(),
});
export type AgentSpec = z.infer<typeof AgentSpec>;

export const Agent = z
  .object({ ...namedResource, revision: z.int().describe('The latest Revision.'), ...AgentSpec.shape })
  .meta({ id: 'Agent' });
export type Agent = z.infer<typeof Agent>;

export const Revision = z
  .object({ revision: z.int(), createdAt: Instant, createdBy: Id, ...AgentSpec.shape })
  .meta({ id: 'Revision' });
export type Revision = z.infer<typeof Revision>;
