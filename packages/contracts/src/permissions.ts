import { z } from 'zod';

/** What a role can hold in a Workspace. */
export const WORKSPACE_PERMISSIONS = [
  'runs/read',
  'runs/execute',
  'runs/read-all',
  'runs/cancel-all',
  'runs/delete-all',
  'runs/approve',
  'resources/read',
  'resources/write',
  'members/read',
  'members/manage',
  'keys/own',
  'keys/manage',
  'audit/read',
  'roles/manage',
  'workspace/manage',
] as const;
export const WorkspacePermission = z.enum(WORKSPACE_PERMISSIONS);
export type WorkspacePermission = z.infer<typeof WorkspacePermission>;

/** What is held above any Workspace, through a Tenant role or as an instance administrator. */
export const Permission = z.enum([
  ...WORKSPACE_PERMISSIONS,
  'tenant/manage',
  'tenant/own',
  'instance/manage',
]);
export type Permission = z.infer<typeof Permission>;

export const BuiltInRole = z.enum(['viewer', 'member', 'admin', 'owner']);
export type BuiltInRole = z.infer<typeof BuiltInRole>;

/** Either holds all that an owner does in every Workspace of the Tenant, so no role there outranks it. */
export const TenantRole = z.enum(['admin', 'owner']);
export type TenantRole = z.infer<typeof TenantRole>;

const viewer: WorkspacePermission[] = ['runs/read', 'resources/read', 'members/read', 'keys/own'];
const member: WorkspacePermission[] = [...viewer, 'runs/execute'];
const admin: WorkspacePermission[] = [
  ...member,
  'runs/read-all',
  'runs/cancel-all',
  'runs/delete-all',
  'runs/approve',
  'resources/write',
  'members/manage',
  'keys/manage',
  'audit/read',
];

export const ROLE_PERMISSIONS: Readonly<Record<BuiltInRole, readonly WorkspacePermission[]>> = {
  viewer,
  member,
  admin,
  owner: WORKSPACE_PERMISSIONS,
};

export const TENANT_ROLE_PERMISSIONS: Readonly<Record<TenantRole, readonly Permission[]>> = {
  admin: [...WORKSPACE_PERMISSIONS, 'tenant/manage'],
  owner: [...WORKSPACE_PERMISSIONS, 'tenant/manage', 'tenant/own'],
};

/** Why authority is refused. A Run that loses its authority fails with one of these codes. */
export const DenialReason = z.enum([
  'scope_missing',
  'tenant_disabled',
  'workspace_disabled',
  'principal_disabled',
  'credential_revoked',
  'permission_revoked',
]);
export type DenialReason = z.infer<typeof DenialReason>;
