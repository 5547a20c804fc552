import { ok, startCluster } from '../harness/index.ts';

test('a change makes stale the Deployments that need the changed thing, and no others', async () => {
  await using cluster = await startCluster({ workers: 0 });
  const { owner } = await cluster.newWorkspace();
  const put = (path: string, body: object) => ok(owner.put(`/v1/${path}`, body));
  const agent = (provider: string, more = {}) => ({
    instructions: '',
    model: { provider, name: 'm' },
    ...more,
  });
  const url = 'https://ambit.test/';

  for (const name of ['model-key', 'tool-key', 'spare']) await put(`secrets/${name}`, { value: 'one' });
  await put('providers/open', { kind: 'echo' });
  await put('providers/keyed', { kind: 'openai-compatible', baseUrl: url, secret: 'model-key' });
  await put('tool-servers/shop', { url, auth: { secret: 'tool-key' } });
  await put('agents/acting', agent('open', { tools: [{ server: 'shop', name: 'buy' }] }));
  await put('agents/calling', agent('open', { tools: [{ agent: 'later' }] }));
  await put('agents/falling', agent('open', { fallback: { provider: 'keyed', name: 'm' } }));
  await put('agents/keyed', agent('keyed'));

  async function staleAfter(change: () => Promise<unknown>) {
    await cluster.database.sql('UPDATE deployments SET stale = false');
    await change();
    const first = await ok(owner.get('/v1/deployments?limit=3'));
    const rest = await ok(owner.get(`/v1/deployments?cursor=${first.nextCursor}`));
    return [...first.data, ...rest.data].filter(({ status }) => status.stale).map((each) => each.agent);
  }
  const remove = (path: string) => owner.delete(`/v1/${path}`).expect(204);

  expect(await staleAfter(() => put('secrets/spare', { value: 'two' }))).toEqual([]);
  expect(await staleAfter(() => put('providers/unused', { kind: 'echo' }))).toEqual([]);
  expect(await staleAfter(() => put('secrets/model-key', { value: 'two' }))).toEqual(['falling', 'keyed']);
  expect(await staleAfter(() => remove('secrets/tool-key'))).toEqual(['acting']);
  expect(await staleAfter(() => put('tool-servers/shop', { url }))).toEqual(['acting']);
  expect(await staleAfter(() => remove('providers/keyed'))).toEqual(['falling', 'keyed']);
  expect(await staleAfter(() => put('agents/later', agent('open')))).toEqual(['calling', 'later']);
  expect(await staleAfter(() => remove('agents/later'))).toEqual(['calling']);
});
