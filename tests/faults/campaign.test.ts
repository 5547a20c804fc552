import { QUEUE_BACKENDS } from '../harness/index.ts';
import { runCampaign } from './campaign.ts';

const withRedis = QUEUE_BACKENDS.includes('redis') ? test : test.skip;

withRedis(
  'through one fault of every kind, no Run is lost, stuck, repeated or unauthorized',
  async () => {
    const { breaches, endings, resumed } = await runCampaign({ seed: 1, runs: 400, clients: 32 });
    expect(Object.values(breaches).flat()).toEqual([]);
    expect(endings.succeeded).toBeGreaterThan(100);
    expect(resumed).toBeGreaterThan(0);
  },
  300_000,
);
