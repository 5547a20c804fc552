import { Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { callModel } from './call-model.ts';

const redis = new Redis(process.env.REDIS_URL!, { maxRetriesPerRequest: null, enableAutoPipelining: true });
const worker = new Worker<string>(
  'runs',
  async ({ id, data }) => {
    const text = await callModel(data);
    await Promise.all([redis.set(`result:${id}`, text), redis.publish('ended', id!)]);
  },
  { connection: redis, concurrency: 256 },
);
await worker.waitUntilReady();
console.log('ready for jobs');
