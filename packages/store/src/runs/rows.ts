import type { Approval, PendingApproval, Run, RunError, RunStatus } from '@ambit/contracts';
import type { Transaction } from '../database/database.ts';
import type { WorkspaceScope } from '../scopes/scopes.ts';

/** What the SQL function `run_row` gives. Content is still JSON text. */
export interface RunRow {
  id: string;
  tenantId: string;
  workspaceId: string;
  principalId: string;
  apiKeyId: string | null;
  initiator: string;
  agent: string;
  revision: number;
  status: RunStatus;
  input: string | null;
  output: string | null;
  error: string | null;
  metadata: string | null;
  inputTokens: number;
  outputTokens: number;
  attempt: number;
  retryOf: string | null;
  timeoutSeconds: number;
  lastEvent: number;
  threadId: string | null;
  parentId: string | null;
  previousRunId: string | null;
  overrides: string | null;
  tokenBudget: number | null;
  approvals: string | null;
  createdAt: string;
  startedAt: string | null;
  finishedAt: string | null;
}

/** What a Run's stored events have begun and not finished. */
export interface LooseEnds {
  /** Text of a model step that was never stored. */
  text: boolean;
  calls: { callId: string; tool: string }[];
}

/**
 * Tools fetch data that is private to a Run's Principal, so its content is private too. A credential
 * that may not read Runs sees only what it submitted itself.
 */
export function seesContent(scope: WorkspaceScope, run: Pick<RunRow, 'principalId' | 'apiKeyId'>): boolean {
  const own = run.principalId === scope.principalId;
  return scope.holds('runs/read')
    ? own || scope.holds('runs/read-all')
    : own && run.apiKeyId === scope.apiKeyId;
}

export function parse<Value>(json: string | null): Value | null {
  return json === null ? null : (JSON.parse(json) as Value);
}

function utc(instant: string): string {
  return new Date(instant).toISOString();
}

function undecided(approvals: string | null): PendingApproval[] {
  return (parse<Approval[]>(approvals) ?? []).filter((approval) => !approval.decision);
}

/** The Run as this scope may see it. Every Run that is read from the store passes through here. */
export function toRun(scope: WorkspaceScope, row: RunRow): Run {
  const content = seesContent(scope, row);
  const error = parse<RunError>(row.error);
  return {
    id: row.id,
    agent: row.agent,
    revision: row.revision,
    status: row.status,
    scope: { tenantId: row.tenantId, workspaceId: row.workspaceId, principalId: row.principalId },
    initiator: row.initiator,
    input: content ? parse(row.input) : null,
    output: content ? parse(row.output) : null,
    // A model server's error text can quote the prompt.
    error:
      error && !content
        ? { code: error.code, message: "The details are private to the Run's Principal." }
        : error,
    metadata: content ? parse(row.metadata) : null,
    // Nobody can approve what they may not see.
    pendingApprovals: content || scope.holds('runs/approve') ? undecided(row.approvals) : [],
    usage: { inputTokens: row.inputTokens, outputTokens: row.outputTokens },
    attempt: row.attempt,
    retryOf: row.retryOf,
    threadId: row.threadId,
    parentId: row.parentId,
    previousRunId: row.previousRunId,
    overrides: content ? parse(row.overrides) : null,
    tokenBudget: row.tokenBudget,
    timeoutSeconds: row.timeoutSeconds,
    createdAt: utc(row.createdAt),
    startedAt: row.startedAt && utc(row.startedAt),
    finishedAt: row.finishedAt && utc(row.finishedAt),
  };
}

/** Reads a Run in the transaction that has just changed it. */
export async function changedRun(tx: Transaction, scope: WorkspaceScope, id: string): Promise<Run> {
  const [{ row }] = await tx.$queryRaw<[{ row: RunRow }]>`
    SELECT run_row(r, r.input) AS row FROM runs r WHERE workspace_id = ${scope.workspaceId}::uuid AND id = ${id}::uuid`;
  return toRun(scope, row);
}
