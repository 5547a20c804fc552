import { readFileSync } from 'node:fs';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';
import { call, runToRest, say, useStage } from '../acting/stage.ts';
import { seedRuns, seedWorkspaces } from '../fairness/seed.ts';
import { ok, spawnAmbit, waitFor, type AmbitProcess } from '../harness/index.ts';
import { hold } from '../harness/model-server.ts';
import { startCollector } from './collector.ts';
import { CHART, describeWith, run } from './programs.ts';

const collector = await startCollector();
const stage = useStage({
  env: {
    AMBIT_METRICS_PORT: '0',
    OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
    AMBIT_SWEEP_INTERVAL_SECONDS: '0.2',
  },
});
afterAll(() => collector[Symbol.dispose]());

const alerts = parse(readFileSync(`${CHART}/files/alerts.yaml`, 'utf8')).groups[0].rules;
const queries: string[] = JSON.parse(readFileSync(`${CHART}/files/dashboard.json`, 'utf8'))
  .panels.flatMap((panel) => panel.targets ?? [])
  .map((target) => target.expr);

async function scrape(service: AmbitProcess) {
  const { metricsUrl } = await waitFor(() => service.logs.find((line) => line.message === 'ready'));
  return (await fetch(metricsUrl)).text();
}
const scrapeAll = async () =>
  (await Promise.all([stage.cluster.api, stage.cluster.workers[0]!].map(scrape))).join('');
const series = (text: string) =>
  text
    .split('\n')
    .filter((line) => line.startsWith('ambit_'))
    .map((line) => line.split(/ (?=\S+$)/));
/** By series, summed over the API and the worker. */
async function samples() {
  const sums: Record<string, number> = {};
  for (const [name, value] of series(await scrapeAll())) sums[name!] = (sums[name!] ?? 0) + Number(value);
  return sums;
}

const TRACE_ID = '0af7651916cd43dd8448eb211c80319c';
const CALLER_SPAN = 'b7ad6b7169203331';

test('Runs, tokens, denials, revocations and recoveries are counted', async () => {
  const { admin, database } = stage.cluster;
  const { model, owner, member } = await stage.scene(
    { look: () => 'PRIVATE result' },
    { others: [{ name: 'helper' }], tools: [{ name: 'look' }, { agent: 'helper' }] },
  );
  model.respond(
    call(['look', { for: 'PRIVATE argument' }]),
    call(['helper', { input: 'PRIVATE task' }]),
    say('PRIVATE answer'),
  );
  const traced = owner.post('/v1/runs', { agent: 'main', input: 'PRIVATE prompt' });
  const { id } = await ok(traced.set('traceparent', `00-${TRACE_ID}-${CALLER_SPAN}-01`));
  await waitFor(async () => (await ok(owner.get(`/v1/runs/${id}`))).status === 'succeeded');

  model.respond((_, reply) => reply.error(400, 'PRIVATE complaint'));
  await runToRest(owner, { agent: 'main', input: 'x' });

  model.respond(hold);
  const [cancelled] = await Promise.all(
    [owner, member].map((by) => ok(by.post('/v1/runs', { agent: 'main', input: 'x' }))),
  );
  await waitFor(async () => (await samples())['ambit_runs{state="running"}'] === 2);
  await database.sql(`UPDATE runs SET lease_until = now() - interval '1 s' WHERE id = $1`, [cancelled.id]);
  await waitFor(async () => (await samples())['ambit_recoveries_total{reason="lease_expired"}']);
  for (let times = 0; times < 2; times++) await ok(owner.post(`/v1/runs/${cancelled.id}/cancel`));
  await member.delete('/v1/agents/main').expect(403);
  await ok(admin.patch(`/v1/principals/${member.principalId}`, { status: 'disabled' }));

  await waitFor(async () => {
    expect(await samples()).toMatchObject({
      'ambit_runs_ended_total{status="succeeded",code=""}': 2,
      'ambit_runs_ended_total{status="failed",code="model_rejected"}': 1,
      'ambit_runs_ended_total{status="failed",code="principal_disabled"}': 1,
      'ambit_runs_ended_total{status="cancelled",code="cancelled"}': 1,
      'ambit_denials_total{of="run",reason="principal_disabled"}': 1,
      'ambit_denials_total{of="request",reason="permission_denied"}': 1,
      'ambit_tokens_total{direction="input"}': 4 * 12,
      'ambit_tokens_total{direction="output"}': 4 * 20,
      'ambit_tool_calls_total{outcome="answered"}': 2,
      'ambit_http_requests_total{method="POST",route="/v1/runs/:id/cancel",status="200"}': 2,
      ambit_model_first_token_seconds_count: 2,
      ambit_run_start_delay_seconds_count: 5,
      ambit_workers: 1,
      ambit_worker_slots: 256,
    });
    return true;
  });
});

test('every metric that the dashboard and the alerts use exists', async () => {
  const served = new Set((await scrapeAll()).match(/^\w+/gm));
  const used = [...queries, ...alerts.map((rule) => rule.expr)]
    .join()
    .match(/\b(ambit|process|nodejs)_\w+/g)!;
  expect(new Set(used).size).toBeGreaterThan(15);
  expect(used.filter((name) => !served.has(name))).toEqual([]);
});

test('no label holds an id, a name or a path that a caller chose', async () => {
  await fetch(`${stage.cluster.url}/PRIVATE`);
  await stage.cluster.admin.get('/v1/agents/unheard-of').expect(404);
  const names = series(await scrapeAll()).map(([name]) => name);
  expect(
    names.filter((name) => /[\da-f]{8}-|PRIVATE|unheard-of|main|helper|look|test-model/.test(name!)),
  ).toEqual([]);
});

test("metrics are not on the API's own port", async () => {
  expect((await fetch(`${stage.cluster.url}/metrics`)).status).toBe(404);
});

test('the operations page has every metric and every alert', async () => {
  const page = readFileSync(`${CHART}/../../../docs/operations.md`, 'utf8');
  const names = [
    ...(await scrapeAll()).match(/(?<=# TYPE )ambit_\w+/g)!,
    ...alerts.map((rule) => rule.alert),
  ];
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

describeWith('promtool')('promtool', () => {
  test('accepts the alerts, and they fire when they should', async () => {
    await run(['promtool', 'check', 'rules', `${CHART}/files/alerts.yaml`]);
    expect(await run(['promtool', 'test', 'rules', 'tests/operations/alerts.test.yaml'])).toContain(
      'SUCCESS',
    );
  });

  test("accepts the dashboard's queries", async () => {
    await using directory = await mkdtempDisposable(join(tmpdir(), 'ambit-test-rules-'));
    const rules = queries.map((expr, n) => ({
      record: `panel_${n}`,
      expr: expr.replaceAll('$__rate_interval', '1m'),
    }));
    const file = join(directory.path, 'rules.json');
    await writeFile(file, JSON.stringify({ groups: [{ name: 'dashboard', rules }] }));
    expect(await run(['promtool', 'check', 'rules', file])).toContain(`${queries.length} rules found`);
  });
});

describe('once the worker has stopped', () => {
  beforeAll(() => stage.cluster.workers[0]!.stop());

  test('the backlog tells the Runs that lack a slot from those that a limit holds back', async () => {
    const { api, database } = stage.cluster;
    const workspaceIds = await seedWorkspaces(database.sql, {
      workspaces: 20,
      agents: 1,
      provider: { kind: 'echo' },
    });
    const rows = await database.sql('SELECT id, tenant_id FROM workspaces WHERE id = ANY ($1) ORDER BY 2', [
      workspaceIds,
    ]);
    await seedRuns(database.sql, { workspaceIds, runs: 200, status: 'queued', agoMs: 0 });
    await database.sql(`UPDATE runs SET dispatched_at = now() - interval '1 hour' WHERE workspace_id = $1`, [
      rows[19].id,
    ]);
    await database.sql('UPDATE tenants SET concurrent_runs = 7 WHERE id = $1', [rows[0].tenant_id]);
    await database.sql('UPDATE workspaces SET concurrent_runs = 2 WHERE id = $1', [rows[10].id]);

    const seen = Object.fromEntries(series(await scrape(api)));
    expect(seen).toMatchObject({
      'ambit_runs{state="ready"}': String(7 + 2 + 90),
      'ambit_runs{state="limited"}': String(93 + 8),
      'ambit_runs{state="running"}': '0',
      ambit_workers: '0',
    });
    expect(Math.floor(seen.ambit_backlog_age_seconds / 60)).toBe(60);
  });

  test('a revocation is timed if it ends Runs', async () => {
    const { admin, api, database } = stage.cluster;
    const timed = async () =>
      Number(Object.fromEntries(series(await scrape(api))).ambit_revocation_delay_seconds_count);
    const before = await timed();
    const [busy] = await database.sql(`SELECT workspace_id AS id FROM agents WHERE name = 'main'`);
    await seedRuns(database.sql, { workspaceIds: [busy.id], runs: 3, status: 'queued', agoMs: 0 });
    for (const { id } of [busy, await stage.cluster.newWorkspace()])
      await ok(admin.patch(`/v1/workspaces/${id}`, { status: 'disabled' }));
    expect(await timed()).toBe(before + 1);
  });

  test('a census that fails leaves its gauges out, and the rest in', async () => {
    await stage.cluster.database.sql('REVOKE EXECUTE ON FUNCTION census FROM ambit_api');
    const text = await scrape(stage.cluster.api);
    expect(text).not.toMatch(/^ambit_(runs[{ ]|workers|backlog)/m);
    expect(text).toMatch(/^ambit_http_requests_total/m);
  });

  test('one trace runs from the caller through the API and the worker to a child Run, and holds no content', async () => {
    await stage.cluster.api.stop();
    const spans = collector.spans().filter((span) => span.traceId === TRACE_ID);
    const pathOf = (span): string => {
      const parent = spans.find(({ id }) => id === span.parentId);
      return `${parent ? pathOf(parent) : span.parentId} > ${span.name}`;
    };
    const request = `${CALLER_SPAN} > POST /v1/runs`;
    const agent = `${request} > invoke_agent main`;
    expect(spans.map(pathOf)).toEqual(
      expect.arrayContaining([
        `${request} > queue`,
        `${agent} > authorize`,
        `${agent} > chat test-model`,
        `${agent} > execute_tool look > authorize`,
        `${agent} > execute_tool helper > invoke_agent helper > chat test-model`,
      ]),
    );
    const named = (name: string) => spans.find((span) => span.name === name)!;
    expect(named('POST /v1/runs').resource).toEqual({ 'service.name': 'ambit-api' });
    expect(named('chat test-model')).toMatchObject({
      resource: { 'service.name': 'ambit-worker' },
      attributes: {
        'gen_ai.operation.name': 'chat',
        'gen_ai.provider.name': 'openai',
        'gen_ai.usage.output_tokens': 20,
      },
    });
    expect(collector.spans().map((span) => span.attributes['error.type'])).toContain('model_rejected');
    expect(collector.raw()).not.toContain('PRIVATE');
  });
});

test('without their settings, neither library is loaded', async () => {
  const env = { AMBIT_PORT: '0', DATABASE_URL: stage.cluster.database.apiUrl, NODE_DEBUG: 'esm' };
  await using api = spawnAmbit(['api'], env);
  await api.ready();
  await api.stop();
  expect(api.stderr).toContain('telemetry/telemetry.ts');
  expect(api.stderr.match(/.{0,80}(prom-client|@opentelemetry)\//)).toBeNull();
});
