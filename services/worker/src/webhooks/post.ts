import { EgressRefused, type Egress } from '@ambit/agent';
import type { Post } from '@ambit/control/system';

/** A body up to this size is read and dropped, which keeps the connection. */
const DRAIN_BYTES = 16 * 1024;

/** Only a code: an error's message may name addresses that Tenants are not to learn. */
function explain(error: unknown): string {
  if (error instanceof EgressRefused) return error.message;
  const { code } = error as { code?: unknown };
  return typeof code === 'string' ? `The request failed: ${code}.` : 'The request failed.';
}

/** Follows no redirect, and keeps nothing of the answer but its status. */
export function postThrough({ dispatcher }: Egress): Post {
  return async ({ url, headers, body, timeoutMs }, stopping) => {
    const { origin, pathname, search } = new URL(url);
    const timeout = AbortSignal.timeout(timeoutMs);
    const signal = AbortSignal.any([timeout, stopping]);
    try {
      const { statusCode: responseStatus, body: answer } = await dispatcher.request({
        origin,
        path: pathname + search,
        method: 'POST',
        headers: { ...headers, 'content-type': 'application/json', 'user-agent': 'Ambit' },
        body,
        signal,
      });
      await answer.dump({ limit: DRAIN_BYTES }).catch(() => {});
      return responseStatus < 300
        ? { responseStatus }
        : { responseStatus, error: `The endpoint answered ${responseStatus}.` };
    } catch (error) {
      if (stopping.aborted) return { error: 'The worker stopped.' };
      return {
        error: timeout.aborted ? `The endpoint did not answer within ${timeoutMs / 1000} s.` : explain(error),
      };
    }
  };
}
