// The chart's containers as plain processes. CI runs them from the files that the Dockerfile's steps produce.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, tether } from '@ambit/cli/postgres';
import { caller, createDatabase, deployAgent, ok, startRedis, waitFor } from '../harness/index.ts';
import { describeWith, render, ROOT, workloads } from './programs.ts';

const imageRoot = process.env.AMBIT_TEST_IMAGE_ROOT;
const app = imageRoot ? join(imageRoot, 'app') : ROOT;
const [, script] = JSON.parse(/^ENTRYPOINT (.*)/m.exec(readFileSync(`${ROOT}Dockerfile`, 'utf8'))![1]!);

describeWith('helm', 'redis-server')('the rendered commands and environment', () => {
  test('migrate, pass their probes, complete a Run, satisfy the doctor and stop cleanly', async () => {
    await using database = await createDatabase({ migrated: false });
    await using redis = await startRedis({ durable: true });
    await using running = new AsyncDisposableStack();
    const secrets = {
      'ambit-api': { DATABASE_URL: database.apiUrl, REDIS_URL: redis.url },
      'ambit-worker': {
        DATABASE_URL: database.workerUrl,
        REDIS_URL: redis.url,
        AMBIT_SECRET_KEY: database.secretKey,
      },
      'ambit-migration': { DATABASE_URL: database.ownerUrl },
    };
    // Pods would each have an address of their own. Here each is rendered with ports of its own.
    const containerOf = async (name: 'api' | 'worker' | 'migration') => {
      const [port, metricsPort] = await Promise.all([freePort(), freePort()]);
      const values = { api: { port }, worker: { healthPort: port }, metrics: { port: metricsPort } };
      return workloads(await render(values))[name].container;
    };
    function start(container, args: string[] = container.args) {
      const env = container.env.map(({ name, value, valueFrom }) => {
        const from = valueFrom?.secretKeyRef;
        if (from && !from.optional) expect(secrets[from.name]).toHaveProperty(from.key);
        return [name, from ? secrets[from.name][from.key] : value];
      });
      const child = spawn(process.execPath, [script.replace('/app', app), ...args], {
        cwd: app,
        env: { NODE_ENV: 'production', ...Object.fromEntries(env) },
      });
      tether(child, 'KILL');
      const seen = { stdout: '', stderr: '' };
      for (const stream of ['stdout', 'stderr'] as const)
        child[stream].on('data', (text) => (seen[stream] += text));
      const ended = once(child, 'close').then(([code]) => ({ code, ...seen }));
      running.defer(async () => {
        child.kill('SIGKILL');
        await ended;
      });
      return { ended, stop: () => child.kill('SIGTERM') };
    }
    const urlOf = (container, port: string) =>
      `http://127.0.0.1:${container.ports.find(({ name }) => name === port).containerPort}`;

    const [migration, api, worker] = await Promise.all(
      (['migration', 'api', 'worker'] as const).map(containerOf),
    );
    expect(await start(migration).ended).toMatchObject({ code: 0, stderr: '' });
    const services = [start(api), start(worker)];
    const { stdout: key } = await start(migration, ['bootstrap']).ended;
    for (const container of [api, worker]) {
      for (const { httpGet } of [container.startupProbe, container.livenessProbe, container.readinessProbe])
        await waitFor(async () => (await fetch(urlOf(container, httpGet.port) + httpGet.path)).ok);
      expect(await (await fetch(`${urlOf(container, 'metrics')}/metrics`)).text()).toContain(
        'ambit_dependency_up{',
      );
    }

    const admin = caller(urlOf(api, 'http'), key.trim());
    await deployAgent(admin, 'echo');
    await ok(admin.put('/v1/secrets/sealed', { value: 'to the key that the worker published' }));
    const run = await ok(admin.post('/v1/runs', { agent: 'echo', input: 'Hi' }).set('prefer', 'wait=30'));
    expect(run.status).toBe('succeeded');
    expect(await start(worker, ['doctor']).ended).toMatchObject({
      code: 0,
      stdout: expect.not.stringContaining('Mend'),
    });
    for (const service of services) service.stop();
    for (const { ended } of services) expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });
});
