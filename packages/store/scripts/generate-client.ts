import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
const schema = fileURLToPath(new URL('../../../prisma', import.meta.url));

const { status } = spawnSync(process.execPath, [prisma, 'generate', '--no-hints', '--schema', schema], {
  stdio: 'inherit',
  env: {
    ...process.env,
    // Generating never runs the schema engine, but Prisma downloads one unless this names an executable.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    CHECKPOINT_DISABLE: '1',
    DO_NOT_TRACK: '1',
  },
});
process.exitCode = status ?? 1;
