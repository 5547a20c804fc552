import { StartupError } from '@ambit/host';
import pg from 'pg';
import { connect } from '../migrations/connection.ts';

export interface SealedSecret {
  workspaceId: string;
  name: string;
  sealed: string;
}

export interface Resealer {
  /** The public halves of the keys that it can open with. The first is the one to rotate to. */
  publicKeys: readonly string[];
  /** The Secret sealed to the first key: the same text if it already is, and undefined if no key opens it. */
  reseal(secret: SealedSecret): Promise<string | undefined>;
}

export interface Rotation {
  resealed: number;
  /** Left as they were. */
  unreadable: Omit<SealedSecret, 'sealed'>[];
}

const PAGE_SIZE = 200;
/** Writers of Secrets queue behind a waiting lock, so it does not wait long. */
const LOCK_TIMEOUT = '5s';

/**
 * Publishes the new key, re-seals every Secret, and retires the other keys. It connects as the database's
 * owner, since no scope spans Workspaces. Each step commits alone, so an interrupted rotation is just repeated.
 */
export async function rotateSealingKey(ownerUrl: string, resealer: Resealer): Promise<Rotation> {
  const owner = await connect(ownerUrl);
  try {
    await owner.query(`SELECT pg_advisory_lock(hashtext('ambit key rotation'))`);
    await publish(owner, resealer.publicKeys);
    const rotation = await resealAll(owner, resealer);
    // A Secret that was not re-sealed may still need an old key.
    if (rotation.unreadable.length > 0) return rotation;
    await owner.query(
      `WITH retired AS (DELETE FROM sealing_keys WHERE public_key <> $1 RETURNING public_key)
       INSERT INTO audit_events (action, outcome, actor_type, target_type, target_id)
       SELECT 'sealing_key.retire', 'succeeded', 'operator', 'sealing_key', public_key FROM retired`,
      [resealer.publicKeys[0]],
    );
    return rotation;
  } catch (cause) {
    if (!(cause instanceof pg.DatabaseError)) throw cause;
    throw new StartupError(
      `Cannot rotate the key: ${cause.message}. DATABASE_URL must name the owner of a migrated database. It is safe to try again.`,
      { cause },
    );
  } finally {
    await owner.end();
  }
}

/**
 * A writer reads the key in the transaction that stores its Secret. This lock waits for those that have
 * read the old key, so once it commits no Secret can arrive sealed to that key.
 */
async function publish(owner: pg.Client, publicKeys: readonly string[]): Promise<void> {
  await owner.query(
    `BEGIN; SET LOCAL lock_timeout = '${LOCK_TIMEOUT}'; LOCK sealing_keys IN ACCESS EXCLUSIVE MODE`,
  );
  const { rows } = await owner.query<{ public_key: string }>(
    'SELECT public_key FROM sealing_keys ORDER BY created_at DESC LIMIT 1',
  );
  const current = rows[0]?.public_key;
  if (current !== undefined && !publicKeys.includes(current)) {
    throw new StartupError(
      'AMBIT_SECRET_KEY must list the new key and then the one that Secrets are sealed to now. Nothing was changed.',
    );
  }
  if (current !== publicKeys[0]) {
    await owner.query(
      `WITH published AS (
         INSERT INTO sealing_keys (public_key, created_at)
         SELECT $1, greatest(now(), max(created_at) + interval '1 ms') FROM sealing_keys
         ON CONFLICT (public_key) DO UPDATE SET created_at = excluded.created_at)
       INSERT INTO audit_events (action, outcome, actor_type, target_type, target_id)
       VALUES ('sealing_key.publish', 'succeeded', 'operator', 'sealing_key', $1)`,
      [publicKeys[0]],
    );
  }
  await owner.query('COMMIT');
}

async function resealAll(owner: pg.Client, resealer: Resealer): Promise<Rotation> {
  const rotation: Rotation = { resealed: 0, unreadable: [] };
  await owner.query(
    'DECLARE every_secret CURSOR WITH HOLD FOR SELECT workspace_id AS "workspaceId", name, sealed FROM secrets ORDER BY 1, 2',
  );
  for (;;) {
    const { rows } = await owner.query<SealedSecret>(`FETCH ${PAGE_SIZE} FROM every_secret`);
    if (rows.length === 0) return rotation;
    for (const secret of rows) {
      const sealed = await resealer.reseal(secret);
      if (sealed === undefined)
        rotation.unreadable.push({ workspaceId: secret.workspaceId, name: secret.name });
      else if (sealed !== secret.sealed && (await replace(owner, secret, sealed))) rotation.resealed++;
    }
  }
}

/** Loses to a Secret that was written since it was read. The version stays, as the value does. */
async function replace(owner: pg.Client, secret: SealedSecret, sealed: string): Promise<boolean> {
  const { rowCount } = await owner.query(
    `WITH replaced AS (
       UPDATE secrets SET sealed = $4 WHERE workspace_id = $1 AND name = $2 AND sealed = $3 RETURNING workspace_id)
     INSERT INTO audit_events (tenant_id, workspace_id, action, outcome, actor_type, target_type, target_id)
     SELECT w.tenant_id, w.id, 'secret.reseal', 'succeeded', 'operator', 'secret', $2
     FROM replaced JOIN workspaces w ON w.id = replaced.workspace_id`,
    [secret.workspaceId, secret.name, secret.sealed, sealed],
  );
  return rowCount === 1;
}
