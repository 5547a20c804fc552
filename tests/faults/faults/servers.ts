import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault } from '../campaign.ts';

export const redisRestarted: Fault = { target: 'redis', inject: ({ fleet }) => fleet.redis.restart() };

export const redisEmptied: Fault = { target: 'redis', inject: ({ fleet }) => fleet.redis.flush() };

export const postgresRestarted: Fault = {
  target: 'postgres',
  inject: ({ fleet, random }) => fleet.restartPostgres(random.pick(['SIGINT', 'SIGQUIT'] as const)),
};

export const modelHangs: Fault = {
  target: 'model',
  async inject({ outside, random }) {
    using _hanging = outside.misbehave(random.pick([() => {}, (reply) => reply.text('Half an ans')]));
    await sleep(random.between(100, 400));
  },
};

export const modelRefuses: Fault = {
  target: 'model',
  async inject({ outside, random }) {
    using _refusing = outside.misbehave((reply) => reply.error(429, 'Slow down', { 'retry-after': '1' }));
    await sleep(random.between(200, 1000));
  },
};
