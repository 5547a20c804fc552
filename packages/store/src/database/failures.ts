import { Problem } from '@ambit/contracts';

interface DriverFailure {
  kind?: string;
  originalCode?: string;
}

interface PrismaFailure {
  code?: string;
  message?: string;
  cause?: DriverFailure;
  meta?: { driverAdapterError?: { cause?: DriverFailure } };
}

function driverFailure(error: unknown): DriverFailure | undefined {
  const failure = error as PrismaFailure | undefined;
  return failure?.meta?.driverAdapterError?.cause ?? failure?.cause;
}

/** The SQLSTATE, when PostgreSQL itself refused the statement. */
export function sqlState(error: unknown): string | undefined {
  return driverFailure(error)?.originalCode;
}

/** PostgreSQL rolled the work back to end a deadlock or a serialization failure, so it may be done again. */
export function isConflict(error: unknown): boolean {
  return /^40(001|P01)$/.test(sqlState(error) ?? '');
}

// Connection exceptions, exhausted resources, a server that is stopping, starting or read-only, and a
// transaction that was left idle for too long.
const OUTAGE_STATES = /^(08|53|57|25006|25P03)/;
const OUTAGE_KINDS = new Set(['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout']);
// P2028 is a transaction that could not start or finish in time.
const OUTAGE_CODES = new Set(['P2028', 'EPIPE', 'EAI_AGAIN', 'EHOSTUNREACH', 'ENETUNREACH', 'ECONNREFUSED']);
// node-postgres gives these no code.
const OUTAGE_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying|Query read timeout|Client has encountered a connection error)/;

function isOutage(error: unknown): boolean {
  const { code = '', message = '' } = (error ?? {}) as PrismaFailure;
  return (
    OUTAGE_STATES.test(sqlState(error) ?? '') ||
    isConflict(error) ||
    OUTAGE_KINDS.has(driverFailure(error)?.kind ?? '') ||
    OUTAGE_CODES.has(code) ||
    OUTAGE_MESSAGES.test(message)
  );
}

/** Tells an unreachable database, which waiting may mend, from every other failure. */
export function explainFailure(error: unknown): unknown {
  return isOutage(error)
    ? new Problem('unavailable', 'The database is unavailable.', { cause: error })
    : error;
}
