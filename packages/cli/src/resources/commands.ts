import { isRefusal } from '@ambit/client';
import { LIMITS } from '@ambit/contracts';
import { connect, type ClientFlags } from '../connection.ts';
import { CommandError, EXIT } from '../failure.ts';
import { manifestText } from '../manifests/form.ts';
import { readManifests, refuse } from '../manifests/read.ts';
import { note, print, tableOf } from '../output.ts';
import { printable, printableJson } from '../terminal.ts';
import { phaseOf, readDeployments, waitUntilReady, type WaitFlags } from './deployments.ts';
import { kindNamed, KINDS, labelOf, type Kind } from './kinds.ts';
import { inParallel } from './requests.ts';

export async function get(
  word: string,
  name: string | undefined,
  flags: ClientFlags & { yaml?: boolean },
): Promise<void> {
  const kind = kindNamed(word);
  const client = connect(flags);
  const collection = kind.collection(client);
  const data =
    name === undefined
      ? await Array.fromAsync(collection.list({ limit: LIMITS.pageSize }))
      : [await collection.get(name)];
  if (flags.json)
    return console.log(printableJson(name === undefined ? { data, nextCursor: null } : data[0]));
  if (flags.yaml)
    return void process.stdout.write(
      printable(data.map((item) => manifestText(kind, item.name, item)).join('---\n')),
    );

  const deployments = await readDeployments(client, kind.isDeployed ? data.map((item) => item.name) : []);
  const phases = new Map(deployments.values().map((deployment) => [deployment.agent, phaseOf(deployment)]));
  console.log(
    tableOf(data, {
      NAME: (item) => item.name,
      ...(kind.isDeployed && { PHASE: (item) => phases.get(item.name) }),
      ...kind.columns,
      UPDATED: (item) => item.updatedAt,
    }),
  );
}

export async function describe(word: string, name: string, flags: ClientFlags): Promise<void> {
  const kind = kindNamed(word);
  const client = connect(flags);
  const [item, state] = await Promise.all([kind.collection(client).get(name), kind.state?.(client, name)]);
  const history = tableOf([item], {
    VERSION: ({ version }) => version,
    CREATED: ({ createdAt }) => createdAt,
    UPDATED: ({ updatedAt }) => updatedAt,
  });
  print({ ...item, ...state?.value }, `${manifestText(kind, name, item)}\n${state?.text ?? history}`, flags);
}

async function targetsOf(
  word: string | undefined,
  names: string[],
  files: string[] | undefined,
): Promise<{ kind: Kind; name: string }[]> {
  if (files && word === undefined) {
    const { manifests, faults } = await readManifests(files);
    refuse(faults);
    return manifests;
  }
  if (files || word === undefined || names.length === 0)
    throw new CommandError('Give a kind and names, or else -f.');
  return names.map((name) => ({ kind: kindNamed(word), name }));
}

/** What a manifest names may be gone already, so that a deletion that stopped halfway can be repeated. */
export async function remove(
  word: string | undefined,
  names: string[],
  flags: ClientFlags & { file?: string[] },
): Promise<void> {
  const targets = await targetsOf(word, names, flags.file);
  const client = connect(flags);
  const data: object[] = [];
  for (const kind of KINDS.toReversed()) {
    await inParallel(
      targets.filter((target) => target.kind === kind),
      async (target) => {
        const outcome = await kind
          .collection(client)
          .delete(target.name)
          .then(
            () => 'deleted',
            (error: unknown) => {
              if (isRefusal(error, 'not_found') && flags.file) return 'absent';
              note(`${labelOf(target)} was not deleted.`);
              throw error;
            },
          );
        data.push({ kind: kind.name, name: target.name, outcome });
        if (!flags.json) console.log(printable(`${labelOf(target)} ${outcome}`));
      },
    );
  }
  if (flags.json) console.log(printableJson({ data }));
}

export async function rollback(
  agent: string,
  flags: ClientFlags & WaitFlags & { to?: number | 'latest' },
): Promise<void> {
  const client = connect(flags);
  const current = await client.agents.deployment(agent);
  const wanted = current.revision === 'latest' ? (await client.agents.get(agent)).revision : current.revision;
  const revision = flags.to ?? wanted - 1;
  if (revision === 0) throw new CommandError(`Agent ${agent} has no Revision before 1.`, EXIT.failed);
  await client.agents.updateDeployment(agent, { revision }, { ifMatch: current.generation });
  await waitUntilReady(client, [agent], flags);
  const outcome = revision === 'latest' ? 'follows its latest Revision' : `is pinned to Revision ${revision}`;
  print(await client.agents.deployment(agent), `Agent ${agent} ${outcome}.`, flags);
}
