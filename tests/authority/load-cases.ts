import { globSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The `cases` of every `*.cases.ts` beside a test, so that a new domain needs only its own file. */
export async function loadCases<Cases extends object>(testUrl: string): Promise<Cases> {
  const all = {} as Cases;
  for (const file of globSync(fileURLToPath(new URL('*.cases.ts', testUrl))).sort()) {
    Object.assign(all, (await import(file)).cases);
  }
  return all;
}
