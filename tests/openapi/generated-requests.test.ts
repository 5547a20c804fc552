import * as fc from 'fast-check';
import { ok, startCluster } from '../harness/index.ts';
import { mutated, valid, type Known } from './values.ts';

const SEED = Number(process.env.AMBIT_TEST_SEED ?? 1);
const REQUESTS_PER_OPERATION = Number(process.env.AMBIT_TEST_REQUESTS ?? 24);
/** With no worker, a request that stays with its Run never ends. */
const HELD_MS = 1_000;

const encoded = (value: unknown): string =>
  encodeURIComponent((typeof value === 'string' ? value : (JSON.stringify(value) ?? '')).toWellFormed());

test('requests generated from the document get documented answers, and never a 500', async () => {
  await using cluster = await startCluster();
  const { admin } = cluster;
  await cluster.deployAgent(admin, 'known');
  await ok(admin.put('/v1/secrets/known', { value: 'value' }));
  await ok(admin.put('/v1/tool-servers/known', { url: 'http://127.0.0.1:1/' }));
  const thread = await ok(admin.post('/v1/threads', {}));
  const run = await ok(admin.post('/v1/runs', { agent: 'known', input: 'hi' }).set('prefer', 'wait=30'));
  // With no worker, nothing calls the addresses that are generated.
  await cluster.workers[0]!.stop();

  // Identities are changed in another Tenant, so that the caller keeps its own.
  const { owner: other } = await cluster.newWorkspace();
  const ids = {
    runs: run.id,
    threads: thread.id,
    tenants: other.tenantId,
    workspaces: other.workspaceId,
    principals: other.principalId,
    'api-keys': other.keyId,
  };
  const known: Known = {
    ...Object.fromEntries(
      ['name', 'agent', 'model', 'provider', 'server', 'secret'].map((field) => [field, ['known']]),
    ),
    ...Object.fromEntries(['url', 'baseUrl'].map((field) => [field, ['http://127.0.0.1:1/']])),
    tenantId: [other.tenantId],
    workspaceId: [other.workspaceId],
    principalId: [other.principalId],
    threadId: [thread.id],
    role: ['owner'],
    prefer: ['wait=0'],
    groupBy: ['day', 'agent,principal'],
  };

  const document = await ok(admin.get('/openapi.json'));
  const operations = Object.entries<any>(document.paths)
    .flatMap(([path, item]) =>
      Object.entries<any>(item).map(([method, operation]) => ({ path, method, ...operation })),
    )
    .sort((a, b) => Number(a.method === 'delete') - Number(b.method === 'delete'));
  const faults: string[] = [];
  const served = new Set<string>();

  for (const { path, method, operationId, parameters, requestBody, responses } of operations) {
    const mayBeHeld = Boolean(responses[200]?.content?.['text/event-stream']);
    const given = (place: string): object => {
      const here = parameters.filter((parameter) => parameter.in === place);
      const required = here.filter((parameter) => parameter.required).map(({ name }) => name);
      return {
        type: 'object',
        required,
        properties: Object.fromEntries(here.map(({ name, schema }) => [name, schema])),
      };
    };
    const body = requestBody?.content['application/json'].schema;
    const properties = {
      params: given('path'),
      query: given('query'),
      headers: given('header'),
      ...(body && { body }),
    };
    const id = ids[path.split('/')[2]];
    const requests = valid({ type: 'object', properties, required: Object.keys(properties) }, document, {
      ...known,
      ...(id && { id: [id] }),
    }) as fc.Arbitrary<any>;

    const samples = await fc.sample(fc.oneof(requests, mutated(requests)), {
      seed: SEED,
      numRuns: REQUESTS_PER_OPERATION,
    });
    await Promise.all(
      samples.map(async (sample) => {
        const present = (part: unknown) =>
          Object.entries(part ?? {}).filter(([, value]) => value !== undefined);
        const query = present(sample.query).map(([name, value]) => `${encoded(name)}=${encoded(value)}`);
        const url = `${path.replaceAll(/\{(\w+)\}/g, (_, name) => encoded(sample.params?.[name]))}?${query.slice(0, 20).join('&')}`;
        const request = admin[method](url, JSON.stringify(sample.body)).timeout(mayBeHeld ? HELD_MS : 0);
        for (const [name, value] of present(sample.headers))
          if (name in (properties.headers as any).properties) request.set(name, encoded(value));
        const fault = await request.then(
          ({ status }) => {
            if (status < 300) served.add(operationId);
            return status >= 500 && `answered ${status}`;
          },
          (error) => !error.timeout && error.message,
        );
        if (fault) faults.push(`${operationId} ${fault}: ${JSON.stringify(sample).slice(0, 600)}`);
      }),
    );
  }

  expect(faults).toEqual([]);
  expect(cluster.api.logs.filter(({ level }) => level === 'error')).toEqual([]);
  expect(served.size).toBeGreaterThan(operations.length * 0.6);
}, 180_000);
