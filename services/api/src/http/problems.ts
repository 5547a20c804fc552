import { STATUS_CODES } from 'node:http';
import { Problem, type ProblemCode, type ProblemDocument } from '@ambit/contracts';
import type { Logger } from '@ambit/host';
import { Interruption } from '@ambit/store';
import type { ErrorRequestHandler } from 'express';
import { refusal } from '../identity/admit.ts';
import { openAiError, retryHeader, speaksOpenAi } from '../openai/errors.ts';
import { sendJson } from './json.ts';

export const STATUSES: Record<ProblemCode, number> = {
  invalid_request: 400,
  malformed_json: 400,
  invalid_cursor: 400,
  body_too_deep: 400,
  workspace_required: 400,
  unauthenticated: 401,
  principal_disabled: 401,
  credential_revoked: 401,
  tenant_disabled: 403,
  workspace_disabled: 403,
  permission_denied: 403,
  not_found: 404,
  method_not_allowed: 405,
  conflict: 409,
  in_use: 409,
  last_owner: 409,
  last_administrator: 409,
  deployment_stopped: 409,
  deployment_not_ready: 409,
  run_not_finished: 409,
  thread_busy: 409,
  approval_closed: 409,
  precondition_failed: 412,
  body_too_large: 413,
  unsupported_media_type: 415,
  idempotency_key_reused: 422,
  queue_full: 429,
  too_many_requests: 429,
  internal: 500,
  unavailable: 503,
};

export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Interruption && error.why.kind === 'revoked') return refusal(error.why.reason);
  if (error instanceof URIError)
    return new Problem('invalid_request', 'The path is not valid percent-encoded UTF-8.');
  return new Problem('internal', 'An internal error. The log has it under this request id.', {
    cause: error,
  });
}

export function answerProblems(log: Logger): ErrorRequestHandler {
  return (error: unknown, request, response, _next) => {
    // The caller has gone, and that is what ended the scope.
    if (response.closed) return;
    const problem = asProblem(error);
    const status = STATUSES[problem.code];
    if (status >= 500)
      log.log(status === 500 ? 'error' : 'warn', 'Request failed', { error: problem.cause ?? problem });
    if (response.headersSent) {
      response.end();
      return;
    }

    const document: ProblemDocument = {
      type: 'about:blank',
      title: STATUS_CODES[status] ?? '',
      status,
      code: problem.code,
      detail: problem.message,
      errors: problem.errors,
      workspaces: problem.workspaces,
      requestId: String(response.getHeader('x-request-id')),
    };
    if (status === 401 && !response.hasHeader('www-authenticate'))
      response.setHeader('www-authenticate', 'Bearer');
    if (status === 429 || status === 503) response.setHeader('retry-after', '1');
    if (speaksOpenAi(request.path)) {
      const body = openAiError(status, problem.code, problem.message, problem.errors?.[0]?.field);
      sendJson(response, status, body, retryHeader(status));
      return;
    }
    sendJson(response, status, document, { 'content-type': 'application/problem+json; charset=utf-8' });
  };
}
