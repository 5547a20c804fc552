import { z } from 'zod';
import { Id, Instant, JsonObject, Name } from './fields.ts';
import { DEFAULT_TIMEOUT_SECONDS, LIMITS } from './limits.ts';
import { pageQuery } from './paging.ts';
import { DenialReason } from './permissions.ts';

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
  'internal',
]);
export type RunErrorCode = z.infer<typeof RunErrorCode>;

export const RunError = z.object({ code: RunErrorCode, message: z.string() });
export type RunError = z.infer<typeof RunError>;

export const Message = z.strictObject({ role: z.enum(['system', 'user', 'assistant']), content: z.string() });
export type Message = z.infer<typeof Message>;

export const RunInput = z.union([z.string(), z.array(Message).min(1).max(LIMITS.inputMessages)], {
  error: 'must be a string or a list of {role, content}',
});
export type RunInput = z.infer<typeof RunInput>;

export const RunOutput = z.object({
  text: z.string(),
  finishReason: z
    .enum(['stop', 'length', 'content_filter'])
    .describe('`length` and `content_filter` mean that the model cut the text short.'),
});
export type RunOutput = z.infer<typeof RunOutput>;

export const Usage = z.object({ inputTokens: z.int(), outputTokens: z.int() });
export type Usage = z.infer<typeof Usage>;

export const RunRequest = z.strictObject({
  agent: Name,
  input: RunInput,
  timeoutSeconds: z
    .int()
    .positive()
    .max(LIMITS.timeoutSeconds)
    .default(DEFAULT_TIMEOUT_SECONDS)
    .describe('Counted from the moment a worker first starts the Run.'),
  metadata: JsonObject.refine(
    (metadata) => new TextEncoder().encode(JSON.stringify(metadata)).length <= LIMITS.metadataBytes,
    `must be at most ${LIMITS.metadataBytes} bytes of JSON`,
  ).optional(),
});
export type RunRequest = z.infer<typeof RunRequest>;

export const PendingApproval = z.object({ callId: z.string(), tool: z.string(), arguments: z.unknown() });
export type PendingApproval = z.infer<typeof PendingApproval>;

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
  createdAfter: Instant.optional(),
  createdBefore: Instant.optional(),
});
export type RunQuery = z.infer<typeof RunQuery>;
