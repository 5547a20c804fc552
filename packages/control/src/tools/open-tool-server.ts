import type { SealedToolServer } from '@ambit/store';
import { openSecret } from '../agents/open-provider.ts';
import type { SecretOpener } from '../agents/sealing.ts';
import type { Delegation, DelegationSigner } from './delegation.ts';

/** The private keys, which only workers hold. */
export interface WorkerKeys {
  opener: SecretOpener;
  signer: DelegationSigner;
}

export interface OpenToolServer {
  url: string;
  credential?: () => Promise<string>;
}

/** Finds a tool server among those that a Revision names, and readies its credential. */
export async function openToolServer(
  { opener, signer }: WorkerKeys,
  delegation: Delegation,
  servers: readonly SealedToolServer[],
  name: string,
): Promise<OpenToolServer | { reason: string; message: string }> {
  const server = servers.find((candidate) => candidate.name === name);
  if (!server) return { reason: 'ToolServerMissing', message: `The tool server "${name}" does not exist.` };
  const { url, auth } = server.spec;
  if (!auth) return { url };
  if ('delegated' in auth) return { url, credential: signer.tokens(url, delegation) };

  const opened = await openSecret(
    opener,
    { workspaceId: delegation.workspaceId, name: auth.secret },
    server.sealed,
  );
  return 'reason' in opened ? opened : { url, credential: () => Promise.resolve(opened.secret) };
}
