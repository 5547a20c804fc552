import { startSharedPostgres } from './database.ts';
import { publishDocument } from './openapi.ts';
import { QUEUE_BACKENDS } from './redis.ts';

const NO_REDIS = 'redis-server is not on PATH, so the queue suites run on PostgreSQL only.';

export default async function globalSetup() {
  const skipsRedis = !QUEUE_BACKENDS.includes('redis');
  if (skipsRedis && process.env.AMBIT_TEST_REQUIRE_REDIS) {
    throw new Error('AMBIT_TEST_REQUIRE_REDIS is set, but redis-server is not on PATH.');
  }
  const [postgres, document] = await Promise.all([startSharedPostgres(), publishDocument()]);
  globalThis.endTestRun = async () => {
    document.remove();
    await postgres[Symbol.asyncDispose]();
    if (skipsRedis) console.warn(`\nRedis was not tested: ${NO_REDIS}`);
  };
}
