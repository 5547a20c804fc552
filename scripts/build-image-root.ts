// Follows the Dockerfile with no container engine, and leaves the last stage's files under DIR.
// This Node and this system stand in for the base image. Usage: node scripts/build-image-root.ts DIR
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, matchesGlob, relative, resolve } from 'node:path';

const context = dirname(import.meta.dirname);
const target = process.argv[2];
if (!target) throw new Error('Name the directory to build into.');

function linesOf(file: string): string[] {
  const lines = readFileSync(join(context, file), 'utf8').replaceAll('\\\n', ' ').split('\n');
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

const ignored = linesOf('.dockerignore');
function isInContext(path: string): boolean {
  return !ignored.some((pattern) => matchesGlob(relative(context, path), pattern));
}

using scratch = mkdtempDisposableSync(join(tmpdir(), 'ambit-image-'));
const stage = { root: '', workdir: '', env: process.env };

function copy(words: string[]): void {
  const from = /^--from=(.+)/.exec(words[0]!)?.[1];
  const destination = words.at(-1)!;
  for (const source of words.slice(from ? 1 : 0, -1)) {
    const to = join(stage.workdir, destination, destination.endsWith('/') ? basename(source) : '');
    const options = { recursive: true, verbatimSymlinks: true };
    if (from) cpSync(join(scratch.path, from, source), to, options);
    else cpSync(join(context, source), to, { ...options, filter: isInContext });
  }
}

for (const line of linesOf('Dockerfile')) {
  const [instruction, ...words] = line.split(/\s+/);
  switch (instruction) {
    case 'FROM':
      stage.root = words[1] === 'AS' ? join(scratch.path, words[2]!) : resolve(target);
      stage.env = process.env;
      break;
    case 'ENV':
      stage.env = {
        ...stage.env,
        ...Object.fromEntries(words.map((word) => word.split('=') as [string, string])),
      };
      break;
    case 'WORKDIR':
      stage.workdir = join(stage.root, words[0]!);
      mkdirSync(stage.workdir, { recursive: true });
      break;
    case 'COPY':
      copy(words);
      break;
    case 'RUN':
      execFileSync('sh', ['-c', words.join(' ')], { cwd: stage.workdir, env: stage.env, stdio: 'inherit' });
      break;
    case 'USER':
    case 'EXPOSE':
    case 'ENTRYPOINT':
    case 'CMD':
      break;
    default:
      throw new Error(`This script cannot follow ${instruction}.`);
  }
}
