import { judge } from '@ambit/tests/faults/rig/verdict';
import { startWorld, type World } from '@ambit/tests/faults/rig/world';
import type { Story } from '@ambit/tests/faults/rig/evidence';
import { WORD_MS } from '@ambit/tests/faults/rig/outside';
import { until } from '../rig/launch.ts';
import { times } from '../rig/load.ts';
import type { Scenario } from '../scenario.ts';
import { demandNoBreach } from './faults.ts';

const RUNS = 100;
const TITLE = 'Recovery with default settings';

function submit({ customers }: World, name: string, answerMs: (index: number) => number): Promise<Story[]> {
  return times(RUNS, (index) =>
    customers[0]!.submit('plain', { tag: `${name}-${index}`, words: answerMs(index) / WORD_MS }),
  );
}

/** Waits until every Run has asked the model since `since`, and answers how long the last one took. */
async function secondsUntilAsked({ evidence }: World, stories: Story[], since: number): Promise<number> {
  await until('every Run to ask the model', () => {
    const asked = new Set(evidence.arrivals.filter(({ at }) => at >= since).map(({ tag }) => tag));
    return stories.every(({ tag }) => asked.has(tag));
  });
  return (Date.now() - since) / 1000;
}

async function finish({ customers }: World, stories: Story[]): Promise<Record<string, number>> {
  await Promise.all(stories.map((story) => customers[0]!.await(story)));
  const runs = stories.map(({ endings }) => endings[0]!);
  const failed = runs.find(({ status }) => status !== 'succeeded');
  if (failed) throw new Error(`A Run ended with ${failed.error?.code}.`);
  return { Succeeded: runs.length, Resumed: runs.filter(({ attempt }) => attempt > 1).length };
}

/** The Runs have just been claimed, so their leases have their whole length to go. */
async function killWorker(world: World, name: string): Promise<Record<string, number>> {
  const [victim, survivor] = world.fleet.workers;
  await survivor!.stop('SIGTERM');
  let stories: Story[];
  {
    using _held = world.outside.misbehave(() => {});
    stories = await submit(world, name, () => 0);
    await Promise.all([secondsUntilAsked(world, stories, 0), survivor!.start()]);
  }
  const killedAt = Date.now();
  await victim!.stop('SIGKILL');
  const Seconds = await secondsUntilAsked(world, stories, killedAt);
  await victim!.start();
  return { Seconds, ...(await finish(world, stories)) };
}

/** The workers are suspended only while the jobs gather, so that Redis holds them when it is emptied. */
async function emptyRedis(world: World, name: string): Promise<Record<string, number>> {
  const { workers, redis } = world.fleet;
  for (const { process } of workers) process.signal('SIGSTOP');
  const stories = await submit(world, name, () => 0);
  await until('the jobs', async () => (await redis.call('LLEN', 'bull:runs:wait')) >= RUNS - workers.length);
  const emptiedAt = Date.now();
  await redis.flush();
  for (const { process } of workers) process.signal('SIGCONT');
  await until('the repeatable job', () => redis.call('ZCARD', 'bull:reconcile:repeat'));
  return { Seconds: await secondsUntilAsked(world, stories, emptiedAt), ...(await finish(world, stories)) };
}

/** Most answers end within the grace period. One in five outlasts it, and has to be handed back. */
async function restartInTurn(world: World, name: string): Promise<Record<string, number>> {
  const stories = await submit(world, name, (index) => (index % 5 === 0 ? 30_000 : 5_000));
  await secondsUntilAsked(world, stories, 0);
  const finishing = finish(world, stories);
  const startedAt = Date.now();
  for (const seat of [...world.fleet.workers, ...world.fleet.apis]) await seat.replace('SIGTERM');
  return { Seconds: (Date.now() - startedAt) / 1000, ...(await finishing) };
}

export const recovery: Scenario = async ({ rounds, seed }, results) => {
  await using world = await startWorld({ seed, apis: 2, workers: 2, tenants: 1 });
  for (let round = 0; round < rounds; round++) {
    results.add(TITLE, 'worker killed', await killWorker(world, `killed-${round}`));
    results.add(TITLE, 'Redis emptied', await emptyRedis(world, `emptied-${round}`));
    results.add(TITLE, 'rolling restart', await restartInTurn(world, `rolled-${round}`));
  }
  demandNoBreach(await judge(world), results);
};
