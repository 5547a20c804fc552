import { globSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';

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
  const { dependencies, devDependencies, optionalDependencies } = root;
  const specifiers = Object.values({ ...dependencies, ...devDependencies, ...optionalDependencies });
  expect(specifiers.filter((specifier) => !/^\^?\d/.test(specifier as string))).toEqual([]);
});

test('the command reports the version of the package', () => {
  expect(JSON.parse(read('packages/cli/package.json')).version).toBe(root.version);
});

test('the lockfile ties no package to a registry', () => {
  const lines = read('pnpm-lock.yaml').split('\n');
  expect(lines.filter((line) => line.includes('://') && !/^\s*deprecated:/.test(line))).toEqual([]);
});

test('one Node and one pnpm are pinned everywhere', () => {
  expect(new Set(Object.values(root.optionalDependencies))).toEqual(new Set([process.versions.node]));
  expect(new Set(read('Dockerfile').match(/(?<=FROM node:)[\d.]+/g))).toEqual(
    new Set([process.versions.node]),
  );
  const texts = ['package.json', 'Dockerfile', '.ci/run', 'scripts/check-install.sh'].map(read).join('\n');
  expect(new Set(texts.match(/pnpm@[\d.]+/g))).toEqual(new Set([root.packageManager]));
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
