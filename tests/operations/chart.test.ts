import { readFileSync } from 'node:fs';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { startControlPlane } from './control-plane.ts';
import { CHART, describeWith, render, ROOT, run, workloads } from './programs.ts';

const EVERYTHING = {
  image: { repository: 'registry.example/ambit', tag: '1', pullSecrets: [{ name: 'pull' }] },
  api: { env: [{ name: 'AMBIT_OIDC_ISSUER', value: 'https://id.example' }], podAnnotations: { a: 'b' } },
  worker: {
    egressAllow: ['ollama:11434', '10.1.0.0/16'],
    tolerations: [{ key: 'agents', operator: 'Exists' }],
  },
  ingress: { host: 'ambit.example', className: 'proxy', tlsSecret: 'tls' },
  metrics: { operator: true, dashboard: true, labels: { release: 'prometheus' } },
  tracing: { endpoint: 'http://collector:4318', ratio: 0.00001 },
  networkPolicy: { workerEgress: [{ to: [{ ipBlock: { cidr: '10.1.0.0/16' } }] }] },
};
const LEAST = {
  queue: 'postgres',
  api: { autoscaling: { enabled: false } },
  worker: { autoscaling: { enabled: false } },
  networkPolicy: { enabled: false },
};

describeWith('helm')('the chart', () => {
  test("passes helm's lint, and has the package's version", async () => {
    await run(['helm', 'lint', '--strict', CHART]);
    const { version } = JSON.parse(readFileSync(`${ROOT}package.json`, 'utf8'));
    expect(workloads(await render({})).api.container.image).toBe(`ambit:${version}`);
  });

  test('gives each pod its own Secret alone, and only workers the private key', async () => {
    const pods = workloads(await render(EVERYTHING));
    for (const [name, { container }] of Object.entries(pods)) {
      const read = container.env.flatMap(({ valueFrom }) => valueFrom?.secretKeyRef ?? []);
      expect(new Set(read.map((from) => from.name))).toEqual(new Set([`ambit-${name}`]));
      expect(read.some(({ key }) => key === 'AMBIT_SECRET_KEY')).toBe(name === 'worker');
      expect(container.envFrom).toBeUndefined();
      expect(container.securityContext.readOnlyRootFilesystem).toBe(true);
    }
  });

  test('lets a pod outlast its drain', async () => {
    const { api, worker } = workloads(await render({ drainSeconds: 100, api: { stopDelaySeconds: 7 } }));
    expect(worker.container.env).toContainEqual({ name: 'AMBIT_SHUTDOWN_GRACE_SECONDS', value: '100' });
    expect([worker, api].map(({ pod }) => pod.terminationGracePeriodSeconds)).toEqual([105, 112]);
  });

  test.each([
    [{ worker: { concurency: 1 } }, /concurency/],
    [{ worker: { autoscaling: { minReplicas: 0 } } }, /minReplicas/],
    [{ api: { autoscaling: { minReplicas: 9 } } }, /above maxReplicas/],
    [{ api: { env: [{ name: 'AMBIT_SECRET_KEY', value: 'x' }] } }, /api.env.0.name/],
    [{ secrets: { api: 'ambit-worker' } }, /three different Secrets/],
  ])('refuses %j', (values, message) => expect(render(values)).rejects.toThrow(message));
});

describeWith('helm', 'promtool')("KEDA's query", () => {
  test('counts ready and running Runs once, however many APIs report them, and no others', async () => {
    const objects = parseAllDocuments(await render({})).map((document) => document.toJS());
    const { query, threshold } = objects.find((one) => one?.kind === 'ScaledObject').spec.triggers[0]
      .metadata;
    const input_series = ['ambit-api-5d-a', 'ambit-api-5d-b', 'other-ambit-api-5d-a'].flatMap((pod) =>
      Object.entries({ ready: 900, running: 50, limited: 7000, blocked: 3, waiting: 1 }).map(
        ([state, runs]) => ({
          series: `ambit_runs{namespace="agents", pod="${pod}", state="${state}"}`,
          values: String(pod.startsWith('other') ? 1e5 : runs),
        }),
      ),
    );
    const promql_expr_test = [{ expr: query, exp_samples: [{ labels: '{}', value: 950 }] }];
    await using directory = await mkdtempDisposable(join(tmpdir(), 'ambit-test-query-'));
    const file = join(directory.path, 'query.json');
    await writeFile(file, JSON.stringify({ tests: [{ interval: '1m', input_series, promql_expr_test }] }));
    expect(await run(['promtool', 'test', 'rules', file])).toContain('SUCCESS');
    expect(threshold).toBe('192');
  });
});

describeWith(
  'helm',
  'kubectl',
  'kube-apiserver',
  'etcd',
)('a real kube-apiserver', () => {
  let plane: Awaited<ReturnType<typeof startControlPlane>>;
  const apply = (manifests: string) =>
    plane.kubectl(
      ['apply', '--dry-run=server', '--validate=strict', '--warnings-as-errors', '-f', '-'],
      manifests,
    );
  beforeAll(async () => {
    plane = await startControlPlane();
    await plane.kubectl(['create', '-f', 'tests/operations/cluster.yaml']);
    await plane.kubectl(['wait', '--for=condition=Established', 'crd', '--all']);
  }, 120_000);
  afterAll(() => plane.disposeAsync());

  test.each([
    ['the defaults', {}, 'ambit', 11],
    ['every option, under the longest name', EVERYTHING, 'r'.repeat(53), 15],
    ['the fewest objects', LEAST, 'prod', 6],
  ])('accepts %s, under the restricted Pod Security Standard', async (_, values, release, objects) => {
    expect((await apply(await render(values, release))).match(/created \(server dry run\)/g)).toHaveLength(
      objects,
    );
  });

  test('would refuse a misspelt field, or a pod that may run as root', async () => {
    const manifests = await render({});
    await expect(apply(manifests.replace('livenessProbe', 'livelinessProbe'))).rejects.toThrow(
      /unknown field/,
    );
    await expect(apply(manifests.replace('runAsNonRoot: true', ''))).rejects.toThrow(/PodSecurity/);
  });
});

describeWith('docker-compose')('docker-compose.yml', () => {
  const config = (env: Record<string, string>) =>
    run(['docker-compose', '--env-file=/dev/null', 'config', '--format=json'], { env });

  test('is valid, publishes only the API, and needs its secrets', async () => {
    const names = ['POSTGRES', 'REDIS', 'AMBIT_API_DATABASE', 'AMBIT_WORKER_DATABASE'];
    const passwords = Object.fromEntries(names.map((name) => [`${name}_PASSWORD`, 'x']));
    const { services } = JSON.parse(await config({ ...passwords, AMBIT_SECRET_KEY: 'x' }));
    expect(Object.values<any>(services).flatMap(({ ports = [] }) => ports)).toMatchObject([
      { host_ip: '127.0.0.1', target: 8420 },
    ]);
    await expect(config(passwords)).rejects.toThrow(/AMBIT_SECRET_KEY/);
  });
});
