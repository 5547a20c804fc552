import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { markEnded, serveRuns } from './runs-api.ts';

const redis = new Redis(process.env.REDIS_URL!, { enableAutoPipelining: true });
const queue = new Queue('runs', {
  connection: redis,
  defaultJobOptions: { removeOnComplete: true },
  streams: { events: { maxLen: 100 } },
});
const subscriber = redis.duplicate().on('message', (_channel, id: string) => markEnded(id));
await subscriber.subscribe('ended');

await serveRuns({
  submit: (jobId, input) => queue.add('run', input, { jobId }),
  storedResult: (id) => redis.getdel(`result:${id}`),
});
