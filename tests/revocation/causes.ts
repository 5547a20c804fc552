import { ok, type Cluster, type Member } from '../harness/index.ts';

export interface Cause {
  name: string;
  /** The code that the Runs fail with. */
  code: string;
  /** The status and code that the caller's long polls end with. None while it may still read. */
  refusal?: [number, string];
  /** How far the change reaches beyond the member. */
  reaches?: 'workspace' | 'tenant';
  byRequest(cluster: Cluster, member: Member): Promise<unknown>;
  /** The same change, with no process told of it. */
  bySql(cluster: Cluster, member: Member): Promise<unknown>;
}

function disabling(table: string, id: 'principalId' | 'workspaceId' | 'tenantId') {
  return {
    byRequest: ({ admin }, member) => ok(admin.patch(`/v1/${table}/${member[id]}`, { status: 'disabled' })),
    bySql: ({ database }, member) =>
      database.sql(`UPDATE ${table} SET status = 'disabled' WHERE id = $1`, [member[id]]),
  } satisfies Partial<Cause>;
}

export function membership({ workspaceId, principalId }: Member): string {
  return `/v1/workspaces/${workspaceId}/members/${principalId}`;
}

export const CAUSES: Cause[] = [
  {
    name: 'disabling the Principal',
    code: 'principal_disabled',
    refusal: [401, 'principal_disabled'],
    ...disabling('principals', 'principalId'),
  },
  {
    name: 'disabling the Workspace',
    code: 'workspace_disabled',
    refusal: [403, 'workspace_disabled'],
    reaches: 'workspace',
    ...disabling('workspaces', 'workspaceId'),
  },
  {
    name: 'disabling the Tenant',
    code: 'tenant_disabled',
    refusal: [403, 'tenant_disabled'],
    reaches: 'tenant',
    ...disabling('tenants', 'tenantId'),
  },
  {
    name: 'removing the membership',
    code: 'permission_revoked',
    refusal: [403, 'permission_denied'],
    byRequest: ({ admin }, member) => ok(admin.delete(membership(member))),
    bySql: ({ database }, { principalId }) =>
      database.sql('DELETE FROM memberships WHERE principal_id = $1', [principalId]),
  },
  {
    name: 'losing runs/execute',
    code: 'permission_revoked',
    byRequest: ({ admin }, member) => ok(admin.put(membership(member), { role: 'viewer' })),
    bySql: ({ database }, { principalId }) =>
      database.sql(`UPDATE memberships SET role = 'viewer' WHERE principal_id = $1`, [principalId]),
  },
  {
    name: 'revoking the API key',
    code: 'credential_revoked',
    refusal: [401, 'credential_revoked'],
    byRequest: ({ admin }, { keyId }) => ok(admin.delete(`/v1/api-keys/${keyId}`)),
    bySql: ({ database }, { keyId }) =>
      database.sql('UPDATE api_keys SET revoked_at = now() WHERE id = $1', [keyId]),
  },
];
