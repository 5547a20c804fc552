import { StartupError } from '@ambit/host';
import pg from 'pg';

const CONNECT_TIMEOUT_MS = 10_000;

export async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A lost connection also fails the query in flight, which is where it is reported.
  client.on('error', () => {});
  try {
    await client.connect();
    return client;
  } catch (cause) {
    await client.end();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new StartupError(
      `Cannot connect to PostgreSQL at ${client.host}:${client.port} (DATABASE_URL): ${message || code}.`,
      { cause },
    );
  }
}
