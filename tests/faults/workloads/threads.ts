import type { Story } from '../rig/evidence.ts';
import type { Workload } from '../rig/world.ts';

/** Three turns, sent without waiting. Each must be shown those before it, in order. */
export const thread: Workload = {
  weight: 1,
  agents: { plain: {} },
  async play(customer, tag) {
    const { member } = customer;
    const threadId = (await customer.asMember(member, '/v1/threads', {}))?.id;
    if (!threadId) return;
    const turns: Story[] = [];
    for (const turn of [1, 2, 3])
      turns.push(await customer.submit('plain', { tag: `${tag}.${turn}` }, { threadId }, member));

    const history: string[] = [];
    for (const story of turns) {
      story.expectedText = [...history, story.tag].join();
      await customer.await(story);
      if (story.endings[0]?.status === 'succeeded') history.push(story.tag);
    }
  },
};
