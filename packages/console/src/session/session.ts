import {
  isRefusal,
  type AmbitClient,
  type Me,
  type Membership,
  type Permission,
  type WorkspaceChoice,
} from '@ambit/client';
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

/** Its id stands in for a name that the caller may not read. */
function named(id: string): Promise<WorkspaceChoice> {
  return clientFor(id)
    .workspaces.get(id)
    .catch(() => ({ id, name: id }));
}

async function memberships(): Promise<WorkspaceChoice[]> {
  try {
    const { workspace } = await clientFor(undefined).me();
    return workspace ? [await named(workspace.id)] : [];
  } catch (error) {
    if (!isRefusal(error, 'workspace_required')) throw error;
    return error.problem?.workspaces ?? [];
  }
}

/** Every Workspace that the credentials open. */
export async function findWorkspaces(): Promise<WorkspaceChoice[]> {
  const { issuer, keys = {} } = credentials();
  if (issuer === undefined) return Promise.all(Object.keys(keys).map(named));
  const own = await memberships();
  const placed = clientFor(own[0]?.id);
  const { principal, tenant } = await placed.me();
  return principal.tenantRole === null
    ? own
    : Array.fromAsync(placed.workspaces.list({ tenantId: tenant.id, status: 'active' }));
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

/** Empty for a caller who may not read them. */
export function useMembers(staleMs = 0): Membership[] {
  const { client, workspaceId, can } = useSession();
  const { data = [] } = useQuery({
    queryKey: ['members'],
    queryFn: () => Array.fromAsync(client.members(workspaceId).list({ limit: 100 })),
    enabled: can('members/read'),
    staleTime: staleMs,
  });
  return data;
}

/** Each member's name by id. */
export function useMemberNames(): Map<string, string> {
  const { me } = useSession();
  return new Map(useMembers(60_000).map((one) => [one.principalId, one.displayName])).set(
    me.principal.id,
    me.principal.displayName,
  );
}
