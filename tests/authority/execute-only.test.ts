import { ok } from '../harness/index.ts';
import { keyFor } from '../identity/people.ts';
import { Stage } from '../runs/stage.ts';

const stage = new Stage();

test('a key without runs/read sees the content of the Runs that it submitted, and of no others', async () => {
  const { owner, cluster } = stage;
  const { key } = await ok(owner.post('/v1/api-keys', keyFor(owner, { permissions: ['runs/execute'] })));
  const narrow = cluster.as(key);
  const other = await stage.echo('private');
  expect(await ok(narrow.post(`/v1/runs/${other.id}/cancel`))).toMatchObject({ input: null, output: null });
  await narrow.post('/v1/runs', { agent: 'echo', input: 'x', previousRunId: other.id }).expect(403);

  const own = await stage.echo('mine', narrow);
  expect(own.output.text).toContain('mine');
  expect((await ok(narrow.post(`/v1/runs/${own.id}/cancel`))).input).toBe('mine');
});
