/** `docs/cli.md` lists these. */
export const EXIT = {
  failed: 1,
  invalid: 2,
  denied: 3,
  notFound: 4,
  unreachable: 5,
  notReady: 6,
  interrupted: 130,
} as const;

/** A fault that the user can fix. Its message is printed as it is. */
export class CommandError extends Error {
  override readonly name: string = 'CommandError';
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT.invalid) {
    super(message);
    this.exitCode = exitCode;
  }
}

function exitCodeOf(status: number): number {
  if (status === 400 || status === 413) return EXIT.invalid;
  if (status === 401 || status === 403) return EXIT.denied;
  if (status === 404) return EXIT.notFound;
  return status > 500 ? EXIT.unreachable : EXIT.failed;
}

/** Errors are told apart by name, so that reporting one loads no package. */
export function explainFailure(error: unknown): { report: string; exitCode: number } {
  const { name, message, stack, status, exitCode } = error as CommandError & { status: number };
  if (name === 'CommandError') return { report: message, exitCode };
  const known: Partial<Record<string, number>> = {
    StartupError: EXIT.failed,
    URIError: EXIT.invalid,
    RefusalError: exitCodeOf(status),
    ConnectionError: EXIT.unreachable,
  };
  if (known[name] === undefined) return { report: stack ?? String(error), exitCode: EXIT.failed };
  return { report: message.replaceAll(/\s+/g, ' '), exitCode: known[name] };
}
