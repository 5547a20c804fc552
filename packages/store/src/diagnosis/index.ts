import { fault, warning, type Finding } from '@ambit/host';
import type pg from 'pg';
import { connect } from '../migrations/connection.ts';
import { checksumOf, migrationNames, migrationSql } from '../migrations/files.ts';
import { checkPolicies } from './policies.ts';
import { checkRoles } from './roles.ts';

export interface DatabaseDiagnosis {
  roles: Finding[];
  migrations: Finding[];
  /** These two need the tables, so they are absent until the migrations are in order. */
  policies?: Finding[];
  keys?: {
    published: string[];
    /** The JWE header of each Secret, which names its key. Only the owner sees any. */
    secretHeaders: string[];
  };
}

async function checkMigrations(db: pg.Client): Promise<Finding[]> {
  const migrate = 'Run "ambit migrate" as the owner of the database.';
  const ledger = await db.query(
    `SELECT WHERE has_table_privilege(to_regclass('_prisma_migrations'), 'SELECT')`,
  );
  if (ledger.rowCount === 0) return [fault('This role finds no record of any migration.', migrate)];
  const { rows } = await db.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  const known = migrationNames();
  const amiss = known.flatMap((name) => {
    const applied = rows.find((row) => row.name === name);
    if (!applied) return fault(`Migration ${name} has not been applied.`, migrate);
    if (applied.checksum === checksumOf(migrationSql(name))) return [];
    return fault(
      `Migration ${name} differs from the one that was applied.`,
      'Install the release that migrated this database, or a later one, unmodified.',
    );
  });
  const newer = rows
    .filter(({ name }) => !known.includes(name))
    .map(({ name }) => warning(`Migration ${name} is from a later release.`, 'Finish the upgrade.'));
  return [...amiss, ...newer];
}

/** Only reads, as the owner or as either of Ambit's roles. */
export async function diagnoseDatabase(url: string): Promise<DatabaseDiagnosis> {
  const db = await connect(url);
  const column = async (sql: string): Promise<string[]> =>
    (await db.query<string[]>({ text: sql, rowMode: 'array' })).rows.flat();
  try {
    const found = { roles: await checkRoles(db), migrations: await checkMigrations(db) };
    if (found.migrations.some(({ severity }) => severity === 'fault')) return found;
    const readsSecrets = await db.query(`SELECT WHERE has_column_privilege('secrets', 'sealed', 'SELECT')`);
    return {
      ...found,
      policies: await checkPolicies(db),
      keys: {
        published: await column('SELECT public_key FROM sealing_keys'),
        secretHeaders: readsSecrets.rowCount
          ? await column(`SELECT split_part(sealed, '.', 1) FROM secrets`)
          : [],
      },
    };
  } finally {
    await db.end();
  }
}
