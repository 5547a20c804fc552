import { z } from 'zod';
import { Id, Instant, JsonObject, Metadata, Name } from './fields.ts';
import { DEFAULT_TIMEOUT_SECONDS, LIMITS } from './limits.ts';
import { FunctionCall, RunInput } from './messages.ts';
import { Overrides } from './overrides.ts';
import { pageQuery } from './paging.ts';
import { DenialReason } from './permissions.ts';
import { Usage } from './usage.ts';

export const RunStatus = z.enum(['queued', 'running', 'waiting', 'succeeded', 'failed', 'cancelled']);
export type RunStatus = z.infer<typeof RunStatus>;

export function isFinal(status: RunStatus): boolean {
  return status === 'succeeded' || status === 'failed' || status === 'cancelled';
}

/** Whose authority a Run uses. It is taken from the authenticated caller and never changes. */
export const RunScope = z.object({ tenantId: Id, workspaceId: Id, principalId: Id });
export type RunScope = z.infer<typeof RunScope>;

export const RunErrorCode = z.enum([
  ...DenialReason.options,
  'cancelled',
  'timed_out',
  'attempts_exhausted',
  'provider_missing',
  'secret_unreadable',
  'egress_refused',
  'model_unavailable',
  'model_rejected',
  'model_invalid_response',
  'output_too_large',
  'output_invalid',
  'step_limit_reached',
  'transcript_too_large',
  'budget_exceeded',
  'schema_unusable',
  'tool_unavailable',
  'tool_outcome_unknown',
  'internal',
]);
export type RunErrorCode = z.infer<typeof RunErrorCode>;

export const RunError = z.object({ code: RunErrorCode, message: z.string() });
export type RunError = z.infer<typeof RunError>;

export const RunOutput = z.object({
  text: z.string(),
  json: z.unknown().optional().describe('The parsed text, when there is an `outputSchema`.'),
  toolCalls: z
    .array(FunctionCall)
    .optional()
    .describe("Calls of the request's `functions`, for the caller to answer."),
  finishReason: z
    .enum(['stop', 'length', 'content_filter'])
    .describe('`length` and `content_filter` mean that the model cut the text short.'),
});
export type RunOutput = z.infer<typeof RunOutput>;

export const RunRequest = z.strictObject({
  agent: Name,
  input: RunInput,
  timeoutSeconds: z
    .int()
    .positive()
    .max(LIMITS.timeoutSeconds)
    .default(DEFAULT_TIMEOUT_SECONDS)
    .describe('Counted from the moment a worker first starts the Run.'),
  metadata: Metadata.optional(),
  threadId: Id.optional(),
  onBusy: z
    .enum(['queue', 'reject', 'interrupt'])
    .optional()
    .describe('What to do when the Thread has an unfinished Run. `queue` when unset.'),
  previousRunId: Id.optional().describe("One of the caller's own finished Runs, which this one continues."),
  ...Overrides.shape,
  tokenBudget: z
    .int()
    .positive()
    .optional()
    .describe("Tokens for this Run and the Runs that it starts. The Agent's own limit holds too."),
});
export type RunRequest = z.infer<typeof RunRequest>;

export const PendingApproval = z.object({ callId: z.string(), tool: z.string(), arguments: JsonObject });
export type PendingApproval = z.infer<typeof PendingApproval>;

export const ApprovalDecision = z.strictObject({
  approve: z.boolean(),
  reason: z.string().min(1).max(2000).optional().describe('For a rejection, the model reads it.'),
});
export type ApprovalDecision = z.infer<typeof ApprovalDecision>;

/** A tool call that a Run waits or waited for. It has no decision until someone makes one. */
export interface Approval extends PendingApproval {
  decision?: ApprovalDecision;
}

export const Run = z
  .object({
    id: Id,
    agent: Name,
    revision: z.int(),
    status: RunStatus,
    scope: RunScope,
    initiator: z.string(),
    input: RunInput.nullable().describe('Null in lists, and for callers who may see the state only.'),
    output: RunOutput.nullable(),
    error: RunError.nullable(),
    metadata: JsonObject.nullable(),
    pendingApprovals: z.array(PendingApproval),
    usage: Usage,
    attempt: z.int().describe('How many times a worker has claimed the Run.'),
    retryOf: Id.nullable(),
    threadId: Id.nullable(),
    parentId: Id.nullable().describe('The Run that called this one as a tool.'),
    previousRunId: Id.nullable(),
    overrides: Overrides.nullable().describe(
      'What the request changed of its Agent. Null wherever `input` is.',
    ),
    tokenBudget: z.int().nullable(),
    timeoutSeconds: z.int(),
    createdAt: Instant,
    startedAt: Instant.nullable(),
    finishedAt: Instant.nullable(),
  })
  .meta({ id: 'Run' });
export type Run = z.infer<typeof Run>;

export const RunQuery = z.strictObject({
  ...pageQuery,
  status: RunStatus.optional(),
  agent: Name.optional(),
  principalId: Id.optional(),
  threadId: Id.optional(),
  parentId: Id.optional(),
  createdAfter: Instant.optional(),
  createdBefore: Instant.optional(),
});
export type RunQuery = z.infer<typeof RunQuery>;
