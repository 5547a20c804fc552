import type { AmbitClient } from '@ambit/client';
import type { ApprovalDecision, Run, RunQuery } from '@ambit/contracts';
import { connect, type ClientFlags } from '../connection.ts';
import { CommandError } from '../failure.ts';
import { note, print, printPage } from '../output.ts';
import { printableJson, table } from '../terminal.ts';
import { readText, STDIN } from '../text.ts';

type StartFlags = ClientFlags & { detach?: boolean };

async function watch(client: AmbitClient, id: string, flags: ClientFlags): Promise<void> {
  await (await import('./stream.ts')).streamRun(client, id, flags);
}

async function started(client: AmbitClient, run: Run, flags: StartFlags): Promise<void> {
  if (flags.detach) print(run, run.id, flags);
  else await watch(client, run.id, flags);
}

export async function run(
  agent: string,
  argument: string | undefined,
  flags: StartFlags & { timeout?: number; thread?: string },
): Promise<void> {
  const client = connect(flags);
  if (argument === undefined && process.stdin.isTTY) {
    throw new CommandError('Give the input as an argument, or on standard input.');
  }
  const input = argument === undefined || argument === STDIN ? await readText(STDIN) : argument;
  let threadId = flags.thread;
  if (threadId === 'new') {
    threadId = (await client.threads.create()).id;
    note(`Go on with --thread ${threadId}`);
  }
  await started(
    client,
    await client.runs.submit({ agent, input, threadId, timeoutSeconds: flags.timeout }),
    flags,
  );
}

export async function retry(id: string, flags: StartFlags): Promise<void> {
  const client = connect(flags);
  await started(client, await client.runs.retry(id), flags);
}

export function follow(id: string, flags: ClientFlags): Promise<void> {
  return watch(connect(flags), id, flags);
}

export async function list(flags: ClientFlags & Partial<RunQuery> & { thread?: string }): Promise<void> {
  const { status, agent, thread: threadId, limit, cursor } = flags;
  printPage(
    await connect(flags).runs.list({ status, agent, threadId, limit, cursor }),
    {
      ID: (each) => each.id,
      STATUS: (each) => each.status,
      AGENT: (each) => each.agent,
      CREATED: (each) => each.createdAt,
      INITIATOR: (each) => each.initiator,
    },
    flags,
  );
}

export async function show(id: string, flags: ClientFlags): Promise<void> {
  const found = await connect(flags).runs.get(id);
  const rows = [
    ['Run', found.id],
    ['Status', found.status],
    ['Agent', `${found.agent}, Revision ${found.revision}`],
    ['Initiator', found.initiator],
    ['Created', found.createdAt],
    ['Finished', found.finishedAt ?? '-'],
    ['Tokens', `${found.usage.inputTokens} in, ${found.usage.outputTokens} out`],
  ];
  if (found.threadId) rows.push(['Thread', found.threadId]);
  if (found.error) rows.push(['Error', `${found.error.message} (${found.error.code})`]);
  for (const call of found.pendingApprovals)
    rows.push(['Waits for', `${call.callId}: ${call.tool} ${printableJson(call.arguments, 0)}`]);
  print(found, table(rows) + (found.output ? `\n\n${found.output.text}` : ''), flags);
}

export async function cancel(id: string, flags: ClientFlags): Promise<void> {
  const ended = await connect(flags).runs.cancel(id);
  print(ended, `Run ${ended.id} ${ended.status}.`, flags);
}

export async function remove(id: string, flags: ClientFlags): Promise<void> {
  await connect(flags).runs.delete(id);
  print({ id }, `Run ${id} deleted.`, flags);
}

async function decide(
  id: string,
  callId: string,
  decision: ApprovalDecision,
  flags: ClientFlags,
): Promise<void> {
  const decided = await connect(flags).runs.decide(id, callId, decision);
  print(decided, `Call ${callId} ${decision.approve ? 'approved' : 'rejected'}.`, flags);
}

export function approve(id: string, callId: string, flags: ClientFlags): Promise<void> {
  return decide(id, callId, { approve: true }, flags);
}

export function reject(id: string, callId: string, flags: ClientFlags & { reason?: string }): Promise<void> {
  return decide(id, callId, { approve: false, reason: flags.reason }, flags);
}
