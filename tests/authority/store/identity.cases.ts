import type { Place } from '../place.ts';
import { administering, PAGE, type StoreCases } from './case.ts';

const readMembers = administering.bind(null, 'workspace', 'members/read');
const manageMembers = administering.bind(null, 'workspace', 'members/manage');
const manageRoles = administering.bind(null, 'workspace', 'roles/manage');
const ownKeys = administering.bind(null, 'workspace', 'keys/own');
const manageTenant = administering.bind(null, 'tenant', 'tenant/manage');
const ownTenant = administering.bind(null, 'tenant', 'tenant/own');
const manageInstance = administering.bind(null, 'instance', 'instance/manage');

/** The rules above the store raise no objection, so any refusal is the store's own. */
const agree = () => {};
const renamed = { name: 'Renamed' };
const seat = (at: Place) => ({ workspaceId: at.workspaceId, principalId: at.colleagueId });
const role = (at: Place) => ({ workspaceId: at.workspaceId, name: at.role });

export const cases: StoreCases = {
  'tenants.create': manageInstance((store, scope) => store.tenants.create(scope, { name: 'New' })),
  'tenants.get': manageTenant((store, scope, at) => store.tenants.get(scope, at.tenantId)),
  'tenants.list': manageTenant((store, scope) => store.tenants.list(scope, PAGE)),
  'tenants.update': ownTenant((store, scope, at) => store.tenants.update(scope, at.tenantId, renamed, agree)),
  'tenants.delete': manageInstance((store, scope, at) => store.tenants.delete(scope, at.spareTenantId)),

  'workspaces.create': manageTenant((store, scope, { tenantId }) =>
    store.workspaces.create(scope, { tenantId, name: 'New' }),
  ),
  'workspaces.get': readMembers((store, scope, at) => store.workspaces.get(scope, at.workspaceId)),
  'workspaces.list': readMembers((store, scope) => store.workspaces.list(scope, PAGE)),
  'workspaces.update': administering('workspace', 'workspace/manage', (store, scope, at) =>
    store.workspaces.update(scope, at.workspaceId, renamed, agree),
  ),
  'workspaces.delete': ownTenant((store, scope, at) =>
    store.workspaces.delete(scope, at.spareWorkspaceId, agree),
  ),

  'principals.create': manageTenant((store, scope, { tenantId }) =>
    store.principals.create(scope, { tenantId, kind: 'service', displayName: 'New' }, agree),
  ),
  'principals.get': {
    ...manageMembers((store, scope, at) => store.principals.get(scope, at.colleagueId)),
    tenantWide: true,
  },
  'principals.list': {
    ...manageMembers((store, scope) => store.principals.list(scope, PAGE)),
    tenantWide: true,
  },
  'principals.update': manageTenant((store, scope, at) =>
    store.principals.update(scope, at.colleagueId, { status: 'disabled' }, agree),
  ),
  'principals.delete': manageTenant((store, scope, at) =>
    store.principals.delete(scope, at.colleagueId, agree),
  ),

  'memberships.put': manageMembers((store, scope, at) =>
    store.memberships.put(scope, seat(at), 'admin', agree),
  ),
  'memberships.get': readMembers((store, scope, at) => store.memberships.get(scope, seat(at))),
  'memberships.list': readMembers((store, scope, at) => store.memberships.list(scope, at.workspaceId, PAGE)),
  'memberships.facts': readMembers((store, scope, at) => store.memberships.facts(scope, seat(at))),
  'memberships.delete': manageMembers((store, scope, at) => store.memberships.delete(scope, seat(at), agree)),

  'roles.put': manageRoles((store, scope, at) =>
    store.roles.put(scope, role(at), { permissions: [] }, {}, agree),
  ),
  'roles.get': readMembers((store, scope, at) => store.roles.get(scope, role(at))),
  'roles.list': readMembers((store, scope, at) => store.roles.list(scope, at.workspaceId, PAGE)),
  'roles.delete': manageRoles((store, scope, at) => store.roles.delete(scope, role(at), {})),

  'apiKeys.create': ownKeys((store, scope, { workspaceId, principalId }) =>
    store.apiKeys.create(scope, { workspaceId, principalId, name: 'New' }, `hash-${principalId}`, () => null),
  ),
  'apiKeys.get': ownKeys((store, scope, at) => store.apiKeys.get(scope, at.apiKeyId)),
  'apiKeys.list': ownKeys((store, scope) => store.apiKeys.list(scope, PAGE)),
  'apiKeys.rename': ownKeys((store, scope, at) => store.apiKeys.rename(scope, at.apiKeyId, 'Renamed', agree)),
  'apiKeys.revoke': ownKeys((store, scope, at) => store.apiKeys.revoke(scope, at.apiKeyId, agree)),

  'audit.recordQueueChange': administering('instance', 'instance/manage', (store, scope) =>
    store.audit.recordQueueChange(scope, 'PUT /api/queues/runs/pause'),
  ),
  'audit.list': administering('workspace', 'audit/read', (store, scope) => store.audit.list(scope, PAGE)),
};
