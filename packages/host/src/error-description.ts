import { isNativeError } from 'node:util/types';

export interface ErrorDescription {
  name: string;
  code?: string;
  syscall?: string;
  /** PostgreSQL's SQLSTATE, when Prisma wrapped it. */
  sqlState?: string;
  constraint?: string;
  frames?: string[];
  causes?: ErrorDescription[];
}

const MAX_DEPTH = 4;
const MAX_CAUSES = 4;
const MAX_FRAMES = 12;

/**
 * The parts of an error that are safe to log. The message is left out on purpose: Prisma,
 * PostgreSQL and `JSON.parse` quote their arguments, which may be a prompt or a secret.
 */
export function describeError(error: unknown): ErrorDescription {
  return describe(error, MAX_DEPTH);
}

function describe(error: unknown, depth: number): ErrorDescription {
  if (typeof error !== 'object' || error === null) return { name: typeof error };
  const fields = error as Record<string, unknown>;
  const meta = fields.meta as { driverAdapterError?: { cause?: { originalCode?: unknown } } } | undefined;
  const causes = [fields.cause, fields.error, fields.suppressed, fields.errors]
    .flat()
    .filter((cause) => cause != null)
    .slice(0, depth > 1 ? MAX_CAUSES : 0);
  return {
    name: identifier(fields.name) ?? 'Error',
    code: identifier(fields.code),
    syscall: identifier(fields.syscall),
    sqlState: identifier(meta?.driverAdapterError?.cause?.originalCode ?? fields.originalCode),
    constraint: identifier(fields.constraint),
    frames: isNativeError(error) ? framesOf(error) : undefined,
    causes: causes.length > 0 ? causes.map((cause) => describe(cause, depth - 1)) : undefined,
  };
}

function identifier(value: unknown): string | undefined {
  const text = typeof value === 'number' ? String(value) : value;
  return typeof text === 'string' && /^[\w.-]{1,64}$/.test(text) ? text : undefined;
}

/** A message can imitate frames, so it is cut off by its own length and not by its looks. */
function framesOf({ stack = '', message }: Error): string[] | undefined {
  const header = message === '' ? '\n' : `: ${message}\n`;
  const start = stack.indexOf(header);
  if (start === -1) return undefined;
  return stack
    .slice(start + header.length)
    .split('\n', MAX_FRAMES)
    .filter((line) => line.startsWith('    at '))
    .map((line) => line.slice('    at '.length));
}
