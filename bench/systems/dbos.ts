import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { startPostgres } from '@ambit/cli/postgres';
import { Http } from '../rig/http.ts';
import { scratchDir } from '../rig/launch.ts';
import { postmasterOf } from '../rig/usage.ts';
import { runOnExpress } from './baseline.ts';
import { installPeer } from './peers.ts';
import { launchServer, type Setting, type System } from './system.ts';

export async function startDbos(setting: Setting): Promise<System> {
  const modules = installPeer('dbos');
  await using resources = new AsyncDisposableStack();
  const dir = join(resources.use(await scratchDir()).path, 'postgres');
  const { url } = resources.use(await startPostgres({ dir, password: randomUUID() }));
  const app = resources.use(
    await launchServer(setting, 'dbos-app', { NODE_PATH: modules, DATABASE_URL: url }),
  );
  const http = resources.use(new Http(app.announced));
  const held = resources.move();
  return {
    processes: { worker: [app.pid], postgres: [postmasterOf(dir).pid] },
    run: (_, prompt) => runOnExpress(http, prompt),
    // Its polling would take CPU from the system whose turn it is.
    rest: (resting) => void process.kill(app.pid, resting ? 'SIGSTOP' : 'SIGCONT'),
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
