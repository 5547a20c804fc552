import { startRedis } from '@ambit/tests/harness/redis';
import { Http } from '../rig/http.ts';
import { launchServer, type Setting, type System } from './system.ts';

/** Express, BullMQ and the model call, with no database: the floor under Ambit's stack. */
export async function startBaseline(setting: Setting): Promise<System> {
  await using resources = new AsyncDisposableStack();
  const redis = resources.use(await startRedis({ durable: true }));
  const api = resources.use(await launchServer(setting, 'baseline-api', { REDIS_URL: redis.url }));
  const worker = resources.use(await launchServer(setting, 'baseline-worker', { REDIS_URL: redis.url }));
  const http = resources.use(new Http(api.announced));
  const held = resources.move();
  return {
    processes: { api: [api.pid], worker: [worker.pid], redis: [redis.pid] },
    run: (_, prompt) => runOnExpress(http, prompt),
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}

/** The client of `servers/runs-api.ts`. */
export async function runOnExpress(http: Http, input: string): Promise<string> {
  const { id } = await http.json<{ id: string }>('POST', '/runs', {}, { input });
  return (await http.json<{ text: string }>('GET', `/runs/${id}`, {})).text;
}
