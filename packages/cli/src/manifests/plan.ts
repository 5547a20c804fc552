import type { AmbitClient } from '@ambit/client';
import { fieldErrors } from '@ambit/contracts';
import { kindNamed, KINDS, labelOf, type Kind, type Resource } from '../resources/kinds.ts';
import { readNamed } from '../resources/requests.ts';
import { readText, STDIN } from '../text.ts';
import { manifestText, type SecretSource } from './form.ts';
import type { Manifest } from './parse.ts';
import { readManifests, refuse } from './read.ts';

export interface Change extends Manifest {
  outcome: 'created' | 'updated' | 'unchanged';
  /** As manifests, which hold no Secret's value. */
  before: string;
  after: string;
}

/** Gives each Secret its value, and returns the faults. */
async function fillSecrets(manifests: Manifest[], isStdinFree: boolean): Promise<string[]> {
  const faults: string[] = [];
  for (const manifest of manifests.filter(({ kind }) => kind.isWriteOnly)) {
    const source = manifest.spec as SecretSource;
    const fault = (message: string): number =>
      faults.push(manifest.locate({ field: Object.keys(source)[0]!, message }));
    if (source.fromStdin && (!isStdinFree || process.stdin.isTTY)) {
      fault(isStdinFree ? 'pipe the value in' : 'standard input is already in use');
      continue;
    }
    let value = source.fromEnv === undefined ? source.value : process.env[source.fromEnv];
    if (source.fromStdin) [value, isStdinFree] = [(await readText(STDIN)).replace(/\r?\n$/, ''), false];
    manifest.spec = { value };
    const { error } = manifest.kind.spec.safeParse(manifest.spec);
    if (!value)
      fault(source.fromEnv === undefined ? 'the value is empty' : 'that variable is unset or empty');
    else if (error) fault(fieldErrors(error, '')[0]!.message);
  }
  return faults;
}

/** By label. */
async function readStored(
  client: AmbitClient,
  wanted: { kind: Kind; name: string }[],
): Promise<Map<string, Resource>> {
  const stored = new Map<string, Resource>();
  for (const [kind, some] of Map.groupBy(wanted, (each) => each.kind)) {
    const collection = kind.collection(client);
    const found = await readNamed<Resource>(
      {
        list: (query) => collection.list(query),
        get: (name) => collection.get(name),
        nameOf: ({ name }) => name,
      },
      some.map(({ name }) => name),
    );
    for (const [name, resource] of found) stored.set(labelOf({ kind, name }), resource);
  }
  return stored;
}

/** Checks everything that can be checked without writing, and returns the changes in the order to make them. */
export async function plan(client: AmbitClient, paths: string[]): Promise<Change[]> {
  const { manifests, faults } = await readManifests(paths);
  faults.push(...(await fillSecrets(manifests, !paths.includes(STDIN))));
  for (const manifest of manifests)
    for (const fault of (await manifest.kind.faults?.(manifest.spec)) ?? [])
      faults.push(manifest.locate(fault));
  refuse(faults);

  const defined = new Set(manifests.map(labelOf));
  const outside = manifests
    .flatMap((manifest) =>
      (manifest.kind.references?.(manifest.spec) ?? []).flatMap(({ field, kind, name }) =>
        name === undefined ? [] : [{ manifest, field, kind: kindNamed(kind), name }],
      ),
    )
    .filter((reference) => !defined.has(labelOf(reference)));

  const stored = await readStored(client, [...manifests, ...outside]);
  refuse(
    outside
      .filter((reference) => !stored.has(labelOf(reference)))
      .map(({ manifest, field, ...target }) =>
        manifest.locate({ field, message: `there is no ${labelOf(target)}, here or in the Workspace` }),
      ),
  );

  return manifests
    .toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
    .map((manifest) => {
      const { kind, name, spec } = manifest;
      const current = stored.get(labelOf(manifest));
      const [before, after] = [
        current ? manifestText(kind, name, current) : '',
        manifestText(kind, name, spec),
      ];
      const isSame = before === after && !kind.isWriteOnly;
      return { ...manifest, before, after, outcome: !current ? 'created' : isSame ? 'unchanged' : 'updated' };
    });
}
