import { z } from 'zod';
import { Id, Instant, Label, Name, namedResource } from './fields.ts';
import { PrincipalKind, Status } from './identity.ts';
import { DenialReason, Permission, WorkspacePermission } from './permissions.ts';

export const MembershipBody = z.strictObject({
  role: Name.describe('`viewer`, `member`, `admin`, `owner`, or a custom role of the Workspace.'),
});

export const Membership = z
  .object({
    workspaceId: Id,
    principalId: Id,
    role: Name,
    mapped: z.boolean().describe("Whether it follows the groups in the Principal's tokens."),
    displayName: Label,
    kind: PrincipalKind,
    status: Status.describe("The Principal's status."),
    createdAt: Instant,
  })
  .meta({ id: 'Membership' });
export type Membership = z.infer<typeof Membership>;

export const RoleSpec = z.strictObject({ permissions: z.array(WorkspacePermission).max(100) });
export type RoleSpec = z.infer<typeof RoleSpec>;

export const Role = z.object({ ...namedResource, ...RoleSpec.shape }).meta({ id: 'Role' });
export type Role = z.infer<typeof Role>;

export const AccessQuestion = z.strictObject({
  principalId: Id,
  workspaceId: Id,
  permission: Permission,
  apiKeyId: Id.optional().describe('Asks about the Principal when it uses this key.'),
});
export type AccessQuestion = z.infer<typeof AccessQuestion>;

export const Explanation = z
  .object({
    allowed: z.boolean(),
    reason: DenialReason.nullable(),
    decidedBy: z.enum([
      'instance_admin',
      'tenant_role',
      'workspace_role',
      'no_role',
      'key_permissions',
      'key_status',
      'principal_status',
      'workspace_status',
      'tenant_status',
    ]),
    role: z.string().nullable().describe('The role that decides, if one does.'),
    detail: z.string(),
  })
  .meta({ id: 'Explanation' });
export type Explanation = z.infer<typeof Explanation>;
