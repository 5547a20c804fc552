import type { Agent, AgentSpec, Revision } from '@ambit/client';

/** Only what a `PUT` takes, in one order, so that two Revisions compare line by line. */
export function specOf({
  description,
  instructions,
  model,
  fallback,
  tools,
  outputSchema,
  limits,
}: Agent | Revision): AgentSpec {
  return { description, instructions, model, fallback, tools, outputSchema, limits };
}
