// Imports run one way: services → control → store → contracts, and worker → agent → contracts.
import { globSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));
const sources = globSync('{packages,services}/*/src/**/*.{ts,tsx}', { cwd: root })
  .filter((file) => !/\.test\.tsx?$|\.d\.ts$|\/generated\//.test(file))
  .sort();
const text = (file: string) => readFileSync(`${root}/${file}`, 'utf8');

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: sources,
  outdir: 'unwritten',
  write: false,
  metafile: true,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  logLevel: 'silent',
  loader: { '.css': 'empty', '.svg': 'empty' },
  plugins: [
    {
      name: 'only-the-workspace',
      setup: (bundler) =>
        bundler.onResolve({ filter: /^[^./]/ }, ({ path }) =>
          path.startsWith('@ambit/') ? null : { external: true },
        ),
    },
  ],
});

/** The files and outside packages that a file loads. Imports of types alone load nothing. */
const importsOf = (file: string) => metafile.inputs[file]?.imports.map(({ path }) => path) ?? [];
const importersOf = (wanted: RegExp) =>
  sources.filter((file) => importsOf(file).some((path) => wanted.test(path)));
const packageOf = (file: string) => /^(?:packages|services)\/([^/]+)/.exec(file)?.[1];
const outside = (folder: RegExp, files: string[]) => {
  expect(files).not.toEqual([]);
  return files.filter((file) => !folder.test(file));
};

function reachableFrom(service: string): string[] {
  const reached = new Set(sources.filter((file) => packageOf(file) === service));
  for (const file of reached) for (const path of importsOf(file)) reached.add(path);
  return [...reached];
}

const MAY_IMPORT: Record<string, string[]> = {
  contracts: [],
  host: [],
  store: ['contracts', 'host'],
  'json-schema': [],
  control: ['store', 'contracts', 'host', 'json-schema'],
  agent: ['contracts', 'json-schema'],
  client: ['contracts'],
  console: ['client', 'contracts'],
  api: ['control', 'store', 'contracts', 'host', 'json-schema'],
  worker: ['agent', 'control', 'store', 'contracts', 'host'],
  // The command starts either service, each in a process of its own.
  cli: ['api', 'worker', 'client', 'control', 'store', 'contracts', 'host', 'json-schema'],
};

test.each([...new Set(sources.map(packageOf))] as string[])('%s imports only what lies below it', (name) => {
  expect(MAY_IMPORT).toHaveProperty(name);
  const crossings = sources
    .filter((file) => packageOf(file) === name)
    .flatMap((file) => {
      const named = [...text(file).matchAll(/(?:from |import\()'@ambit\/([\w-]+)/g)].map(
        ([, other]) => other,
      );
      return [...importsOf(file).map(packageOf), ...named].map((other) => ({ file, other }));
    });
  expect(
    crossings.filter(({ other }) => other && other !== name && !MAY_IMPORT[name]!.includes(other)),
  ).toEqual([]);
});

test('a package is entered by its exports, never by a relative path', () => {
  const shortcuts = sources.flatMap((file) =>
    metafile.inputs[file]!.imports.filter(
      ({ path, original }) => original?.startsWith('.') && packageOf(path) !== packageOf(file),
    ).map(({ path }) => `${file} → ${path}`),
  );
  expect(shortcuts).toEqual([]);
});

test('nothing that the API loads reaches the agent loop or system authority', () => {
  const workersAlone = [
    'packages/agent/src/index.ts',
    'packages/store/src/system.ts',
    'packages/control/src/system.ts',
  ];
  expect(reachableFrom('worker')).toEqual(expect.arrayContaining(workersAlone));
  expect(
    reachableFrom('api').filter(
      (file) => workersAlone.includes(file) || /^(packages\/agent|services\/worker)\//.test(file),
    ),
  ).toEqual([]);
});

test('the agent loop knows no database and no queue', () => {
  expect(reachableFrom('agent').filter((path) => /^(pg|bullmq|ioredis|@prisma\/.*)$/.test(path))).toEqual([]);
});

test('only the access rules make grants', () => {
  const importers = importersOf(/^packages\/store\/src\/scopes\/grants\.ts$/);
  expect(outside(/^packages\/(control\/src\/access|store\/src\/scopes)\//, importers)).toEqual([]);
  const issuers = sources.filter((file) => /\bissueGrant\b/.test(text(file)));
  expect(outside(/^packages\/(control\/src\/access\/|store\/src\/scopes\/grants\.ts)/, issuers)).toEqual([]);
});

test('system authorities are made in one module', () => {
  expect(sources.filter((file) => /\bsystemAuthority\b/.test(text(file)))).toEqual([
    'packages/store/src/scopes/purposes.ts',
    'packages/store/src/system.ts',
  ]);
});

test('Prisma is imported only in the store', () => {
  const importers = sources.filter((file) => /'(@prisma\/|[^']*\/generated\/)/.test(text(file)));
  expect(
    outside(/^packages\/store\//, [...importers, ...importersOf(/^@prisma\/|store\/src\/generated\//)]),
  ).toEqual([]);
});

test('only the lookups go to the database without a scope', () => {
  const users = sources.filter((file) => /\bunscoped(Batch)?\b/.test(text(file)));
  expect(outside(/^packages\/store\/src\/(database|lookups)\//, users)).toEqual([]);
});
