import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { settlesWithin, StartupError } from '@ambit/host';
import type pg from 'pg';
import { connect } from '../migrations/connection.ts';

const NOTIFY_MS = 2_000;

/** Whether no pooler is in between. A pooler makes up the process id that it greets a client with. */
export async function isDirect(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  return rows[0]?.pid === (client as { processID?: number }).processID;
}

async function keepsSession(client: pg.Client, url: string): Promise<boolean> {
  if (await isDirect(client)) return true;

  // Only a pooler in session mode passes a notification on to an idle client.
  const channel = `ambit_${randomBytes(8).toString('hex')}`;
  await client.query(`LISTEN ${channel}`);
  const heard = once(client, 'notification');
  const other = await connect(url);
  await other.query(`NOTIFY ${channel}`).finally(() => other.end());
  return settlesWithin(NOTIFY_MS, heard);
}

/** Refuses a pooler in transaction mode, through which LISTEN and session locks fail without a word. */
export async function demandSession(url: string, advice: string): Promise<void> {
  const client = await connect(url);
  if (await keepsSession(client, url).finally(() => client.end())) return;
  throw new StartupError(`The database is behind a pooler in transaction mode. ${advice}`);
}
