import type { KeyCeiling, Permission, TenantRole } from '@ambit/contracts';

/** Whose authority is in question. */
export interface Subject {
  principalId: string;
  workspaceId: string | null;
  apiKeyId: string | null;
}

type Status = 'active' | 'disabled';

/** All that a decision depends on, from one snapshot. What does not exist is null. */
export interface Facts {
  principalId: string;
  tenantId: string;
  kind: 'user' | 'service';
  displayName: string;
  principalStatus: Status;
  tenantRole: TenantRole | null;
  instanceAdmin: boolean;
  tenantStatus: Status;
  /** Null, too, for a Workspace of another Tenant. */
  workspaceId: string | null;
  workspaceStatus: Status | null;
  /** The membership's role, and its permissions when it is a custom one. */
  role: string | null;
  rolePermissions: Permission[] | null;
  apiKeyId: string | null;
  keyRevoked: boolean;
  keyExpiresAt: string | null;
  keyPermissions: Permission[] | null;
  keyCeiling: KeyCeiling | null;
}

export interface Denial extends Subject {
  /** The permission that was needed. */
  action: string;
  route: string;
  reason: string;
}

/** What `load_facts` answers. */
export type FactsRow = Facts | { principalId: null };

export function existing(row: FactsRow): Facts | undefined {
  return row.principalId === null ? undefined : row;
}
