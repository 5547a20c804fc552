import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault } from '../campaign.ts';

export const connectionsCut: Fault = {
  target: 'network',
  inject({ fleet }) {
    for (const { links } of [...fleet.apis, ...fleet.workers]) {
      links.postgres.cut();
      links.redis.cut();
    }
  },
};

export const redisUnreachable: Fault = {
  target: 'network',
  async inject({ fleet, random }) {
    const how = random.pick(['refuse', 'stall'] as const);
    using outage = new DisposableStack();
    for (const { links } of [...fleet.apis, ...fleet.workers]) outage.use(links.redis[how]());
    await sleep(random.between(500, 2000));
  },
};

/** What the worker sent meanwhile reaches PostgreSQL after its Runs have passed to another. */
export const workerPartitioned: Fault = {
  target: 'worker',
  async inject({ seat: { links }, takeoverMs }) {
    using _postgres = links.postgres.stall();
    using _redis = links.redis.stall();
    await sleep(takeoverMs);
  },
};

// Nothing ever closes these connections, so the process has to notice by itself.
export const redisHalfOpen: Fault = { target: 'worker', inject: ({ seat }) => seat.links.redis.silence() };

export const postgresHalfOpen: Fault = {
  target: 'worker',
  inject: ({ seat }) => seat.links.postgres.silence(),
};
