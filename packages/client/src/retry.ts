import { ConnectionError, RefusalError } from './errors.ts';

const FIRST_DELAY_MS = 200;
const LONGEST_DELAY_MS = 3_000;
/** A caller would rather hear of a longer `Retry-After` than wait for it. */
const LONGEST_RETRY_AFTER_MS = 60_000;
const PASSING_STATUSES = [408, 429, 502, 503, 504];

export function parseRetryAfterMs(header: string | null): number | undefined {
  if (header === null) return undefined;
  const ms = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}

/** How long to wait after this many earlier failures, or undefined if trying again cannot help. */
export function retryDelayMs(error: unknown, failures: number): number | undefined {
  const backoffMs = Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS) * (1 - Math.random() / 2);
  if (error instanceof ConnectionError) return backoffMs;
  if (!(error instanceof RefusalError && PASSING_STATUSES.includes(error.status))) return undefined;
  const { retryAfterMs = 0 } = error;
  return retryAfterMs > LONGEST_RETRY_AFTER_MS ? undefined : Math.max(retryAfterMs, backoffMs);
}

export function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason as Error);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener('abort', abort);
      resolve();
    }, ms);
    signal?.addEventListener('abort', abort, { once: true });
  });
}
