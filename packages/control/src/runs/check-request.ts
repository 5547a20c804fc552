import {
  invalidField,
  isFinal,
  messagesOf,
  Problem,
  type FunctionCall,
  type Message,
  type RunRequest,
} from '@ambit/contracts';
import { schemaFault } from '@ambit/json-schema';
import type { Store, WorkspaceScope } from '@ambit/store';

function checkOverrides({ functions = [], toolChoice, outputSchema }: RunRequest): void {
  const names = new Set<string>();
  for (const { name } of functions) {
    if (names.has(name)) throw invalidField('functions', `two are called "${name}"`);
    names.add(name);
  }
  if (typeof toolChoice === 'object' && !names.has(toolChoice.name))
    throw invalidField('toolChoice', `the request defines no function called "${toolChoice.name}"`);
  const fault = outputSchema && schemaFault(outputSchema);
  if (fault !== undefined) throw invalidField('outputSchema', fault);
}

function checkResults(unanswered: FunctionCall[], messages: Message[]): void {
  const open = new Map<string, number>();
  const ask = ({ id }: FunctionCall): void => void open.set(id, (open.get(id) ?? 0) + 1);
  unanswered.forEach(ask);
  for (const message of messages) {
    if (message.role === 'assistant') message.toolCalls?.forEach(ask);
    if (message.role !== 'tool') continue;
    const count = open.get(message.callId);
    if (!count) throw invalidField('input', `no call "${message.callId}" awaits a result`);
    open.set(message.callId, count - 1);
  }
  for (const [id, count] of open)
    if (count > 0) throw invalidField('input', `the call "${id}" has no result`);
}

async function callsOfPrevious(store: Store, scope: WorkspaceScope, id: string): Promise<FunctionCall[]> {
  // Only one's own: a history holds what tools fetched for its Principal.
  const { status, output } = await store.runs.getOwn(scope, id).catch((error: unknown) => {
    const missing = error instanceof Problem && error.code === 'not_found';
    throw missing ? new Problem('not_found', 'previousRunId: no such Run.') : error;
  });
  if (!isFinal(status))
    throw new Problem('run_not_finished', `previousRunId: the Run is ${status}. Cancel it or let it end.`);
  return output?.toolCalls ?? [];
}

/** Refuses a request whose fields contradict each other, or the Run that it continues. */
export async function checkRequest(store: Store, scope: WorkspaceScope, request: RunRequest): Promise<void> {
  const { threadId, previousRunId, input } = request;
  checkOverrides(request);
  if (threadId && previousRunId) throw invalidField('previousRunId', 'cannot be combined with a Thread');
  // A Thread's history is not known until the Run's turn comes.
  if (threadId) return;
  if (!previousRunId && Array.isArray(input) && input.length === 0)
    throw invalidField('input', 'must hold a message');
  checkResults(previousRunId ? await callsOfPrevious(store, scope, previousRunId) : [], messagesOf(input));
}
