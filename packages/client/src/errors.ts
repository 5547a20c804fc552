import type { FieldError, ProblemCode, ProblemDocument } from '@ambit/contracts';

/** The server answered with an error. */
export class RefusalError extends Error {
  override readonly name: string = 'RefusalError';
  readonly status: number;
  /** Missing when something in front of the API, such as a proxy, gave the answer. */
  readonly problem: ProblemDocument | undefined;
  readonly code: ProblemCode | undefined;
  /** The fields at fault, for `invalid_request`. */
  readonly errors: FieldError[];
  /** What the `Retry-After` header asked for. */
  readonly retryAfterMs: number | undefined;

  constructor(status: number, problem: ProblemDocument | undefined, retryAfterMs?: number) {
    super(problem ? `${problem.detail} (${problem.code})` : `The server answered with status ${status}.`);
    this.status = status;
    this.problem = problem;
    this.code = problem?.code;
    this.errors = problem?.errors ?? [];
    this.retryAfterMs = retryAfterMs;
  }
}

/** No usable answer arrived. The request may or may not have taken effect. */
export class ConnectionError extends Error {
  override readonly name: string = 'ConnectionError';
}

export function isRefusal(error: unknown, code: ProblemCode): error is RefusalError {
  return error instanceof RefusalError && error.code === code;
}
