import { z } from 'zod';
import { Id, Instant, Label, line } from './fields.ts';
import { pageQuery } from './paging.ts';
import { Permission, TenantRole } from './permissions.ts';

export const Status = z.enum(['active', 'disabled']);
export type Status = z.infer<typeof Status>;

export const NewTenant = z.strictObject({ name: Label });
export type NewTenant = z.infer<typeof NewTenant>;

const RunCount = z.int().min(1).max(1_000_000_000);

export const TenantLimits = z.strictObject({
  concurrentRuns: RunCount.nullable().describe('Runs that execute at once. Null means no limit.'),
  queuedRuns: RunCount.nullable().describe('Queued Runs beyond which more are refused. Null means no limit.'),
  tokensPerDay: z.int().min(0).nullable().describe('Model tokens per UTC day. Null means no limit.'),
});
export type TenantLimits = z.infer<typeof TenantLimits>;

export const TenantPatch = z.strictObject({
  name: Label.optional(),
  status: Status.optional(),
  limits: TenantLimits.partial()
    .optional()
    .describe('Ceilings on all its Workspaces together. Needs `instance/manage`.'),
});
export type TenantPatch = z.infer<typeof TenantPatch>;

export const TenantQuery = z.strictObject({ ...pageQuery, status: Status.optional() });
export type TenantQuery = z.infer<typeof TenantQuery>;

export const Tenant = z
  .object({ id: Id, name: Label, status: Status, limits: TenantLimits, createdAt: Instant })
  .meta({ id: 'Tenant' });
export type Tenant = z.infer<typeof Tenant>;

export const NewWorkspace = z.strictObject({ tenantId: Id, name: Label });
export type NewWorkspace = z.infer<typeof NewWorkspace>;

export const WorkspaceLimits = z.strictObject({
  ...TenantLimits.shape,
  queuedRuns: RunCount.describe('Queued Runs beyond which more are refused. 100,000 at first.'),
});
export type WorkspaceLimits = z.infer<typeof WorkspaceLimits>;

const RetentionDays = z
  .int()
  .min(1)
  .max(36_500)
  .nullable()
  .describe('Runs are deleted this many days after they end. Null keeps them.');

export const WorkspacePatch = z.strictObject({
  name: Label.optional(),
  status: Status.optional(),
  retentionDays: RetentionDays.optional(),
  limits: WorkspaceLimits.partial().optional().describe('Limits that are left out stay as they are.'),
});
export type WorkspacePatch = z.infer<typeof WorkspacePatch>;

export const WorkspaceQuery = z.strictObject({ ...TenantQuery.shape, tenantId: Id.optional() });
export type WorkspaceQuery = z.infer<typeof WorkspaceQuery>;

export const Workspace = z
  .object({
    id: Id,
    tenantId: Id,
    name: Label,
    status: Status,
    limits: WorkspaceLimits,
    retentionDays: RetentionDays,
    createdAt: Instant,
  })
  .meta({ id: 'Workspace' });
export type Workspace = z.infer<typeof Workspace>;

export const PrincipalKind = z.enum(['user', 'service']);
export type PrincipalKind = z.infer<typeof PrincipalKind>;

// The pair is one index entry, which PostgreSQL limits to about 2,700 bytes.
export const ExternalIdentity = z.strictObject({
  issuer: line(400).describe('The `iss` claim, exactly.'),
  subject: line(255).describe('The `sub` claim, exactly.'),
});
export type ExternalIdentity = z.infer<typeof ExternalIdentity>;

const principalPowers = {
  identity: ExternalIdentity.nullable().optional(),
  tenantRole: TenantRole.nullable().optional(),
  instanceAdmin: z.boolean().optional(),
};

export const NewPrincipal = z.strictObject({
  tenantId: Id,
  kind: PrincipalKind,
  displayName: Label,
  ...principalPowers,
});
export type NewPrincipal = z.infer<typeof NewPrincipal>;

export const PrincipalPatch = z.strictObject({
  displayName: Label.optional(),
  status: Status.optional(),
  ...principalPowers,
});
export type PrincipalPatch = z.infer<typeof PrincipalPatch>;

export const PrincipalQuery = z.strictObject({ ...WorkspaceQuery.shape, kind: PrincipalKind.optional() });
export type PrincipalQuery = z.infer<typeof PrincipalQuery>;

export const Principal = z
  .object({
    id: Id,
    tenantId: Id,
    kind: PrincipalKind,
    displayName: Label,
    status: Status,
    tenantRole: TenantRole.nullable(),
    instanceAdmin: z.boolean(),
    identity: ExternalIdentity.nullable().optional().describe('Shown to holders of `tenant/manage`.'),
    createdAt: Instant,
  })
  .meta({ id: 'Principal' });
export type Principal = z.infer<typeof Principal>;

export const Me = z
  .object({
    principal: Principal.pick({
      id: true,
      kind: true,
      displayName: true,
      tenantRole: true,
      instanceAdmin: true,
    }),
    tenant: z.object({ id: Id }),
    workspace: z.object({ id: Id, role: z.string().nullable() }).nullable(),
    apiKey: z.object({ id: Id, expiresAt: Instant.nullable() }).nullable(),
    permissions: z.array(Permission).describe('What this credential may do now.'),
  })
  .meta({ id: 'Me' });
export type Me = z.infer<typeof Me>;
