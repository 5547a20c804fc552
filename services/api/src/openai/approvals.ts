import { invalidField, type Run } from '@ambit/contracts';
import type { InputItem, ResponseRequest } from '@ambit/contracts/openai';
import { missingPermission } from '@ambit/store';
import type { Requester } from '../runs/attend.ts';
import { missing } from './errors.ts';
import { stretchOfItem } from './ids.ts';
import { emptyOutput, runOf } from './reading.ts';

type Answer = Extract<InputItem, { type: 'mcp_approval_response' }>;

/** A worker stores its requests a moment before it parks the Run. */
const PARKING_MS = 5_000;

function isModels(item: InputItem): boolean {
  return 'role' in item
    ? item.role === 'assistant'
    : item.type === 'function_call' || item.type === 'mcp_call';
}

/** The approval responses that are news. In a full history, those that the model has since acted on are not. */
export function newAnswers(items: readonly InputItem[], request: ResponseRequest): Answer[] {
  const recent = items.slice(items.findLastIndex(isModels) + 1);
  const first = recent.findIndex((item) => item.type === 'mcp_approval_response');
  if (first === -1) return [];
  const news = request.previous_response_id || request.conversation ? recent : recent.slice(first);
  if (!news.every((item) => item.type?.startsWith('mcp_approval_')))
    throw invalidField('input', 'approval responses resume a Run, so no new message can come with them');
  return news.filter((item) => item.type === 'mcp_approval_response');
}

/** Records the decisions, all checked first, and says where the Run's next response starts. */
export async function decideAll(
  requester: Requester,
  answers: Answer[],
): Promise<{ run: Run; start: number }> {
  const { control, scope } = requester;
  if (!scope.holds('runs/approve')) throw missingPermission('runs/approve');
  const found = await runOf(requester, stretchOfItem(answers[0]?.approval_request_id ?? ''));
  const { start } = found;
  const { events } = await control.readers.events(scope, found.run.id, Math.max(start - 1, 0));
  const output = emptyOutput(found.run, start);
  output.read(events);
  const parking = events.at(-1)?.type === 'approval.requested' && found.run.status === 'running';
  const run = parking ? await control.readers.read(scope, found.run.id, PARKING_MS) : found.run;

  const calls = new Map([...output.answered].map(([callId, { id }]) => [id, callId]));
  const decisions = new Map<string, Answer>();
  for (const answer of answers) {
    const callId = calls.get(answer.approval_request_id);
    if (callId === undefined) throw missing('input', 'approval request in that response');
    if (decisions.has(callId)) throw invalidField('input', `${answer.approval_request_id} is answered twice`);
    decisions.set(callId, answer);
  }
  for (const { callId } of run.pendingApprovals) {
    const request = output.answered.get(callId);
    if (request && !decisions.has(callId))
      throw invalidField('input', `${request.id} needs an approval response too`);
  }
  for (const [callId, { approve, reason }] of decisions)
    await control.runs.decide(scope, run.id, callId, { approve, reason: reason ?? undefined });
  return { run, start };
}
