import { Id } from '@ambit/contracts';

/**
 * A response is a stretch of one Run's events. The first starts at 0 and ends with the Run, or with its first
 * requests for approval. Each later one starts at the requests that it answers.
 */
export interface Stretch {
  runId: string;
  start: number;
}

function compact(uuid: string): string {
  return uuid.replaceAll('-', '');
}

function expand(hex: string | undefined): string | undefined {
  return Id.safeParse(hex?.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')).data;
}

export function responseId({ runId, start }: Stretch): string {
  return `resp_${compact(runId)}${start > 0 ? `_${start}` : ''}`;
}

export function stretchOfResponse(id: string): Stretch | undefined {
  const [, hex, start = 0] = /^resp_([\da-f]{32})(?:_([1-9]\d{0,8}))?$/.exec(id) ?? [];
  const runId = expand(hex);
  return runId === undefined ? undefined : { runId, start: Number(start) };
}

/** An output item's id says where to find it again. A request for approval names the stretch that answers it. */
export function itemId(
  kind: 'msg' | 'fc' | 'mcp' | 'mcpr',
  { runId, start }: Stretch,
  number: number,
): string {
  return `${kind}_${compact(runId)}_${start}_${number}`;
}

export function stretchOfItem(id: string): Stretch | undefined {
  const [, hex, start] = /^(?:msg|fc|mcp|mcpr)_([\da-f]{32})_(\d{1,9})_\d{1,9}$/.exec(id) ?? [];
  const runId = expand(hex);
  return runId === undefined ? undefined : { runId, start: Number(start) };
}

export function conversationId(threadId: string): string {
  return `conv_${compact(threadId)}`;
}

export function threadOfConversation(id: string): string | undefined {
  return expand(/^conv_([\da-f]{32})$/.exec(id)?.[1]);
}

export function completionId(runId: string): string {
  return `chatcmpl-${runId}`;
}

export function epochSeconds(instant: string): number {
  return Math.floor(Date.parse(instant) / 1000);
}
