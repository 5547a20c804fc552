import type { Place } from '../place.ts';
import { ADMINS, needs, OWNERS, TENANT_ADMINS, VIEWERS, type RouteCases } from './case.ts';

const readMembers = needs('members/read', [...VIEWERS, 'instanceAdmin']);
const manageMembers = needs('members/manage', [...ADMINS, 'instanceAdmin']);
const manageRoles = needs('roles/manage', [...OWNERS, 'instanceAdmin']);
const manageWorkspace = needs('workspace/manage', [...OWNERS, 'instanceAdmin']);
const ownKeys = needs('keys/own', [...VIEWERS, 'instanceAdmin']);
const manageKeys = needs('keys/manage', [...ADMINS, 'instanceAdmin']);
const readAudit = needs('audit/read', [...ADMINS, 'instanceAdmin']);
const manageTenant = needs('tenant/manage', [...TENANT_ADMINS, 'instanceAdmin']);
const ownTenant = needs('tenant/own', ['tenantOwner', 'instanceAdmin']);
const manageInstance = needs('instance/manage', ['instanceAdmin']);

const renamed = { name: 'Renamed' };
const workspace = (at: Place) => `/v1/workspaces/${at.workspaceId}`;
const member = (at: Place) => `${workspace(at)}/members/${at.colleagueId}`;
const role = (at: Place) => `${workspace(at)}/roles/${at.role}`;

export const cases: RouteCases = {
  getMe: needs(null, [...VIEWERS, 'instanceAdmin'])((as) => as.get('/v1/me')),
  explainAccess: readMembers((as, { workspaceId, colleagueId }) =>
    as.get('/v1/access/explain').query({ workspaceId, principalId: colleagueId, permission: 'runs/read' }),
  ),

  listTenants: manageTenant((as) => as.get('/v1/tenants')),
  createTenant: manageInstance((as) => as.post('/v1/tenants', { name: 'New' })),
  getTenant: manageTenant((as, at) => as.get(`/v1/tenants/${at.tenantId}`)),
  updateTenant: [
    ownTenant((as, at) => as.patch(`/v1/tenants/${at.tenantId}`, renamed)),
    manageInstance((as, at) => as.patch(`/v1/tenants/${at.tenantId}`, { status: 'disabled' })),
  ],
  deleteTenant: manageInstance((as, at) => as.delete(`/v1/tenants/${at.spareTenantId}`)),

  listWorkspaces: readMembers((as) => as.get('/v1/workspaces')),
  createWorkspace: manageTenant((as, { tenantId }) => as.post('/v1/workspaces', { tenantId, name: 'New' })),
  getWorkspace: readMembers((as, at) => as.get(workspace(at))),
  updateWorkspace: manageWorkspace((as, at) => as.patch(workspace(at), renamed)),
  deleteWorkspace: ownTenant((as, at) => as.delete(`/v1/workspaces/${at.spareWorkspaceId}`)),

  listPrincipals: { ...manageMembers((as) => as.get('/v1/principals')), tenantWide: true },
  getPrincipal: {
    ...manageMembers((as, at) => as.get(`/v1/principals/${at.colleagueId}`)),
    tenantWide: true,
  },
  createPrincipal: manageTenant((as, { tenantId }) =>
    as.post('/v1/principals', { tenantId, kind: 'service', displayName: 'New' }),
  ),
  updatePrincipal: manageTenant((as, at) =>
    as.patch(`/v1/principals/${at.colleagueId}`, { status: 'disabled' }),
  ),
  deletePrincipal: manageTenant((as, at) => as.delete(`/v1/principals/${at.colleagueId}`)),

  listMembers: readMembers((as, at) => as.get(`${workspace(at)}/members`)),
  getMember: readMembers((as, at) => as.get(member(at))),
  putMember: [
    manageMembers((as, at) => as.put(member(at), { role: 'admin' })),
    manageWorkspace((as, at) => as.put(member(at), { role: 'owner' })),
  ],
  removeMember: manageMembers((as, at) => as.delete(member(at))),

  listRoles: readMembers((as, at) => as.get(`${workspace(at)}/roles`)),
  getRole: readMembers((as, at) => as.get(role(at))),
  putRole: manageRoles((as, at) => as.put(role(at), { permissions: ['resources/read'] })),
  deleteRole: manageRoles((as, at) => as.delete(role(at))),

  listApiKeys: ownKeys((as) => as.get('/v1/api-keys')),
  createApiKey: [
    ownKeys((as, { workspaceId, principalId }) =>
      as.post('/v1/api-keys', { workspaceId, principalId, name: 'New' }),
    ),
    manageKeys((as, { workspaceId, colleagueId }) =>
      as.post('/v1/api-keys', { workspaceId, principalId: colleagueId, name: 'New' }),
    ),
  ],
  getApiKey: [
    ownKeys((as, at) => as.get(`/v1/api-keys/${at.apiKeyId}`)),
    manageKeys((as, at) => as.get(`/v1/api-keys/${at.colleagueKeyId}`)),
  ],
  renameApiKey: [
    ownKeys((as, at) => as.patch(`/v1/api-keys/${at.apiKeyId}`, renamed)),
    manageKeys((as, at) => as.patch(`/v1/api-keys/${at.colleagueKeyId}`, renamed)),
  ],
  revokeApiKey: [
    ownKeys((as, at) => as.delete(`/v1/api-keys/${at.apiKeyId}`)),
    manageKeys((as, at) => as.delete(`/v1/api-keys/${at.colleagueKeyId}`)),
  ],

  listAuditEvents: readAudit((as) => as.get('/v1/audit-events')),
  exportAuditEvents: readAudit((as) => as.get('/v1/audit-events/export')),
};
