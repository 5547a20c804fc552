import { mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Ajv } from 'ajv';
import { parseAllDocuments } from 'yaml';
import { ok, runAmbit, startCluster, type Cluster } from '../harness/index.ts';
import { startModelServer, type ModelServer } from '../harness/model-server.ts';
import { startReceiver } from '../harness/receiver.ts';

const SECRET = 'sk-never-shown';
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const resources = new AsyncDisposableStack();
let cluster: Cluster;
let model: ModelServer;

beforeAll(async () => {
  model = resources.use(await startModelServer({ models: ['llama3.2:latest'] }));
  cluster = resources.use(await startCluster());
});
afterAll(() => resources.disposeAsync());

/** A Workspace, and a folder with these files, in which commands run. */
async function scene(files: Record<string, string> = {}) {
  const { owner } = await cluster.newWorkspace();
  const { path: cwd } = resources.use(mkdtempDisposableSync(join(tmpdir(), 'ambit-test-')));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const env = { AMBIT_URL: cluster.url, AMBIT_API_KEY: owner.key, MODEL_KEY: SECRET };
  const ambit = async (words: string, input?: string) => {
    const result = await runAmbit(words.split(' '), env, { cwd, input });
    expect(result.stdout + result.stderr).not.toContain(SECRET);
    return result;
  };
  return { owner, ambit };
}

const agent = (instructions = 'Be brief.') =>
  `kind: agent\nname: a\ninstructions: ${instructions}\nmodel:\n  provider: p\n  name: llama3.2\n`;
const provider = (baseUrl = model.url) =>
  JSON.stringify({ kind: 'PROVIDER', name: 'p', type: 'openai-compatible', baseUrl });

test("the README's manifest leads to a streamed answer", async () => {
  const { ambit } = await scene();
  const manifest = read('examples/ollama.yaml').replace('http://127.0.0.1:11434/v1', model.url);
  expect(await ambit('apply -f -', manifest)).toMatchObject({ code: 0 });
  expect(await ambit('run helper hi')).toMatchObject({ code: 0, stdout: 'Hello from the model.\n' });
});

test('a folder is previewed, applied in dependency order, read back and deleted', async () => {
  const { ambit, owner } = await scene({
    'a.yaml': agent(),
    'more/p.json': provider().replace('{', '{"secret": "s",'),
    'z.yml': '---\nkind: Secret\nname: s\nfromEnv: MODEL_KEY\n---\n',
    'notes.txt': 'not a manifest',
  });
  expect((await ambit('apply -f . --dry-run')).stdout).toMatch(
    /\+value: \(not shown\)[^]*\+instructions: Be brief/,
  );
  expect((await ok(owner.get('/v1/secrets'))).data).toEqual([]);

  expect(await ambit('apply -f .')).toMatchObject({
    code: 0,
    stdout: 'Secret s created\nProvider p created\nAgent a created\n',
  });
  expect((await ambit('get agents')).stdout).toMatch(/^a +ready +1 +p\/llama3.2/m);
  const saved = `${(await ambit('get providers --yaml')).stdout}---\n${(await ambit('get agent a --yaml')).stdout}`;
  expect((await ambit('apply -f -', saved)).stdout).toBe('Provider p unchanged\nAgent a unchanged\n');
  expect((await ambit('apply -f - --dry-run', agent('Be kind.'))).stdout).toContain(
    '-instructions: Be brief.\n+instructions: Be kind.\n',
  );

  expect((await ambit('delete -f .')).stdout).toBe('Agent a deleted\nProvider p deleted\nSecret s deleted\n');
  expect(await ambit('describe agent a')).toMatchObject({ code: 4 });
});

test('every fault is given with its file, line and field, and nothing is written', async () => {
  const { ambit, owner } = await scene({
    'good.json': provider(),
    'bad/a.yaml': `${agent()}  temperature: 3\ntool: []\n---\nkind: Secret\nname: s\nfromEnv: UNSET\n`,
    'bad/b.yaml': `kind: Secret\nname: t\nvalue: *${SECRET}\n---\nkind: Provider\nname: q\nkind: echo\n`,
    'bad/c.yaml': `${agent()}outputSchema: { type: 7 }\n`,
    'dangling.yaml': `${agent()}tools:\n  - agent: a\n  - name: x\n    server: gone\n`,
  });
  const { code, stderr } = await ambit('apply -f good.json -f bad');
  expect(code).toBe(2);
  for (const start of [
    'a.yaml:7: model.temperature',
    'a.yaml:8: tool',
    'a.yaml:12: fromEnv',
    'b.yaml:1',
    'b.yaml:7: kind',
    'c.yaml:7: outputSchema',
  ])
    expect(stderr).toContain(`\nbad/${start}: `);
  expect((await ambit('apply -f good.json dangling.yaml')).stderr).toContain(
    'dangling.yaml:10: tools[1].server: there is no ToolServer gone',
  );
  expect((await ok(owner.get('/v1/providers'))).data).toEqual([]);
});

test('a Secret comes from standard input, and a Provider that breaks its Agent is reported', async () => {
  const { ambit } = await scene({
    'a.yaml': agent(),
    'p.yaml': `${provider().replace('{', '{"secret": "s",')}\n---\nkind: Secret\nname: s\nfromStdin: true\n`,
  });
  expect(await ambit('apply -f .', `${SECRET}\n`)).toMatchObject({ code: 0 });
  const seen = new Promise<any>((resolve) =>
    model.respond((request, reply) => resolve([request, reply.text('ok').finish()][0])),
  );
  await ambit('run a hi');
  expect((await seen).headers.authorization).toBe(`Bearer ${SECRET}`);

  // The answer to the probe is slow enough that the phase from before the change would be read first.
  await using other = await startModelServer({ models: () => {} });
  expect(await ambit('apply -f a.yaml - --timeout 1', provider(other.url))).toMatchObject({ code: 6 });
  await using wrong = await startModelServer({ models: ['another'] });
  expect(await ambit('apply -f a.yaml - --timeout 3', provider(wrong.url))).toMatchObject({
    code: 6,
    stderr: expect.stringMatching(/not ready after 3 s:\n {2}Agent a: .*llama3\.2/),
  });
});

test('rollback pins the Revision before, and apply says that it is pinned', async () => {
  const { ambit } = await scene({ 'p.json': provider() });
  await ambit('apply -f p.json -', agent());
  await ambit('apply -f -', agent('Be kind.'));
  expect((await ambit('rollback a')).stdout).toBe('Agent a is pinned to Revision 1.\n');
  expect((await ambit('apply -f -', agent('Be bold.'))).stderr).toContain(
    'Revision 1, to which it is pinned',
  );
  await ambit('rollback a --to latest');
  expect((await ambit('describe agent a')).stdout).toMatch(/Be bold[^]*ready +latest +3/);
});

test('manifest.schema.json is what "ambit schema" prints, and accepts the examples', async () => {
  const schema = JSON.parse(read('manifest.schema.json'));
  expect(schema).toEqual(JSON.parse((await runAmbit(['schema'])).stdout));
  const accepts = new Ajv({ strict: false, validateFormats: false }).compile(schema);
  for (const file of ['ollama.yaml', 'openai.yaml', 'support/services.yaml', 'support/agent.json'])
    for (const document of parseAllDocuments(read(`examples/${file}`)))
      expect(accepts(document.toJS())).toBe(true);
  expect(accepts({ kind: 'Agent', name: 'a' })).toBe(false);
});

test('the documented schedule and webhook are applied, listed, and unchanged the second time', async () => {
  await using receiver = await startReceiver();
  const { owner, ambit } = await scene();
  await cluster.deployAgent(owner, 'support');
  const manifest = ['schedules', 'webhooks']
    .map((page) => /```yaml\n(.*?)```/s.exec(read(`docs/${page}.md`))![1])
    .join('---\n')
    .replace('HOOK_KEY', 'MODEL_KEY')
    .replace('https://billing.example.com', receiver.url);

  expect(await ambit('apply -f -', manifest)).toMatchObject({ code: 0 });
  expect((await ambit('apply -f -', manifest)).stdout).toContain(
    'Schedule morning-digest unchanged\nWebhook billing unchanged',
  );
  expect((await ambit('get schedules')).stdout).toMatch(/0 9 \* \* MON-FRI Europe\/Paris +active/);
  expect((await ambit('apply -f -', manifest.replace('0 9', '0 25'))).stderr).toContain(
    'cron: is not a cron expression',
  );
});
