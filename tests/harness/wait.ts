import { setTimeout as sleep } from 'node:timers/promises';

type Falsy = false | null | undefined | 0 | '';

/**
 * Polls until `condition` gives something truthy, and returns that. A condition that throws, as a
 * failed `expect` does, counts as not met yet, and its last error is the cause of the timeout.
 */
export async function waitFor<Value>(
  condition: () => Value | Falsy | Promise<Value | Falsy>,
  { timeoutMs = 30_000, intervalMs = 25 } = {},
): Promise<Value> {
  const timeout = new Error(`Not met within ${timeoutMs} ms: ${String(condition)}`);
  const deadline = Date.now() + timeoutMs;
  do {
    try {
      const value = await condition();
      if (value) return value;
    } catch (error) {
      timeout.cause = error;
    }
    await sleep(intervalMs);
  } while (Date.now() < deadline);
  throw timeout;
}
