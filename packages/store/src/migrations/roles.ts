import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '@ambit/host';
import pg from 'pg';
import { connect } from './connection.ts';

export const API_ROLE = 'ambit_api';
export const WORKER_ROLE = 'ambit_worker';

const INSUFFICIENT_PRIVILEGE = '42501';
/** Duplicate object, unique violation, and "tuple concurrently updated". */
const LOST_RACE = new Set(['42710', '23505', 'XX000']);
const MAX_ATTEMPTS = 20;

/** The URL of the same database for another role. Nothing of the owner's credentials stays in it. */
export function roleUrl(ownerUrl: string, role: string, password: string): string {
  const url = new URL(ownerUrl);
  // With no database named, PostgreSQL takes the one that is named after the user.
  if (url.pathname.length <= 1) url.pathname = `/${url.searchParams.get('user') ?? url.username}`;
  if (url.host === '') {
    url.searchParams.set('user', role);
    url.searchParams.set('password', password);
  } else {
    url.searchParams.delete('user');
    url.searchParams.delete('password');
    url.username = role;
    url.password = encodeURIComponent(password);
  }
  return url.href;
}

/**
 * Roles belong to the whole server while advisory locks belong to one database, so migrations of
 * two databases can race here. The loser looks again.
 */
export async function ensureRole(
  owner: pg.Client,
  { ownerUrl, role, password }: { ownerUrl: string; role: string; password: string | undefined },
): Promise<void> {
  const withPassword = password === undefined ? '' : `PASSWORD ${pg.escapeLiteral(password)}`;
  for (let attempt = 1; ; attempt++) {
    const exists = (await owner.query('SELECT FROM pg_roles WHERE rolname = $1', [role])).rowCount === 1;
    if (exists && password === undefined) return;
    try {
      // A new role has neither SUPERUSER nor BYPASSRLS.
      await owner.query(`${exists ? 'ALTER' : 'CREATE'} ROLE ${role} LOGIN ${withPassword}`);
      return;
    } catch (cause) {
      const { code = '' } = cause as pg.DatabaseError;
      if (code === INSUFFICIENT_PRIVILEGE) {
        if (exists && (await canLogIn(roleUrl(ownerUrl, role, password!)))) return;
        const action = exists ? 'set the password of' : 'create';
        throw new StartupError(
          `The user in DATABASE_URL may not ${action} the role ${role}. Have a database administrator do it.`,
        );
      }
      if (!LOST_RACE.has(code) || attempt === MAX_ATTEMPTS) throw cause;
      await sleep(Math.random() * 20 * attempt);
    }
  }
}

async function canLogIn(url: string): Promise<boolean> {
  const client = await connect(url).catch(() => undefined);
  await client?.end();
  return client !== undefined;
}
