import { hash } from 'node:crypto';
import type { CallerFunction } from '@ambit/contracts';
import type { ToolCall } from '../models/model.ts';
import { RunFailure } from '../run-failure.ts';
import type { Tool } from '../tools/tool.ts';

/** The Agent's tools and the caller's functions. A function passes the gate, which checks its arguments, and does nothing. */
export function withFunctions(tools: readonly Tool[], functions: readonly CallerFunction[]): Tool[] {
  const taken = new Set(tools.map(({ definition }) => definition.name));
  return tools.concat(
    functions.map((definition): Tool => {
      if (taken.has(definition.name)) {
        throw new RunFailure(
          'tool_unavailable',
          `The Agent has a tool called "${definition.name}", so the request's function needs another name.`,
        );
      }
      return { definition, approval: false, retrySafe: true, invoke: async () => ({ outcome: 'pending' }) };
    }),
  );
}

/** Marks the calls that the caller must answer, and gives them new ids, because models repeat their own. */
export function markedCalls(
  calls: ToolCall[],
  functions: readonly CallerFunction[],
  seed: string,
): ToolCall[] {
  return calls.map((call, place) => {
    if (!functions.some(({ name }) => name === call.name)) return call;
    const id = `call_${hash('sha256', `${seed}-${place}`).slice(0, 24)}`;
    return { ...call, id, forCaller: true };
  });
}
