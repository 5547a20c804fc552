import { spawnSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { AMBIT_BIN } from '../harness/index.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const root = JSON.parse(read('package.json'));
const workspace = globSync('{packages,services}/*/package.json', {
  cwd: new URL('../..', import.meta.url),
}).map((path) => JSON.parse(read(path)));

test("the root's dependencies are exactly the workspace's third-party ones, since the bundle runs on them", () => {
  const needed = workspace
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([name]) => !name.startsWith('@ambit/'))
    .map((entry) => entry.join('@'));
  const listed = Object.entries(root.dependencies).map((entry) => entry.join('@'));
  expect(listed.sort()).toEqual([...new Set(needed)].sort());
});

test('the root uses no specifier that npm cannot install', () => {
  const { dependencies, devDependencies } = root;
  const specifiers = Object.values({ ...dependencies, ...devDependencies });
  expect(specifiers.filter((specifier) => !/^\^?\d/.test(specifier as string))).toEqual([]);
});

test('the command reports the version of the package', () => {
  expect(JSON.parse(read('packages/cli/package.json')).version).toBe(root.version);
});

test('the lockfile ties no package to a registry', () => {
  const lines = read('pnpm-lock.yaml').split('\n');
  expect(lines.filter((line) => line.includes('://') && !/^\s*deprecated:/.test(line))).toEqual([]);
});

test('one Node and one pnpm are named everywhere', () => {
  const majors = [
    ...read('Dockerfile').match(/(?<=FROM node:)\d+/g)!,
    ...read('scripts/bundle.ts').match(/(?<='node)\d+/g)!,
    ...read('README.md').match(/(?<=Node )\d+/g)!,
    parseInt(root.devDependencies['@types/node'].slice(1)),
  ];
  expect(new Set(majors.map((major) => `>=${major}`))).toEqual(new Set([root.engines.node]));
  expect(new Set(read('Dockerfile').match(/(?<=FROM node:)[\d.]+/g)).size).toBe(1);
  const texts = ['package.json', 'Dockerfile', '.ci/run', 'scripts/check-install.sh'].map(read).join('\n');
  expect(new Set(texts.match(/pnpm@[\d.]+/g))).toEqual(new Set([root.packageManager]));
});

test('the command refuses an older Node by name', () => {
  const older = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '24.1.0' })`;
  expect(
    spawnSync(process.execPath, ['--import', older, AMBIT_BIN, '--help'], { encoding: 'utf8' }),
  ).toMatchObject({
    status: 1,
    stderr: 'ambit: Node 26 or later is needed, and this is Node 24.1.0.\n',
  });
});

describe('docker-compose.yml', () => {
  const compose = read('docker-compose.yml');
  const { services } = parse(compose, { merge: true });

  test('has no default for a credential', () => {
    const uses = compose.match(/\$\{\w*(PASSWORD|KEY)[^}]*\}/g)!;
    expect(uses.filter((use) => !use.includes(':?'))).toEqual([]);
  });

  test("gives each service its own role, and the API no worker's secret", () => {
    expect(services.api.environment.DATABASE_URL).toContain('//ambit_api:');
    expect(services.worker.environment.DATABASE_URL).toContain('//ambit_worker:');
    expect(JSON.stringify(services.api)).not.toMatch(/SECRET_KEY|WORKER_DATABASE|POSTGRES_PASSWORD/);
  });
});

test('every setting is documented', () => {
  const names = read('packages/host/src/settings.ts').match(/\b(AMBIT_\w+|DATABASE_URL|REDIS_URL)\b/g)!;
  const page = read('docs/configuration.md');
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
