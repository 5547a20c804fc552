import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { seedRuns, seedWorkspaces } from '@ambit/tests/fairness/seed';
import { select } from '../options.ts';
import { median, sum } from '../report/statistics.ts';
import { until } from '../rig/launch.ts';
import { elapsedMs, times } from '../rig/load.ts';
import { newPrompt, startModel, type Model } from '../rig/model.ts';
import { meterCpu } from '../rig/usage.ts';
import type { Scenario } from '../scenario.ts';
import { AGENT, outputOf } from '../systems/ambit-api.ts';
import { AMBIT_SYSTEMS, startAmbit, type Ambit } from '../systems/ambit.ts';

const WORKSPACES = 1_000;
const AGENTS = 10;
const SAMPLES = 50;
/** Each look opens a connection, which must not weigh on what is measured. */
const RECONCILE_POLL_MS = 200;
const DAY_MS = 86_400_000;

/** Both instances get these, so that each list shows as many Runs on one as on the other. */
async function furnish(ambit: Ambit): Promise<void> {
  const { sql } = ambit;
  const workspaceIds = [ambit.members[0]!.workspaceId];
  await seedRuns(sql, { workspaceIds, runs: 95, status: 'succeeded', agoMs: 3 * DAY_MS });
  await seedRuns(sql, { workspaceIds, runs: 5, status: 'failed', agoMs: 3 * DAY_MS });
  await sql(`ALTER SYSTEM SET track_functions = 'pl'`);
  await sql('SELECT pg_reload_conf()');
}

async function fill(ambit: Ambit, model: Model, runs: number): Promise<void> {
  const { sql } = ambit;
  const provider = { kind: 'openai-compatible', baseUrl: `${model.origin}/v1` };
  const others = await seedWorkspaces(sql, { workspaces: WORKSPACES, agents: AGENTS, provider });
  const measured = Array<string>(WORKSPACES / 4).fill(ambit.members[0]!.workspaceId);
  const half = Math.ceil(runs / 2);
  await times(2, (part) =>
    seedRuns(ambit.uncheckedSql, {
      workspaceIds: [...others, ...measured],
      runs: half,
      status: 'succeeded',
      agoMs: DAY_MS + part * half,
    }),
  );
  // What autovacuum and the checkpointer would have done while that history grew.
  await sql('VACUUM ANALYZE');
  await sql('CHECKPOINT');
}

function lists(principalId: string): Record<string, Record<string, string>> {
  const ago = (days: number): string => new Date(Date.now() - days * DAY_MS).toISOString();
  return {
    list: {},
    ...Object.fromEntries(
      ['succeeded', 'failed', 'cancelled', 'queued', 'running', 'waiting'].map((status) => [
        `list ${status}`,
        { status },
      ]),
    ),
    'list by Agent': { agent: AGENT },
    'list by unused Agent': { agent: 'unused' },
    'list by Principal': { principalId },
    'list by idle Principal': { principalId: randomUUID() },
    'list by Thread': { threadId: randomUUID() },
    'list by parent': { parentId: randomUUID() },
    'list before': { createdBefore: ago(2) },
    'list after': { createdAfter: ago(-1) },
    'list between': { createdAfter: ago(4), createdBefore: ago(2) },
  };
}

/** The median of what `sample` answers on each instance. They alternate, so that noise falls on both. */
async function compare(pair: Ambit[], sample: (ambit: Ambit) => Promise<number>): Promise<number[]> {
  const samples = pair.map((): number[] => []);
  for (let count = 0; count < SAMPLES; count++) {
    for (const [index, ambit] of pair.entries()) samples[index]!.push(await sample(ambit));
  }
  return samples.map(median);
}

async function submitMs({ members: [member] }: Ambit): Promise<number> {
  let id = '';
  const ms = await elapsedMs(async () => (id = await member!.submit(newPrompt())));
  outputOf(await member!.result(id));
  return ms;
}

/** Since the last call. Connections report their figures up to 10 s late. */
async function claimMs(ambit: Ambit): Promise<number> {
  const { sql } = ambit;
  const where = `FROM pg_stat_user_functions WHERE funcname = 'claim_runs' AND calls >= ${SAMPLES / 2}`;
  await until('the figures for claims', async () => (await sql(`SELECT ${where}`)).length > 0);
  const [{ ms }] = await sql(
    `SELECT total_time / calls AS ms, pg_stat_reset_single_function_counters(funcid) ${where}`,
  );
  return ms as number;
}

async function reconcile(ambit: Ambit): Promise<Record<string, number>> {
  const { sql } = ambit;
  await sql(`UPDATE deployments SET phase = 'pending', check_at = now(), check_number = check_number + 1`);
  const cpuMs = meterCpu(ambit.processes);
  const ms = await elapsedMs(async () => {
    // It changes nothing, and nudges the reconciler.
    await ambit.members[1]!.client.agents.updateDeployment(AGENT, { state: 'running' });
    await until('every Deployment to be ready', async () => {
      await sleep(RECONCILE_POLL_MS);
      return (await sql(`SELECT FROM deployments WHERE phase <> 'ready' LIMIT 1`)).length === 0;
    });
  });
  return { ms, 'CPU ms': sum(Object.values(cpuMs())) };
}

export const scale: Scenario = async (options, results) => {
  const { runs = 1_000_000, rounds } = options;
  await using model = await startModel();
  for (const name of select(options, AMBIT_SYSTEMS, ['ambit-redis'])) {
    console.log(`Starting ${name} twice`);
    await using empty = await startAmbit({ name, model, options });
    await using full = await startAmbit({ name, model, options });
    const pair = [empty, full];
    await Promise.all(pair.map(furnish));
    console.log(`Storing ${runs} Runs`);
    await fill(full, model, runs);

    // Round 0 warms up.
    for (let round = 0; round <= rounds; round++) {
      const add = (row: string, [emptyMs, fullMs]: number[]): void => {
        if (round === 0) return;
        const sample = { ratio: fullMs! / emptyMs!, 'empty ms': emptyMs!, 'full ms': fullMs! };
        results.add(`${name} with ${runs} Runs, against an empty database`, row, sample);
      };
      add('submit', await compare(pair, submitMs));
      for (const row of Object.keys(lists(''))) {
        const listMs = ({ members: [member] }: Ambit): Promise<number> => {
          const filter = lists(member!.principalId)[row]!;
          return elapsedMs(() => member!.list(filter));
        };
        add(row, await compare(pair, listMs));
      }
      add('claim', await Promise.all(pair.map(claimMs)));
    }
    for (let round = 1; round <= rounds; round++) {
      results.add(`Reconciling ${WORKSPACES * AGENTS} Deployments`, name, await reconcile(full));
    }
  }
};
