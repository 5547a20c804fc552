import { StartupError } from '@ambit/host';
import type { Database, DatabaseRole } from '../database/database.ts';
import { pendingMigrations } from '../migrations/files.ts';

interface Standing {
  name: string;
  migrated: boolean;
  privileged: boolean;
  roles: string[];
}

/** Refuses a database that is not migrated, and a role for which row-level security would not hold. */
export async function checkDatabase(db: Database, role: DatabaseRole): Promise<void> {
  const [standing] = await db.unscoped(
    (tx) => tx.$queryRaw<[Standing]>`
      SELECT current_user::text AS name, to_regclass('public.runs') IS NOT NULL AS migrated,
        rolsuper OR rolbypassrls OR EXISTS (
          SELECT FROM pg_class WHERE oid = to_regclass('public.runs') AND pg_has_role(relowner, 'MEMBER')
        ) AS privileged,
        ARRAY(
          SELECT rolname::text FROM pg_roles WHERE rolname IN ('ambit_api', 'ambit_worker') AND pg_has_role(oid, 'MEMBER')
        ) AS roles
      FROM pg_roles WHERE rolname = current_user`,
  );
  const wanted = `ambit_${role}`;
  if (!standing.migrated)
    throw new StartupError('The database has no Ambit tables. Run "ambit migrate" first.');
  if (standing.privileged) {
    throw new StartupError(
      `The database role "${standing.name}" owns the tables or bypasses row-level security. Connect as ${wanted}.`,
    );
  }
  if (standing.roles.join() !== wanted) {
    throw new StartupError(
      `The ${role} must connect to the database as ${wanted}, not as "${standing.name}".`,
    );
  }

  const applied = await db.unscoped(
    (tx) => tx.$queryRaw<{ name: string }[]>`
      SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL`,
  );
  const [pending] = pendingMigrations(applied.map(({ name }) => name));
  if (pending) throw new StartupError(`The database lacks migration ${pending}. Run "ambit migrate" first.`);
}
