import { AccessQuestion, Explanation, Me } from '@ambit/contracts';
import { effectivePermissions, explain, heldInWorkspace } from '@ambit/control';
import { administrationRoute, callerRoute, type Route } from '../http/route.ts';
import { admit } from './admit.ts';

export const accessRoutes: Route[] = [
  callerRoute({
    id: 'getMe',
    method: 'get',
    path: '/v1/me',
    tag: 'Access',
    summary: 'Who you are, and what this credential may do',
    answer: { statuses: [200], schema: Me },
    async handle({ caller }) {
      const { principalId, kind, displayName, tenantRole, instanceAdmin, workspaceId, apiKeyId } = caller;
      const permissions = effectivePermissions(caller);
      const held = heldInWorkspace(caller);
      // Whoever is left with nothing by a disabled Tenant or Workspace is told so, as on any other route.
      if (
        !held.granted &&
        permissions.length === 0 &&
        (workspaceId !== null || held.reason === 'tenant_disabled')
      )
        admit(caller, held);
      return {
        body: {
          principal: { id: principalId, kind, displayName, tenantRole, instanceAdmin },
          tenant: { id: caller.tenantId },
          workspace: workspaceId === null ? null : { id: workspaceId, role: caller.role },
          apiKey:
            apiKeyId === null
              ? null
              : {
                  id: apiKeyId,
                  expiresAt: caller.keyExpiresAt && new Date(caller.keyExpiresAt).toISOString(),
                },
          permissions,
        },
      };
    },
  }),
  administrationRoute('members/read', {
    id: 'explainAccess',
    method: 'get',
    path: '/v1/access/explain',
    tag: 'Access',
    summary: 'May this Principal do this here, and why',
    query: AccessQuestion,
    answer: { statuses: [200], schema: Explanation },
    handle: async ({ control, scope, query }) => ({
      body: explain(await control.store.memberships.facts(scope, query), query.permission, Date.now()),
    }),
  }),
];
