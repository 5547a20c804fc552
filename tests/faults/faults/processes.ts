import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault } from '../campaign.ts';

export const workerKilled: Fault = { target: 'worker', inject: ({ seat }) => seat.replace('SIGKILL') };

export const workerStopped: Fault = { target: 'worker', inject: ({ seat }) => seat.replace('SIGTERM') };

export const workerPaused: Fault = {
  target: 'worker',
  async inject({ seat: { process }, takeoverMs }) {
    process.signal('SIGSTOP');
    await sleep(takeoverMs);
    process.signal('SIGCONT');
  },
};

export const apiKilled: Fault = { target: 'api', inject: ({ seat }) => seat.replace('SIGKILL') };
