import type { DenialReason } from '@ambit/contracts';
import type supertest from 'supertest';
import type { Caller } from '../harness/index.ts';
import type { Place } from './place.ts';

/** One way for a member to lose `runs/execute`. */
export interface Withdrawal {
  name: string;
  code: DenialReason;
  request: (admin: Caller, at: Place) => supertest.Test;
  /** Gives the authority back. A revoked key has no way back. */
  restore?: (admin: Caller, at: Place) => supertest.Test;
  /** The same change behind the API's back, so that nothing is announced. */
  sql: (at: Place) => string;
  undoSql: (at: Place) => string;
}

function disabling(noun: string, code: DenialReason, table: string, id: keyof Place): Withdrawal {
  const set = (status: string) => (at: Place) =>
    `UPDATE ${table} SET status = '${status}' WHERE id = '${at[id]}'`;
  return {
    name: `the ${noun} is disabled`,
    code,
    request: (admin, at) => admin.patch(`/v1/${table}/${at[id]}`, { status: 'disabled' }),
    restore: (admin, at) => admin.patch(`/v1/${table}/${at[id]}`, { status: 'active' }),
    sql: set('disabled'),
    undoSql: set('active'),
  };
}

const membership = (at: Place) => `/v1/workspaces/${at.workspaceId}/members/${at.principalId}`;
const makeMember = (admin: Caller, at: Place) => admin.put(membership(at), { role: 'member' });
const setRole = (role: string) => (at: Place) =>
  `UPDATE memberships SET role = '${role}' WHERE principal_id = '${at.principalId}'`;

export const WITHDRAWALS: Withdrawal[] = [
  disabling('Principal', 'principal_disabled', 'principals', 'principalId'),
  disabling('Workspace', 'workspace_disabled', 'workspaces', 'workspaceId'),
  disabling('Tenant', 'tenant_disabled', 'tenants', 'tenantId'),
  {
    name: 'the membership is removed',
    code: 'permission_revoked',
    request: (admin, at) => admin.delete(membership(at)),
    restore: makeMember,
    sql: (at) => `DELETE FROM memberships WHERE principal_id = '${at.principalId}'`,
    undoSql: (at) => `INSERT INTO memberships (tenant_id, workspace_id, principal_id, role)
      VALUES ('${at.tenantId}', '${at.workspaceId}', '${at.principalId}', 'member')`,
  },
  {
    name: 'the role is lowered',
    code: 'permission_revoked',
    request: (admin, at) => admin.put(membership(at), { role: 'viewer' }),
    restore: makeMember,
    sql: setRole('viewer'),
    undoSql: setRole('member'),
  },
  {
    name: 'the key is revoked',
    code: 'credential_revoked',
    request: (admin, at) => admin.delete(`/v1/api-keys/${at.apiKeyId}`),
    sql: (at) => `UPDATE api_keys SET revoked_at = now() WHERE id = '${at.apiKeyId}'`,
    undoSql: (at) => `UPDATE api_keys SET revoked_at = NULL WHERE id = '${at.apiKeyId}'`,
  },
];
