import type { ResponseHeaders } from '../egress/exchange.ts';

const FIRST_BACKOFF_MS = 500;

/**
 * The wait after this many failures in a row. Jitter is added on top of the server's own figure, so
 * that Runs refused together come back apart and none comes back early.
 */
export function backoffMs(failures: number, retryAfterMs = 0, random = Math.random()): number {
  const half = (FIRST_BACKOFF_MS * 2 ** (failures - 1)) / 2;
  return Math.ceil(Math.max(half, retryAfterMs) + half * random);
}

/** Reads `retry-after-ms`, else `Retry-After` as seconds or as a date. */
export function retryAfterMs(headers: ResponseHeaders, nowMs = Date.now()): number | undefined {
  const milliseconds = decimal(headers['retry-after-ms']);
  if (milliseconds !== undefined) return milliseconds;
  const value = headers['retry-after'];
  const seconds = decimal(value);
  if (seconds !== undefined) return seconds * 1000;
  const dateMs = typeof value === 'string' ? Date.parse(value) : NaN;
  return Number.isNaN(dateMs) ? undefined : Math.max(0, dateMs - nowMs);
}

function decimal(value: ResponseHeaders[string]): number | undefined {
  return typeof value === 'string' && /^\d+(\.\d+)?$/.test(value) ? Number(value) : undefined;
}
