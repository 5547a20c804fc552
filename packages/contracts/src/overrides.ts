import { z } from 'zod';
import { ModelSettings } from './agents.ts';
import { JsonSchema } from './fields.ts';
import { LIMITS } from './limits.ts';
import { FunctionName } from './messages.ts';

export const CallerFunction = z.strictObject({
  name: FunctionName,
  description: z.string().optional(),
  inputSchema: JsonSchema,
});
export type CallerFunction = z.infer<typeof CallerFunction>;

export const ToolMode = z.enum(['auto', 'none', 'required']);

/** What a request changes of its Agent, for its own Run. None of it adds authority. */
export const Overrides = z.object({
  model: ModelSettings.optional().describe("Overrides the Agent's model settings."),
  instructions: z.string().max(LIMITS.instructionsChars).optional().describe("Added to the Agent's own."),
  outputSchema: JsonSchema.optional().describe("Takes the place of the Agent's own."),
  functions: z
    .array(CallerFunction)
    .max(LIMITS.agentTools)
    .optional()
    .describe('Tools that the caller executes. A Run that calls one ends with the calls in its output.'),
  toolChoice: z
    .union([ToolMode, z.strictObject({ name: FunctionName })], {
      error: 'must be "auto", "none", "required" or {name}',
    })
    .optional(),
  parallelToolCalls: z.boolean().optional().describe('False keeps only the first call of each answer.'),
});
export type Overrides = z.infer<typeof Overrides>;

const FIELDS = Overrides.keyof().options;

/** The overrides among a request's fields, or null when it has none. */
export function overridesOf(request: Overrides): Overrides | null {
  const given = FIELDS.filter((field) => request[field] !== undefined);
  return given.length === 0 ? null : Object.fromEntries(given.map((field) => [field, request[field]]));
}
