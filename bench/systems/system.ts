import { join } from 'node:path';
import { HEAP_FLAGS } from '../../bin/heap-flags.js';
import type { Options } from '../options.ts';
import { launch, type Launched } from '../rig/launch.ts';
import type { Model } from '../rig/model.ts';
import type { Processes } from '../rig/usage.ts';

export interface Setting {
  name: string;
  model: Model;
  options: Options;
}

export interface System extends AsyncDisposable {
  processes: Processes;
  /** Submits a Run, fetches its stored result in a second request, and returns the text. */
  run(client: number, prompt: string): Promise<string | undefined>;
  /** For a system that is busy even when idle: stops it between its turns. */
  rest?(resting: boolean): void;
}

/** Starts one of the programs in `servers/`, with Ambit's V8 flags. `announced` is its URL. */
export function launchServer(
  { name, model, options }: Setting,
  program: string,
  env: Record<string, string>,
): Promise<Launched> {
  return launch({
    command: [process.execPath, ...HEAP_FLAGS, join(import.meta.dirname, 'servers', `${program}.ts`)],
    env: { MODEL_ORIGIN: model.origin, ...env },
    logFile: join(options.out, `${name}.${program}.log`),
    ready: /^ready (.*)\n/m,
  });
}
