import { z } from 'zod';
import { Id, Instant, line, Name, namedResource } from './fields.ts';
import { LIMITS } from './limits.ts';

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

export const AgentSpec = z.strictObject({
  description: z.string().max(2000).optional(),
  instructions: z.string().max(LIMITS.instructionsChars),
  model: ModelChoice,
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
