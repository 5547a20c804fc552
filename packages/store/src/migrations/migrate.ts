import { randomUUID } from 'node:crypto';
import { StartupError } from '@ambit/host';
import { DEFAULT_SCHEMA as QUEUE_SCHEMA, runMigrations as migrateQueue } from 'bullmq';
import pg from 'pg';
import { demandSession } from '../database/session.ts';
import { connect } from './connection.ts';
import { checksumOf, migrationNames, migrationSql } from './files.ts';
import { API_ROLE, ensureRole, WORKER_ROLE } from './roles.ts';

export interface MigrateOptions {
  ownerUrl: string;
  apiPassword?: string;
  workerPassword?: string;
  /** The key that the API seals Secrets to. */
  sealingPublicKey?: string;
  /** Workers hold these too. If Secrets are sealed to one, it stays in use until a rotation. */
  previousPublicKeys?: string[];
}

export interface Migration {
  applied: string[];
  /** Secrets sealed to the earlier key cannot be opened with the new one. */
  replacedSealingKey: boolean;
}

// The lock, the table and the checksums are Prisma's, so `prisma migrate` accepts the result.
const PRISMA_LOCK = 72707369;
const PRISMA_LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

const ROLES = `${API_ROLE}, ${WORKER_ROLE}`;

/**
 * BullMQ creates an id sequence for each queue on first use, which would need the right to create
 * objects in its schema. One sequence, made here and shared by all queues, needs none. Obliterating
 * a queue must then leave the sequence alone: it would fail on trying to drop it.
 */
const SHARED_JOB_IDS = `
  CREATE SEQUENCE IF NOT EXISTS ${QUEUE_SCHEMA}.shared_job_id;
  CREATE OR REPLACE FUNCTION ${QUEUE_SCHEMA}.job_id_seq_name(p_queue text) RETURNS text
    LANGUAGE sql IMMUTABLE AS $$ SELECT 'shared_job_id' $$;
  DO $$ DECLARE dropper oid; BEGIN
    FOR dropper IN
      SELECT oid FROM pg_proc WHERE pronamespace = '${QUEUE_SCHEMA}'::regnamespace AND prosrc LIKE '%DROP SEQUENCE%'
    LOOP
      EXECUTE replace(pg_get_functiondef(dropper), 'DROP SEQUENCE IF EXISTS %I', 'SELECT %L');
    END LOOP;
  END $$`;

/** Both roles use the queue, and neither can change its structure or its migration ledger. */
const GRANTS = `
  GRANT SELECT ON _prisma_migrations TO ${ROLES};
  GRANT USAGE ON SCHEMA ${QUEUE_SCHEMA} TO ${ROLES};
  GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ${QUEUE_SCHEMA} TO ${ROLES};
  GRANT USAGE, SELECT, UPDATE ON ALL SEQUENCES IN SCHEMA ${QUEUE_SCHEMA} TO ${ROLES};
  GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA ${QUEUE_SCHEMA} TO ${ROLES};
  REVOKE INSERT, UPDATE, DELETE ON ${QUEUE_SCHEMA}.migration FROM ${ROLES}`;

/** Brings the database up to date. Safe to repeat, and to run twice at once. */
export async function migrate(options: MigrateOptions): Promise<Migration> {
  const { ownerUrl, apiPassword, workerPassword, sealingPublicKey, previousPublicKeys = [] } = options;
  await demandSession(ownerUrl, 'Migrations hold a lock for a session, so give them a direct DATABASE_URL.');
  const owner = await connect(ownerUrl);
  try {
    await checkTarget(owner);
    await owner.query('SELECT pg_advisory_lock($1)', [PRISMA_LOCK]);
    await ensureRole(owner, { ownerUrl, role: API_ROLE, password: apiPassword });
    await ensureRole(owner, { ownerUrl, role: WORKER_ROLE, password: workerPassword });
    const applied = await applyPending(owner);
    await migrateQueue(owner);
    await owner.query(SHARED_JOB_IDS);
    await owner.query(GRANTS);
    const replacedSealingKey =
      sealingPublicKey !== undefined && (await useSealingKey(owner, sealingPublicKey, previousPublicKeys));
    return { applied, replacedSealingKey };
  } catch (cause) {
    if (!(cause instanceof pg.DatabaseError)) throw cause;
    throw new StartupError(`Cannot migrate the database: ${cause.message}.`, { cause });
  } finally {
    // Ending the session releases the lock and rolls back a failed migration.
    await owner.end();
  }
}

async function checkTarget(owner: pg.Client): Promise<void> {
  const { rows } = await owner.query<{ role: string; encoding: string }>(
    `SELECT current_user AS role, current_setting('server_encoding') AS encoding`,
  );
  const { role, encoding } = rows[0]!;
  if (role === API_ROLE || role === WORKER_ROLE) {
    throw new StartupError(`DATABASE_URL must name the database's owner for migrations, not ${role}.`);
  }
  if (encoding !== 'UTF8') throw new StartupError(`The database's encoding must be UTF8, not ${encoding}.`);
}

async function applyPending(owner: pg.Client): Promise<string[]> {
  await owner.query(PRISMA_LEDGER);
  const { rows } = await owner.query<{ migration_name: string; checksum: string }>(
    'SELECT migration_name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  const checksums = new Map(rows.map((row) => [row.migration_name, row.checksum]));
  const applied: string[] = [];
  for (const name of migrationNames()) {
    const sql = migrationSql(name);
    const checksum = checksumOf(sql);
    if (checksums.get(name) === checksum) continue;
    if (checksums.has(name)) {
      throw new StartupError(
        `Migration ${name} has changed since it was applied to this database. Use the build of Ambit that applied it, or a new database.`,
      );
    }
    await owner.query('BEGIN');
    await owner.query(sql).catch((cause: Error) => {
      throw new StartupError(`Migration ${name} failed and was rolled back: ${cause.message}.`, { cause });
    });
    await owner.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), checksum, name],
    );
    await owner.query('COMMIT');
    applied.push(name);
  }
  return applied;
}

/** Replaces the keys of workers that hold none of them. Secrets are left alone, so a mistaken change can be undone. */
async function useSealingKey(owner: pg.Client, publicKey: string, previous: string[]): Promise<boolean> {
  const { rows } = await owner.query<{ public_key: string }>(
    'SELECT public_key FROM sealing_keys ORDER BY created_at DESC LIMIT 1',
  );
  if (rows[0] && [publicKey, ...previous].includes(rows[0].public_key)) return false;
  await owner.query(
    `WITH replaced AS (DELETE FROM sealing_keys WHERE public_key <> $1)
     INSERT INTO sealing_keys (public_key) VALUES ($1) ON CONFLICT DO NOTHING`,
    [publicKey],
  );
  return rows.length > 0;
}
