import { setTimeout as sleep } from 'node:timers/promises';
import { WORD_MS } from '../rig/outside.ts';
import type { Workload } from '../rig/world.ts';

const agents = { plain: {} };

export const plain: Workload = {
  weight: 8,
  agents,
  play: async (customer, tag) => customer.await(await customer.submit('plain', { tag })),
};

export const streamed: Workload = {
  weight: 4,
  agents,
  async play(customer, tag, random) {
    const story = await customer.submit('plain', { tag, words: random.between(2, 20) });
    await customer.follow(story, random.between(1, 20));
  },
};

/** The cancel comes before, during or just after the answer. */
export const cancelled: Workload = {
  weight: 2,
  agents,
  async play(customer, tag, random) {
    const story = await customer.submit('plain', { tag, words: 3 });
    const cancelling = sleep(random.between(0, 5 * WORD_MS)).then(() => customer.cancel(story));
    await Promise.all([customer.follow(story), cancelling]);
  },
};
