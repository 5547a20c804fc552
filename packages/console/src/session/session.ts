import { isRefusal, type AmbitClient, type Me, type Permission } from '@ambit/client';
import { useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { clientFor, credentials, remember } from './credentials.ts';

export interface Session {
  client: AmbitClient;
  me: Me;
  workspaceId: string;
  /** Only decides what to show. The API decides what happens. */
  can: (permission: Permission) => boolean;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return use(SessionContext)!;
}

/** Every Workspace that the credentials open, with its name where the caller may read that. */
export async function findWorkspaces(): Promise<{ id: string; name: string }[]> {
  const { issuer, keys = {} } = credentials();
  let ids = Object.keys(keys);
  if (issuer !== undefined) {
    const unplaced = clientFor(undefined);
    const own = await unplaced.me().then(
      (me) => ({ ids: me.workspace ? [me.workspace.id] : [], me }),
      async (error: unknown) => {
        if (!isRefusal(error, 'workspace_required')) throw error;
        // The API has no other list of one's own memberships.
        const named = error.message.match(/[\da-f-]{36}/g) ?? [];
        return { ids: named, me: await clientFor(named[0]).me() };
      },
    );
    ids = own.ids;
    if (own.me.principal.tenantRole !== null)
      return Array.fromAsync(
        clientFor(ids[0]).workspaces.list({ tenantId: own.me.tenant.id, status: 'active' }),
      );
  }
  return Promise.all(
    ids.map((id) =>
      clientFor(id)
        .workspaces.get(id)
        .catch(() => ({ id, name: id })),
    ),
  );
}

let client: AmbitClient | undefined;

/** The client stays the same for the life of the page, so that streams outlast a refresh of `me`. */
export async function openSession(): Promise<Session> {
  const workspaceId = credentials().workspaceId ?? (await findWorkspaces())[0]?.id;
  if (workspaceId === undefined)
    throw new Error('You belong to no Workspace. Ask an administrator to add you to one.');
  remember({ workspaceId });
  client ??= clientFor(workspaceId);
  const me = await client.me();
  return { client, me, workspaceId, can: (permission) => me.permissions.includes(permission) };
}

/** Each member's name by id. Empty for a caller who may not read them. */
export function useMemberNames(): Map<string, string> {
  const { client, workspaceId, can, me } = useSession();
  const { data = [] } = useQuery({
    queryKey: ['member-names'],
    queryFn: () => Array.fromAsync(client.members(workspaceId).list({ limit: 100 })),
    enabled: can('members/read'),
    staleTime: 60_000,
  });
  return new Map(data.map((one) => [one.principalId, one.displayName])).set(
    me.principal.id,
    me.principal.displayName,
  );
}
