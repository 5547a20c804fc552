import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@ambit/cli/postgres';
import {
  AMBIT_BIN,
  ok,
  runAmbit,
  spawnAmbit,
  startCluster,
  waitFor,
  type Cluster,
} from '../harness/index.ts';
import { answer, startModelServer, type ModelServer } from '../harness/model-server.ts';
import { startToolServer } from '../harness/tool-server.ts';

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
    code: 4,
    stderr: expect.stringMatching(/^ambit: .*\(not_found\)\n$/),
  });
  const AMBIT_URL = `http://127.0.0.1:${await freePort()}`;
  expect(await runAmbit(['runs', 'list'], { ...env, AMBIT_URL })).toMatchObject({
    code: 5,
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
    code: 3,
    stderr: 'ambit: AMBIT_URL is set, so AMBIT_API_KEY must be too.\n',
  });
});

test('a detached Run can be followed and retried', async () => {
  model.respond(answer);
  const id = (await runAmbit(['run', 'agent', 'hi', '--detach'], env)).stdout.trim();
  expect(await runAmbit(['runs', 'follow', id], env)).toMatchObject({
    code: 0,
    stdout: 'Hello from the model.\n',
  });
  const retried = JSON.parse((await runAmbit(['runs', 'retry', id, '--json'], env)).stdout);
  expect(retried).toMatchObject({ retryOf: id, status: 'succeeded' });
});

describe('a tool call that needs approval', () => {
  const refunds: unknown[] = [];
  const servers = new AsyncDisposableStack();
  beforeAll(async () => {
    const server = servers.use(await startToolServer({ refund: (input) => String(refunds.push(input)) }));
    await ok(cluster.admin.put('/v1/tool-servers/shop', { url: server.url }));
    const agent = { tools: [{ server: 'shop', name: 'refund', approval: true }] };
    await cluster.deployAgent(cluster.admin, 'clerk', { modelUrl: model.url, agent });
  });
  afterAll(() => servers.disposeAsync());
  beforeEach(() => {
    refunds.length = 0;
    model.respond((_, reply) => reply.toolCall('refund', { order: '\x9b2J' }).finish(), answer);
  });

  test('prints the command that approves it, when there is no terminal', async () => {
    await using command = spawnAmbit(['run', 'clerk', 'refund'], env);
    const [, words] = await waitFor(() => /Waiting for approval: ambit (.*)\n/.exec(command.stderr));
    expect(command.stderr).toContain('"order": "\\u009b2J"');
    expect(await runAmbit(words.split(' '), env)).toMatchObject({ code: 0 });
    expect(await command.exited).toMatchObject({ code: 0 });
    expect(refunds).toHaveLength(1);
  });

  const hasScript = spawnSync('script', ['--version']).status === 0;
  (hasScript ? test : test.skip).each([
    ['y', 1],
    ['', 0],
  ])('is asked about on a terminal: %j', async (typed, count) => {
    const command = `'${process.execPath}' '${AMBIT_BIN}' run clerk refund`;
    using terminal = spawn('script', ['-qec', command, '/dev/null'], {
      env: { PATH: process.env.PATH, ...env },
    });
    let screen = '';
    terminal.stdout.on('data', (text) => (screen += text));
    await waitFor(() => screen.includes('Approve? [y/N]'));
    terminal.stdin.write(`${typed}\n`);
    expect(await once(terminal, 'close')).toEqual([0, null]);
    expect(refunds).toHaveLength(count);
  });
});

test('a member is made, given a key, limited by its role and removed, and the audit log has it', async () => {
  const ambit = async (...words) => (await runAmbit(words, env)).stdout.trim();
  expect(await runAmbit(['members', 'create', 'Typo', '--role', 'nope'], env)).toMatchObject({ code: 2 });
  expect(JSON.stringify(await ok(cluster.admin.get('/v1/principals')))).not.toContain('Typo');
  const id = await ambit('members', 'create', 'Billing', '--role', 'viewer');
  const billing = { ...env, AMBIT_API_KEY: await ambit('keys', 'create', 'ci', '--principal', id) };

  expect((await runAmbit(['whoami'], billing)).stdout).toMatch(/Billing[^]*Role +viewer/);
  expect(await runAmbit(['can-i', 'runs/execute'], billing)).toMatchObject({ code: 1, stdout: 'no\n' });
  await ambit('members', 'set', id, 'member');
  expect(await ambit('can-i', 'runs/execute', '--as', id)).toMatch(/^yes: /);
  expect(await ambit('members', 'list')).toMatch(/Billing +service +member/);

  await ambit('keys', 'revoke', /^(\S+) +ci /m.exec(await ambit('keys', 'list'))![1]);
  expect(await runAmbit(['whoami'], billing)).toMatchObject({ code: 3 });
  await ambit('members', 'remove', id);
  const events = (await ambit('audit', '--export', '--target', id))
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(await ambit('audit', '--target', id, '--limit', '1')).toContain(events[0].action);
});
