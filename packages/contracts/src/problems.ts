import { z } from 'zod';
import { Id, Label } from './fields.ts';

/** The stable codes of refused requests. Only the API maps them to HTTP statuses. */
export const ProblemCode = z.enum([
  'invalid_request',
  'malformed_json',
  'invalid_cursor',
  'body_too_deep',
  'workspace_required',
  'unauthenticated',
  'principal_disabled',
  'credential_revoked',
  'tenant_disabled',
  'workspace_disabled',
  'permission_denied',
  'not_found',
  'method_not_allowed',
  'conflict',
  'in_use',
  'last_owner',
  'last_administrator',
  'deployment_stopped',
  'deployment_not_ready',
  'idempotency_key_reused',
  'run_not_finished',
  'thread_busy',
  'approval_closed',
  'precondition_failed',
  'body_too_large',
  'unsupported_media_type',
  'queue_full',
  'too_many_requests',
  'internal',
  'unavailable',
]);
export type ProblemCode = z.infer<typeof ProblemCode>;

export const FieldError = z.object({ field: z.string(), message: z.string() });
export type FieldError = z.infer<typeof FieldError>;

export const WorkspaceChoice = z.object({ id: Id, name: Label });
export type WorkspaceChoice = z.infer<typeof WorkspaceChoice>;

/** RFC 9457. */
export const ProblemDocument = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: ProblemCode,
    detail: z.string(),
    errors: z.array(FieldError).optional(),
    workspaces: z
      .array(WorkspaceChoice)
      .optional()
      .describe(
        'With `workspace_required`: up to 200 active Workspaces of which the caller is a member, oldest first.',
      ),
    requestId: z.string(),
  })
  .meta({ id: 'Problem' });
export type ProblemDocument = z.infer<typeof ProblemDocument>;

type Particulars = Pick<ProblemDocument, 'errors' | 'workspaces'>;

/** A refusal. Its message is public text; its `cause` is private and only ever logged. */
export class Problem extends Error {
  override readonly name: string = 'Problem';
  readonly code: ProblemCode;
  readonly errors: FieldError[] | undefined;
  readonly workspaces: WorkspaceChoice[] | undefined;

  constructor(code: ProblemCode, detail: string, options?: ErrorOptions & Particulars) {
    super(detail, options);
    this.code = code;
    this.errors = options?.errors;
    this.workspaces = options?.workspaces;
  }
}

/** The one answer for an object that does not exist and for one that is out of the caller's reach. */
export function notFound(noun: string): Problem {
  return new Problem('not_found', `No such ${noun}.`);
}

export function invalidField(field: string, message: string): Problem {
  return new Problem('invalid_request', `${field}: ${message}`, { errors: [{ field, message }] });
}
