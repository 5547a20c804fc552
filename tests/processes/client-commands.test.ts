import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@ambit/cli/postgres';
import { runAmbit, spawnAmbit, startCluster, waitFor, type Cluster } from '../harness/index.ts';
import { startModelServer, type ModelServer } from '../harness/model-server.ts';

let cluster: Cluster;
let model: ModelServer;
let env: Record<string, string>;

beforeAll(async () => {
  [cluster, model] = await Promise.all([startCluster(), startModelServer()]);
  await cluster.deployAgent(cluster.admin, 'agent', { modelUrl: model.url });
  env = { AMBIT_URL: cluster.url, AMBIT_API_KEY: cluster.admin.key };
});

afterAll(async () => {
  await cluster?.[Symbol.asyncDispose]();
  await model?.[Symbol.asyncDispose]();
});

/** The model's next answer is left to the test. */
function holdNext(): Promise<any> {
  return new Promise((resolve) => model.respond((request) => resolve(request)));
}

test('run streams the answer as it comes, without its control sequences', async () => {
  const held = holdNext();
  await using command = spawnAmbit(['run', 'agent'], env, { input: 'from stdin' });
  const { body, reply } = await held;
  expect(body.messages.at(-1).content).toBe('from stdin');

  reply.text('First \x1b');
  await waitFor(() => command.stdout.includes('First'));
  reply.text('[2J then').finish();

  expect(await command.exited).toMatchObject({ code: 0 });
  expect(command.stdout).toBe('First ␛[2J then\n');

  const [{ id }] = JSON.parse((await runAmbit(['runs', 'list', '--json', '--limit', '1'], env)).stdout).data;
  expect((await runAmbit(['runs', 'show', id], env)).stdout).toMatch(/Status +succeeded[^]*First ␛\[2J then/);
  expect(JSON.parse((await runAmbit(['runs', 'show', id, '--json'], env)).stdout).output.text).toBe(
    'First \x1b[2J then',
  );
});

test('a Run that is cancelled from another command ends run with 1', async () => {
  const held = holdNext();
  await using command = spawnAmbit(['run', 'agent', 'wait'], env);
  await held;

  const { stdout } = await runAmbit(['runs', 'list', '--status', 'running'], env);
  const id = /^(\S+) +running +agent/m.exec(stdout)![1]!;
  expect(await runAmbit(['runs', 'cancel', id], env)).toMatchObject({ code: 0 });

  expect(await command.exited).toMatchObject({ code: 1 });
  expect(command.stderr).toContain(`Run ${id} cancelled`);
});

test('a refusal and an unreachable server are one line each', async () => {
  expect(await runAmbit(['run', 'missing', 'hi'], env)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^ambit: .*\(not_found\)\n$/),
  });
  const AMBIT_URL = `http://127.0.0.1:${await freePort()}`;
  expect(await runAmbit(['runs', 'list'], { ...env, AMBIT_URL })).toMatchObject({
    code: 1,
    stderr: `ambit: Cannot reach ${AMBIT_URL}: ECONNREFUSED.\n`,
  });
});

test('the key in credentials.json is not sent to another URL', async () => {
  using dir = mkdtempDisposableSync(join(tmpdir(), 'ambit-test-'));
  writeFileSync(
    join(dir.path, 'credentials.json'),
    JSON.stringify({ url: cluster.url, apiKey: cluster.admin.key }),
  );
  expect(await runAmbit(['runs', 'list', '--data-dir', dir.path], { AMBIT_URL: model.url })).toMatchObject({
    code: 1,
    stderr: 'ambit: AMBIT_URL is set, so AMBIT_API_KEY must be too.\n',
  });
});
