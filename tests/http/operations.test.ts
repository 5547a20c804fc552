import { ROUTES } from '@ambit/api';
import { Validator } from '@seriousme/openapi-schema-validator';
import { launchBrowser, skipsBrowser } from '../harness/browser.ts';
import { ok, QUEUE_BACKENDS, waitFor } from '../harness/index.ts';
import { Stage } from '../runs/stage.ts';

const BOARD = '/admin/queues';
const basic = (key: string) => `Basic ${btoa(`anyone:${key}`)}`;

describe.each(QUEUE_BACKENDS)('on %s', (queue) => {
  const stage = new Stage({ queue });

  test('the API and the worker report health and readiness to anyone', async () => {
    for (const { url } of [stage.cluster.api, ...stage.cluster.workers]) {
      expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: 'ok' });
      expect(await (await fetch(`${url}/readyz`)).json()).toEqual({
        status: 'ok',
        database: true,
        queue: true,
      });
    }
  });

  if (queue === 'postgres') {
    test('the OpenAPI document is valid 3.1, and has every route once', async () => {
      const document = await ok(stage.cluster.as().get('/openapi.json'));
      const validator = new Validator();
      expect(await validator.validate(document)).toEqual({ valid: true });
      expect(validator.version).toBe('3.1');

      const operations = Object.entries<any>(document.paths).flatMap(([path, methods]) =>
        Object.entries<any>(methods).map(([method, operation]) => ({ path, method, ...operation })),
      );
      const names = (routes: readonly any[]) => routes.map(({ method, path }) => `${method} ${path}`).sort();
      expect(names(operations)).toEqual(names(ROUTES));
      expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(ROUTES.length);
      for (const { path, parameters } of operations) {
        const declared = parameters
          .filter((one: any) => one.in === 'path')
          .map((one: any) => `{${one.name}}`);
        expect(declared).toEqual(path.match(/\{\w+\}/g) ?? []);
      }
      expect(document.paths['/v1/runs'].post.requestBody.content['application/json'].schema).toMatchObject({
        required: ['agent', 'input'],
        additionalProperties: false,
      });
    });
  }

  describe('Bull Board', () => {
    test('is refused to anyone but an instance administrator', async () => {
      const { cluster } = stage;
      const admin = await stage.member('admin');
      for (const path of [BOARD, `${BOARD}/api/queues`, `${BOARD}/static/favicon-32x32.png`]) {
        const { headers } = await cluster.as().get(path).expect(401);
        expect(headers['www-authenticate']).toMatch(/^Basic /);
        await cluster.as().get(path).set('authorization', basic('wrong')).expect(401);
        await cluster.as().get(path).set('authorization', basic(admin.key)).expect(403);
        await stage.owner.get(path).expect(403);
        await cluster.admin.get(path).expect(200);
      }
      await admin.put(`${BOARD}/api/queues/runs/pause`).expect(403);
    });

    test('takes no change from a page of another site', async () => {
      const pause = () => stage.cluster.admin.put(`${BOARD}/api/queues/runs/pause`);
      await pause().set('sec-fetch-site', 'cross-site').expect(403);
      await pause().set('origin', 'http://127.0.0.1:1').expect(403);
      expect((await stage.echo('not paused')).status).toBe('succeeded');
    });

    test('audits each change, and a paused queue is reported', async () => {
      const { admin, api, workers } = stage.cluster;
      await admin.put(`${BOARD}/api/queues/runs/pause`).expect(200);
      const reports = await Promise.all(
        [api, workers[0]!].map(async ({ url }) => (await fetch(`${url}/readyz`)).json()),
      );
      await admin.put(`${BOARD}/api/queues/runs/resume`).expect(200);
      for (const report of reports)
        expect(report).toEqual({ status: 'ok', database: true, queue: false, paused: true });
      const { data } = await ok(admin.get('/v1/audit-events?action=queue.change'));
      expect(data.map(({ target }: any) => target.id)).toEqual([
        'PUT /api/queues/runs/resume',
        'PUT /api/queues/runs/pause',
      ]);
    });

    test('shows jobs that hold a Run id and no content', async () => {
      const { run, request } = await stage.start();
      request.reply.error(400, `Refused: ${run.input}`);
      const listing = () => stage.cluster.admin.get(`${BOARD}/api/queues?activeQueue=runs&status=completed`);
      const job = await waitFor(async () => {
        const { jobs } = (await ok(listing())).queues.find(({ name }: any) => name === 'runs');
        return jobs.find(({ data }: any) => data.runId === run.id);
      });
      expect(job.data).toEqual({ runId: run.id });
      expect(job.returnValue).toEqual({ outcome: 'failed', code: 'model_rejected' });
      expect((await listing()).text).not.toContain(run.input);
    });

    (skipsBrowser ? test.skip : test)('works in a browser, and asks no other host for anything', async () => {
      const { cluster } = stage;
      const run = await stage.echo('for the board');
      await using browser = await launchBrowser();
      const page = await browser.newPage({
        httpCredentials: { username: 'anyone', password: cluster.admin.key },
      });
      const faults: string[] = [];
      page.on('request', (request) => request.url().startsWith(cluster.url) || faults.push(request.url()));
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      page.on('pageerror', (error) => faults.push(error.message));

      await page.goto(cluster.url + BOARD);
      await page.getByRole('link', { name: 'runs' }).first().click();
      await page
        .getByRole('link', { name: /completed/i })
        .first()
        .click();
      await page.getByText(run.id).first().waitFor();
      const status = await page.evaluate(
        async (path) => (await fetch(path, { method: 'PUT' })).status,
        `${BOARD}/api/queues/runs/resume`,
      );
      expect(status).toBe(200);
      expect(faults).toEqual([]);
    });
  });
});
