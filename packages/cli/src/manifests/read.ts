import { globSync, statSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { CommandError } from '../failure.ts';
import { labelOf } from '../resources/kinds.ts';
import { readText, sourceName, STDIN } from '../text.ts';
import { parseManifests, type Manifest, type Parsed } from './parse.ts';

const FAULTS_SHOWN = 50;

export function refuse(faults: string[]): void {
  if (faults.length === 0) return;
  const more = faults.length > FAULTS_SHOWN ? [`and ${faults.length - FAULTS_SHOWN} more`] : [];
  throw new CommandError(['Nothing was changed.', ...faults.slice(0, FAULTS_SHOWN), ...more].join('\n'));
}

function filesAt(path: string): string[] {
  if (path === STDIN || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [normalize(path)];
  return globSync('**/*', { cwd: path, exclude: ['**/node_modules', '**/*.schema.json'] })
    .filter((file) => /\.(ya?ml|json)$/i.test(file))
    .sort()
    .map((file) => join(path, file));
}

/** Every resource in these files and folders, with every fault that shows without asking the API. */
export async function readManifests(paths: string[]): Promise<Parsed> {
  const manifests = new Map<string, Manifest>();
  const faults: string[] = [];
  for (const file of new Set(paths.flatMap(filesAt))) {
    const parsed = parseManifests(sourceName(file), await readText(file));
    // In a folder, a file may be commented out. One that was asked for by name is more likely a failed export.
    if (parsed.manifests.length + parsed.faults.length === 0 && paths.map(normalize).includes(file))
      faults.push(`There is no resource in ${sourceName(file)}.`);
    for (const fault of parsed.faults) faults.push(fault);
    for (const manifest of parsed.manifests) {
      const label = labelOf(manifest);
      const first = manifests.get(label);
      if (first) {
        faults.push(first.locate({ field: 'name', message: `${label} is defined here` }));
        faults.push(manifest.locate({ field: 'name', message: `${label} is defined again` }));
      } else manifests.set(label, manifest);
    }
  }
  if (manifests.size + faults.length === 0)
    faults.push(`There is no resource in ${paths.map(sourceName).join(', ')}.`);
  return { manifests: [...manifests.values()], faults };
}
