import {
  DEFAULT_TIMEOUT_SECONDS,
  Id,
  invalidField,
  isFinal,
  JsonObject,
  LIMITS,
  Name,
  notFound,
  Problem,
  type Agent,
  type NumberedEvent,
  type Run,
} from '@ambit/contracts';
import { addLogContext } from '@ambit/host';
import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { validate } from '../http/validate.ts';
import { onBehalf, type Requester } from '../runs/attend.ts';

type Report = (message: string) => Promise<void>;

const REPORT_EVERY_MS = 1_000;

const Arguments = z.strictObject({
  input: z.string().optional().describe('The whole task. The agent sees nothing else of this conversation.'),
  runId: Id.optional().describe(
    'In place of `input`: fetches the answer of an earlier call that had to wait.',
  ),
});
const inputSchema = z.toJSONSchema(Arguments, { io: 'input' }) as Tool['inputSchema'];

export function toolOf({ name, description }: Agent): Tool {
  return {
    name,
    description: description ?? `Gives a task to the agent "${name}" and returns its answer.`,
    inputSchema,
  };
}

function activity({ type, data }: NumberedEvent): string | undefined {
  if (type === 'tool.started') return `Calling ${data.tool}`;
  if (type === 'output.delta') return 'Writing';
  return type === 'run.started' || type === 'tool.finished' ? 'Working' : undefined;
}

/** Reports while nothing happens too, since clients restart their timeout at each report. */
async function reportUntilRest({ control, scope }: Requester, runId: string, report: Report): Promise<void> {
  let message = 'Queued';
  let reportedAtMs = -Infinity;
  let asked = false;
  for await (const events of control.readers.follow(scope, runId, 0)) {
    for (const event of events) {
      message = activity(event) ?? message;
      asked = event.type === 'approval.requested';
    }
    if (asked && (await control.readers.read(scope, runId, 0)).pendingApprovals.length > 0) return;
    if (performance.now() - reportedAtMs < REPORT_EVERY_MS) continue;
    reportedAtMs = performance.now();
    await report(message);
  }
}

function resultOf({ id, status, output, error, pendingApprovals }: Run): CallToolResult {
  const result = (text: string): CallToolResult => ({
    content: [{ type: 'text', text }],
    _meta: { 'ambit/runId': id, 'ambit/status': status },
  });
  if (output) return { ...result(output.text), structuredContent: JsonObject.safeParse(output.json).data };
  if (isFinal(status))
    return { ...result(`The agent did not finish (${error?.code}): ${error?.message}`), isError: true };

  const calls = pendingApprovals.map(
    (call) =>
      `\n- ${call.tool} with ${JSON.stringify(call.arguments)}: POST /v1/runs/${id}/approvals/${call.callId}`,
  );
  const state =
    calls.length > 0
      ? `It waits for someone with runs/approve to decide:${calls.join('')}\n`
      : 'It is still working. ';
  return result(
    `The agent has not finished. ${state}Do not repeat the task: call this tool again with {"runId": "${id}"} for the answer.`,
  );
}

/** Runs an Agent under the caller's scope. A caller who hangs up cancels the Run that this call started. */
export async function callAgent(
  requester: Requester,
  agent: string,
  given: Record<string, unknown>,
  report?: Report,
): Promise<CallToolResult> {
  const { control, scope } = requester;
  if (!Name.safeParse(agent).success) throw notFound('Agent');
  // Models fill in the argument that they do not mean to use.
  const meant = Object.entries(given).filter(([, value]) => value !== null && value !== '');
  const { input, runId } = validate(Arguments, Object.fromEntries(meant), 'arguments');
  let run: Run;
  if (input !== undefined && runId === undefined) {
    run = await control.runs.submit(
      scope,
      { agent, input, timeoutSeconds: DEFAULT_TIMEOUT_SECONDS },
      { waitMs: 0 },
    );
  } else if (runId !== undefined && input === undefined) {
    run = await control.store.runs.getOwn(scope, runId);
    if (run.agent !== agent) throw notFound('Run');
  } else {
    throw invalidField('arguments', 'must hold either input or runId');
  }

  const { id } = run;
  addLogContext({ runId: id });
  try {
    if (!report) return resultOf(await control.readers.read(scope, id, LIMITS.waitSeconds * 1000, run));
    await reportUntilRest(requester, id, report);
    return resultOf(await control.readers.read(scope, id, 0));
  } catch (error) {
    // An error would make the caller start the task a second time.
    if (error instanceof Problem && error.code === 'unavailable') return resultOf(run);
    throw error;
  } finally {
    if (runId === undefined && scope.ended?.why.kind === 'disposed')
      await onBehalf(requester, async (own) => {
        await control.runs.cancel(own, id);
      });
  }
}
