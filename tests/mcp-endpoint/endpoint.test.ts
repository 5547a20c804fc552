import { call, reaches, say, useStage } from '../acting/stage.ts';
import { ok } from '../harness/index.ts';
import { hold } from '../harness/model-server.ts';
import { connect } from './connect.ts';

const stage = useStage();
const task = { name: 'main', arguments: { input: 'Go' } };
const MODERN = { versionNegotiation: { mode: 'auto' as const } };

describe.each([
  ['2025', undefined],
  ['2026', MODERN],
])('the protocol of %s', (year, options) => {
  test("lists the caller's Agents, and runs one as the caller with progress", async () => {
    const { model, member } = await stage.scene({}, { description: 'Helps.' });
    model.respond(hold);
    await using client = await connect(stage.cluster.url, member.key, options);
    expect(client.getNegotiatedProtocolVersion()).toMatch(year);
    expect((await client.listTools()).tools).toMatchObject([{ name: 'main', description: 'Helps.' }]);

    const reported = Promise.withResolvers<unknown>();
    const calling = client.callTool(task, { onprogress: reported.resolve });
    expect(await reported.promise).toMatchObject({ progress: 1 });
    (await model.waitForRequest()).reply.text('Done.').finish();
    const result = await calling;
    expect(result.content).toEqual([{ type: 'text', text: 'Done.' }]);
    const run = await ok(member.get(`/v1/runs/${result._meta!['ambit/runId'] as string}`));
    expect(run.scope.principalId).toBe(member.principalId);
  });

  test('a client that goes away cancels its Run', async () => {
    const { model, member } = await stage.scene();
    model.respond(hold);
    const client = await connect(stage.cluster.url, member.key, options);
    const calling = client.callTool(task).catch(() => {});
    await model.waitForRequest();
    await client.close();
    await calling;
    const { data } = await ok(member.get('/v1/runs'));
    expect((await reaches(member, data[0].id, 'cancelled')).error.code).toBe('cancelled');
  });
});

test('a Run that waits for approval says so, and only its own Principal fetches the answer', async () => {
  const { model, member, owner } = await stage.scene(
    { pay: () => 'paid' },
    { tools: [{ name: 'pay', approval: true }] },
  );
  model.respond(call(['pay', { to: 'a' }]), say('Paid.'));
  await using client = await connect(stage.cluster.url, member.key);
  const waiting: any = await client.callTool(task, { onprogress() {} });
  const [, approval] = /pay with \{"to":"a"\}: POST (\S+)/.exec(waiting.content[0].text)!;
  await ok(owner.post(approval!, { approve: true }));

  const again = { name: 'main', arguments: { runId: waiting._meta['ambit/runId'] } };
  expect((await client.callTool(again)).content).toMatchObject([{ text: 'Paid.' }]);
  await using other = await connect(stage.cluster.url, owner.key);
  expect(await other.callTool(again)).toMatchObject({ isError: true, content: [{ text: 'No such Run.' }] });
});

test('an argument that a model left null or empty counts as absent', async () => {
  const { member } = await stage.scene();
  await using client = await connect(stage.cluster.url, member.key);
  const { _meta: meta } = await client.callTool({ name: 'main', arguments: { input: 'Go', runId: null } });
  const again = await client.callTool({
    name: 'main',
    arguments: { input: '', runId: meta?.['ambit/runId'] },
  });
  expect(again).toMatchObject({ content: [{ text: 'Hello from the model.' }], _meta: meta! });
  expect(meta).toMatchObject({ 'ambit/status': 'succeeded' });
});

test('a call that loses the database names its Run, so that the task is not repeated', async () => {
  const { member } = await stage.scene();
  await using client = await connect(stage.cluster.url, member.key);
  const { sql } = stage.cluster.database;
  await sql(`
    CREATE FUNCTION outage() RETURNS boolean LANGUAGE plpgsql AS $$ BEGIN RAISE cannot_connect_now; END $$;
    GRANT EXECUTE ON FUNCTION outage TO ambit_api;
    CREATE POLICY outage ON run_events AS RESTRICTIVE TO ambit_api USING (outage())`);
  const waiting = await client
    .callTool(task, { onprogress() {} })
    .finally(() => sql('DROP FUNCTION outage CASCADE'));
  expect(waiting.content).toMatchObject([{ text: expect.stringContaining('Do not repeat the task') }]);
  const again = await client.callTool({ name: 'main', arguments: { runId: waiting._meta?.['ambit/runId'] } });
  expect(again.content).toMatchObject([{ text: 'Hello from the model.' }]);
});

test('failures are results that name their cause, and a viewer is refused', async () => {
  const { model, member, workspace } = await stage.scene();
  model.respond((_, reply) => reply.error(403));
  await using client = await connect(stage.cluster.url, member.key);
  const failure = (text: string) => ({ isError: true, content: [{ text: expect.stringContaining(text) }] });
  expect(await client.callTool(task)).toMatchObject(failure('model_rejected'));
  expect(await client.callTool({ ...task, name: 'nobody' })).toMatchObject(failure('no such Agent'));
  expect(await client.callTool({ name: 'main', arguments: { input: 7 } })).toMatchObject(failure('input'));
  const viewer = await stage.cluster.newMember(workspace, 'viewer');
  await expect(connect(stage.cluster.url, viewer.key)).rejects.toThrow(/runs\/execute/);
});
