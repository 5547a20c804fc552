import { setTimeout as sleep } from 'node:timers/promises';
import type { AmbitClient } from '@ambit/client';
import type { Deployment } from '@ambit/contracts';
import { CommandError, EXIT } from '../failure.ts';
import { note, tableOf } from '../output.ts';
import { readNamed } from './requests.ts';

export interface WaitFlags {
  wait: boolean;
  timeout: number;
}

const FIRST_POLL_MS = 25;
const LONGEST_POLL_MS = 500;
/** Until then a Deployment may fail only because an Agent that it calls is not ready yet. */
const QUIET_MS = 1_500;
const REVISIONS_SHOWN = 10;

export function phaseOf({ status }: Deployment): string {
  return status.stale ? 'pending' : status.phase;
}

/** By the Agent's name. */
export function readDeployments(
  { agents }: AmbitClient,
  names: Iterable<string>,
): Promise<Map<string, Deployment>> {
  return readNamed<Deployment>(
    {
      list: (query) => agents.deployments(query),
      get: (name) => agents.deployment(name),
      nameOf: ({ agent }) => agent,
    },
    names,
  );
}

function obstacleOf(deployment: Deployment): string {
  if (phaseOf(deployment) === 'pending') return 'No worker has checked it yet.';
  const { conditions, activeRevision } = deployment.status;
  const faults = conditions
    .filter(({ status }) => !status)
    .map(({ message, reason }) => `${message} (${reason})`);
  return faults.join(' ') + (activeRevision === null ? '' : ` Revision ${activeRevision} is still active.`);
}

function outcomeOf({ state, revision, status }: Deployment): string {
  if (state === 'stopped') return 'is stopped';
  const pin = revision === 'latest' ? '' : ', to which it is pinned until "ambit rollback --to latest"';
  return `is ready at Revision ${status.activeRevision}${pin}`;
}

/** Reports progress on standard error, and throws with the reasons if time runs out. */
export async function waitUntilReady(
  client: AmbitClient,
  agents: string[],
  { wait, timeout }: WaitFlags,
): Promise<void> {
  if (!wait) return;
  const startMs = performance.now();
  const obstacles = new Map(agents.map((agent) => [agent, '']));
  for (let pollMs = FIRST_POLL_MS; ; pollMs = Math.min(pollMs * 1.5, LONGEST_POLL_MS)) {
    const elapsedMs = performance.now() - startMs;
    const isLast = elapsedMs >= timeout * 1000;
    const deployments = await readDeployments(client, obstacles.keys());
    for (const agent of obstacles.keys()) {
      const deployment = deployments.get(agent);
      if (!deployment) throw new CommandError(`Agent ${agent} was deleted meanwhile.`, EXIT.notFound);
      if (deployment.state === 'stopped' || phaseOf(deployment) === 'ready') {
        obstacles.delete(agent);
        note(`Agent ${agent} ${outcomeOf(deployment)} (${agents.length - obstacles.size}/${agents.length})`);
      } else if (isLast || elapsedMs >= QUIET_MS) {
        const obstacle = obstacleOf(deployment);
        if (!isLast && obstacle !== obstacles.get(agent)) note(`Waiting for Agent ${agent}: ${obstacle}`);
        obstacles.set(agent, obstacle);
      }
    }
    if (obstacles.size === 0) return;
    if (isLast) {
      const lines = [...obstacles].map(([agent, obstacle]) => `\n  Agent ${agent}: ${obstacle}`);
      throw new CommandError(`Stored, but not ready after ${timeout} s:${lines.join('')}`, EXIT.notReady);
    }
    await sleep(pollMs);
  }
}

export async function agentState(
  client: AmbitClient,
  name: string,
): Promise<{ value: object; text: string }> {
  const [deployment, { data: revisions }] = await Promise.all([
    client.agents.deployment(name),
    client.agents.revisions(name, { limit: REVISIONS_SHOWN }),
  ]);
  const sections = [
    tableOf([deployment], {
      PHASE: phaseOf,
      WANTED: ({ revision }) => revision,
      ACTIVE: ({ status }) => status.activeRevision,
    }),
    tableOf(deployment.status.conditions, {
      CONDITION: (condition) => condition.type,
      MET: (condition) => (condition.status ? 'yes' : 'no'),
      SINCE: (condition) => condition.since,
      MESSAGE: (condition) => condition.message,
    }),
    tableOf(revisions, {
      REVISION: ({ revision }) => revision,
      CREATED: ({ createdAt }) => createdAt,
      MODEL: ({ model }) => `${model.provider}/${model.name}`,
    }),
  ];
  return { value: { deployment, revisions }, text: sections.join('\n\n') };
}
