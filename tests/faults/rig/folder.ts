import { readdirSync } from 'node:fs';

/** Everything that the files of one folder export, by name. A new file needs no listing. */
export async function loadFolder<Item>(
  folder: 'workloads' | 'faults' | 'checks',
): Promise<Record<string, Item>> {
  const dir = new URL(`../${folder}/`, import.meta.url);
  const files = readdirSync(dir).sort();
  const items: Record<string, Item> = {};
  for (const file of files) Object.assign(items, await import(new URL(file, dir).href));
  return items;
}
