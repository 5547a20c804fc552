import { AmbitClient } from '@ambit/client';
import { findCredentials } from './credentials.ts';
import { CommandError, EXIT } from './failure.ts';

export interface ClientFlags {
  dataDir: string;
  workspace?: string;
  json?: boolean;
}

export function connect({ dataDir, workspace }: ClientFlags): AmbitClient {
  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) =>
    process.exit(error.code === 'EPIPE' ? 0 : EXIT.failed),
  );
  return new AmbitClient({ ...findCredentials(process.env, dataDir), workspace });
}

/** The caller's Principal, and the Workspace that it acts in. */
export async function place(
  client: AmbitClient,
): Promise<{ principalId: string; workspaceId: string; tenantId: string }> {
  const { principal, workspace, tenant } = await client.me();
  if (workspace === null) throw new CommandError('Select a Workspace with --workspace.');
  return { principalId: principal.id, workspaceId: workspace.id, tenantId: tenant.id };
}
