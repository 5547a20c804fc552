import { Agent, Provider, Secret } from '@ambit/contracts';
import { ok, query } from '../harness/index.ts';
import { Stage } from '../runs/stage.ts';

const stage = new Stage();
const agentSpec = (instructions: string) => ({ instructions, model: { provider: 'echo', name: 'any' } });

describe.each([
  { path: '/v1/secrets', schema: Secret, spec: (n: number) => ({ value: `value ${n}` }) },
  {
    path: '/v1/providers',
    schema: Provider,
    spec: (n: number) => ({ kind: 'openai-compatible', baseUrl: `${stage.model.url}?n=${n}` }),
  },
  { path: '/v1/agents', schema: Agent, spec: (n: number) => agentSpec(`Version ${n}`) },
])('$path', ({ path, schema, spec }) => {
  test('creates, replaces, reads and deletes, with an ETag for each version', async () => {
    const { owner } = stage;
    const one = `${path}/plain`;
    await owner.put(one, spec(1)).expect(201).expect('etag', '"1"');
    const { body } = await owner.put(one, spec(2)).expect(200).expect('etag', '"2"');
    expect(schema.parse(body)).toEqual(body);
    await owner.get(one).expect(200, body).expect('etag', '"2"');
    await owner.delete(one).expect(204);
    await owner.get(one).expect(404);
    await owner.delete(one).expect(404);
  });

  test('writes only when the precondition holds', async () => {
    const { owner } = stage;
    const one = `${path}/guarded`;
    await owner.put(one, spec(1)).set('if-match', '*').expect(412);
    await owner.put(one, spec(1)).set('if-none-match', '*').expect(201);
    await owner.put(one, spec(2)).set('if-none-match', '*').expect(412);
    for (const tag of ['"2"', '"nonsense"', ''])
      await owner.put(one, spec(2)).set('if-match', tag).expect(412);
    await owner.put(one, spec(2)).set('if-match', '"7", W/"1"').expect(200);
    const { body } = await owner.delete(one).set('if-match', '"1"').expect(412);
    expect(body).toMatchObject({ code: 'precondition_failed', detail: expect.stringContaining('version 2') });
    await owner.delete(one).set('if-match', '"2"').expect(204);
  });

  test('lets one of several concurrent writers win', async () => {
    const race = async (from: number, header: Record<string, string>) => {
      const writes = [0, 1, 2, 3, 4].map((n) => stage.owner.put(`${path}/raced`, spec(from + n)).set(header));
      return (await Promise.all(writes)).map(({ status }) => status).sort((a, b) => a - b);
    };
    expect(await race(0, { 'if-none-match': '*' })).toEqual([201, 412, 412, 412, 412]);
    expect(await race(10, { 'if-match': '"1"' })).toEqual([200, 412, 412, 412, 412]);
  });

  test('pages through every name once', async () => {
    for (const name of ['b', 'B', 'a.1', 'a-1', 'a_1', '0'])
      await ok(stage.owner.put(`${path}/${name}`, spec(1)));
    const { data: all } = await ok(stage.owner.get(path));
    const paged = [];
    for (let cursor; cursor !== null;) {
      const page: any = await ok(stage.owner.get(path).query({ limit: 2, cursor }));
      paged.push(...page.data);
      cursor = page.nextCursor;
    }
    expect(all.length).toBeGreaterThanOrEqual(6);
    expect(paged).toEqual(all);
  });
});

describe('a Secret', () => {
  test("is in no answer and no table, and the API's role cannot read even its sealed form", async () => {
    const { owner, cluster } = stage;
    const value = 'plainly-readable';
    const answers = [
      await ok(owner.put('/v1/secrets/hidden', { value })),
      await ok(owner.get('/v1/secrets/hidden')),
      await ok(owner.get('/v1/secrets')),
      (await owner.put('/v1/secrets/hidden', { value, extra: value }).expect(400)).body,
      (await owner.put('/v1/secrets/hidden', `{"value": ${value}}`).expect(400)).body,
    ];
    expect(JSON.stringify(answers)).not.toContain(value);
    expect(Object.keys(answers[1]).sort()).toEqual(['createdAt', 'name', 'updatedAt', 'version']);

    const [{ dump }] = await cluster.database.sql(`SELECT schema_to_xml('public', true, false, '') AS dump`);
    expect(dump).toContain('<name>hidden</name>');
    expect(dump).not.toContain(value);
    await expect(query(cluster.database.apiUrl, 'SELECT sealed FROM secrets')).rejects.toThrow(
      'permission denied',
    );
  });

  test('is used by the next Run once it is replaced', async () => {
    const { owner } = await stage.newWorkspace();
    await stage.start(owner);
    await ok(owner.put('/v1/secrets/held', { value: 'rotated' }));
    expect((await stage.start(owner)).request.headers.authorization).toBe('Bearer rotated');
  });

  test.each(['name', 'Workspace'])(
    'does not open when its sealed form is copied to another %s',
    async (kind) => {
      const { owner } = await stage.newWorkspace();
      await ok(owner.put('/v1/secrets/other', { value: 'other' }));
      const source = kind === 'name' ? [owner.workspaceId, 'other'] : [stage.owner.workspaceId, 'held'];
      await stage.cluster.database.sql(
        `UPDATE secrets SET sealed = (SELECT sealed FROM secrets WHERE workspace_id = $2 AND name = $3)
       WHERE workspace_id = $1 AND name = 'held'`,
        [owner.workspaceId, ...source],
      );
      const run = await stage.submit(owner);
      expect((await stage.ended(run, owner)).error.code).toBe('secret_unreadable');
      expect(stage.requests(run)).toEqual([]);
    },
  );
});

test("naming another Workspace's Secret or Provider is the same as naming none", async () => {
  const { owner: stranger } = await stage.cluster.newWorkspace();
  const provider = { kind: 'openai-compatible', baseUrl: stage.model.url };
  for (const name of ['held', 'nothing']) {
    const noSecret = await stranger.put('/v1/providers/p', { ...provider, secret: name }).expect(400);
    expect(noSecret.body.detail).toBe('secret: no such Secret');
    const agent = { instructions: '', model: { provider: name, name: 'x' } };
    expect((await stranger.put('/v1/agents/a', agent).expect(400)).body.detail).toBe(
      'model.provider: no such Provider',
    );
  }
});

test('putting the same Provider or Agent again changes nothing', async () => {
  const { owner } = stage;
  await owner.put('/v1/providers/echo', { kind: 'echo' }).expect(200).expect('etag', '"1"');
  const first = await ok(owner.put('/v1/agents/same', agentSpec('Same')));
  const reordered = { model: { name: 'any', provider: 'echo' }, instructions: 'Same' };
  expect(await ok(owner.put('/v1/agents/same', reordered))).toEqual(first);
  expect((await ok(owner.get('/v1/agents/same/deployment'))).generation).toBe(1);
});

test('every change to an Agent is a Revision that keeps its text exactly', async () => {
  const { owner } = stage;
  const texts = ['One', 'Two \0 \ud800 😀', 'One'];
  for (const text of texts)
    await ok(owner.put('/v1/agents/revised', { ...agentSpec(text), description: text }));

  const first = await ok(owner.get('/v1/agents/revised/revisions?limit=2'));
  const second = await ok(owner.get('/v1/agents/revised/revisions').query({ cursor: first.nextCursor }));
  expect([...first.data, ...second.data]).toMatchObject(
    texts
      .map((text, index) => ({
        revision: index + 1,
        instructions: text,
        description: text,
        createdBy: owner.principalId,
      }))
      .reverse(),
  );

  await ok(owner.delete('/v1/agents/revised'));
  await ok(owner.put('/v1/agents/revised', agentSpec('Anew')));
  expect((await ok(owner.get('/v1/agents/revised/revisions'))).data).toMatchObject([
    { instructions: 'Anew' },
  ]);
});
