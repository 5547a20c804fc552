import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The source and the bundle lie at different depths below the package root. */
function migrationsDir(from = dirname(fileURLToPath(import.meta.url))): string {
  const candidate = join(from, 'prisma', 'migrations');
  if (existsSync(candidate)) return candidate;
  if (dirname(from) === from) throw new Error('This installation has no prisma/migrations directory.');
  return migrationsDir(dirname(from));
}

export function migrationNames(): string[] {
  return readdirSync(migrationsDir(), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();
}

export function migrationSql(name: string): string {
  return readFileSync(join(migrationsDir(), name, 'migration.sql'), 'utf8');
}

export function checksumOf(sql: string): string {
  return hash('sha256', sql);
}

/** The migrations that this version needs and that are not among `applied`, in order. */
export function pendingMigrations(applied: string[]): string[] {
  return migrationNames().filter((name) => !applied.includes(name));
}
