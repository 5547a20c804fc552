import { setTimeout as sleep } from 'node:timers/promises';
import { judge } from '@ambit/tests/faults/rig/verdict';
import { startWorld } from '@ambit/tests/faults/rig/world';
import { median, slope } from '../report/statistics.ts';
import { memoryMb } from '../rig/usage.ts';
import type { Scenario } from '../scenario.ts';
import { demandNoBreach } from './faults.ts';

const WORKLOADS_PER_SECOND = 25;
/** The share of the time in which heaps, pools and compiled code find their size. */
const WARM_UP_SHARE = 1 / 3;

export const soak: Scenario = async ({ minutes, seed }, results) => {
  await using world = await startWorld({ seed, apis: 1, workers: 1, tenants: 4 });
  const series = [...world.fleet.apis, ...world.fleet.workers].map((seat) => ({
    seat,
    samples: [] as [minute: number, mb: number][],
  }));
  const playing = new Set<Promise<void>>();
  const startMs = performance.now();
  for (let played = 0; played < minutes * 60 * WORKLOADS_PER_SECOND; played++) {
    await sleep(Math.max(0, startMs + (played * 1000) / WORKLOADS_PER_SECOND - performance.now()));
    const play = world.play().finally(() => playing.delete(play));
    playing.add(play);
    if (played % WORKLOADS_PER_SECOND > 0) continue;
    const minute = (performance.now() - startMs) / 60_000;
    for (const { seat, samples } of series) samples.push([minute, memoryMb(seat.process.pid, 'VmRSS')]);
  }
  await Promise.all(playing);

  for (const { seat, samples } of series) {
    const warm = samples.slice(samples.length * WARM_UP_SHARE);
    const sizes = warm.map(([, mb]) => mb);
    const tenth = Math.ceil(sizes.length / 10);
    results.add('Resident memory after the warm-up', seat.name, {
      'First tenth, MB': median(sizes.slice(0, tenth)),
      'Last tenth, MB': median(sizes.slice(-tenth)),
      'Highest, MB': Math.max(...sizes),
      'Trend, MB a minute': slope(warm),
    });
  }
  demandNoBreach(await judge(world), results);
};
