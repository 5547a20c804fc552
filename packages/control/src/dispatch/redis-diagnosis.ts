import { fault, warning, type Finding } from '@ambit/host';
import { Redis } from 'ioredis';

const TIMEOUT_MS = 5_000;

function* findingsOf(info: string): Generator<Finding> {
  const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1];
  if (policy !== 'noeviction') {
    yield fault(
      `The eviction policy is ${policy ?? 'not reported'}, so Redis may drop parts of a queue.`,
      'Set "maxmemory-policy noeviction" in its configuration.',
    );
  }
  if (/^aof_enabled:0/m.test(info)) {
    yield warning(
      'The append-only file is off, so after a restart queued Runs wait for the sweep.',
      'Set "appendonly yes" in its configuration.',
    );
  }
}

/** Reads INFO, because hosted servers often refuse CONFIG. */
export async function diagnoseRedis(url: string): Promise<Finding[]> {
  const redis = new Redis(url, {
    retryStrategy: () => null,
    connectTimeout: TIMEOUT_MS,
    commandTimeout: TIMEOUT_MS,
  });
  // The command itself says only that the connection closed.
  let cause: Error | undefined;
  redis.on('error', (error: Error) => (cause ??= error));
  try {
    return [...findingsOf(await redis.info())];
  } catch (error) {
    const { message, code } = (cause ?? error) as NodeJS.ErrnoException;
    return [
      fault(`Redis does not answer: ${message || code}`, 'Check REDIS_URL, and that the server is up.'),
    ];
  } finally {
    redis.disconnect();
  }
}
