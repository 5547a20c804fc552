import { setTimeout as sleep } from 'node:timers/promises';
import type { Workload } from '../rig/world.ts';

const POLL_MS = 250;

/** A one-off schedule. It is left in place, so that a second firing would show. */
export const scheduled: Workload = {
  weight: 1,
  agents: { plain: {} },
  async play(customer, tag) {
    const story = await customer.schedule('plain', { tag });
    const history = async () => (await customer.asOwner('GET', `/v1/schedules/${tag}/firings`)).data;
    let firings;
    while ((firings = await history()).length === 0) await sleep(POLL_MS);
    story.id = firings[0].runId ?? undefined;
    await customer.await(story);
  },
};
