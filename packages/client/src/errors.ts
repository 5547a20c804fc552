import type { ProblemDocument } from '@ambit/contracts';

/** The server answered with an error. */
export class RefusalError extends Error {
  override readonly name: string = 'RefusalError';
  readonly status: number;
  /** Missing when something in front of the API, such as a proxy, gave the answer. */
  readonly problem: ProblemDocument | undefined;

  constructor(status: number, problem: ProblemDocument | undefined) {
    super(problem ? `${problem.detail} (${problem.code})` : `The server answered with status ${status}.`);
    this.status = status;
    this.problem = problem;
  }
}

/** No usable answer arrived. The request may or may not have taken effect. */
export class ConnectionError extends Error {
  override readonly name: string = 'ConnectionError';
}
