import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { runToRest, useStage } from '../acting/stage.ts';
import { ok, waitFor } from '../harness/index.ts';

const stage = useStage();

test('Agents and Revisions with long instructions come in short pages, each once', async () => {
  const { owner } = await stage.cluster.newWorkspace();
  await ok(owner.put('/v1/providers/echo', { kind: 'echo' }));
  const put = (name: string, letter: string) =>
    ok(
      owner.put(`/v1/agents/${name}`, {
        instructions: letter.repeat(1_000_000),
        model: { provider: 'echo', name: 'e' },
      }),
    );
  await put('a', '語');
  for (const name of 'bcd')
    await Promise.all([put(name, '語'), put('a', { b: '一', c: '二', d: '三' }[name]!)]);

  async function pages(path: string, field: string) {
    const first = await ok(owner.get(path));
    const second = await ok(owner.get(path).query({ cursor: first.nextCursor }));
    return [...[first, second].map(({ data }) => data.map((item) => item[field])), second.nextCursor];
  }
  expect(await pages('/v1/agents', 'name')).toEqual([['a', 'b', 'c'], ['d'], null]);
  expect(await pages('/v1/agents/a/revisions', 'revision')).toEqual([[4, 3, 2], [1], null]);
});

test('readers that stall hold a page each, however long the stream, and miss nothing', async () => {
  const { cluster } = stage;
  const { owner } = await stage.scene();
  const run = await runToRest(owner, { agent: 'main', input: 'Hi' });
  const [writes, chars] = [200, 100_000];
  await cluster.database.sql(
    `WITH run AS (UPDATE runs SET last_event = last_event + $2 WHERE id = $1 RETURNING *)
     INSERT INTO run_events (workspace_id, run_id, last_event, events, part)
     SELECT workspace_id, id, last_event - n + 1, $3, 0 FROM run, generate_series(1, $2) n`,
    [run.id, writes, JSON.stringify([{ type: 'output.delta', data: { text: 'x'.repeat(chars) } }])],
  );
  // The streams come to 600 MB, and this API dies if it holds a quarter of that.
  const api = await cluster.startApi({ NODE_OPTIONS: '--max-old-space-size=160' });
  const readers = await Promise.all(
    Array.from({ length: 30 }, async () => {
      const opening = get(`${api.url}/v1/runs/${run.id}/events`, {
        headers: { authorization: `Bearer ${owner.key}` },
      });
      return ((await once(opening, 'response')) as [IncomingMessage])[0];
    }),
  );

  // By the time one reader has it all, the API could have sent as much to each of the others.
  const events = await (await owner.events(run.id)).all();
  expect(events.filter(({ data }) => data.text?.length === chars)).toHaveLength(writes);
  let resumedBytes = 0;
  for await (const chunk of readers[0]!) resumedBytes += chunk.length;
  expect(resumedBytes).toBeGreaterThan(writes * chars);
  for (const reader of readers) reader.destroy();
  await waitFor(() => owner.get('/v1/me').expect(200));
});
