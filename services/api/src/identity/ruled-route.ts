import { Problem } from '@ambit/contracts';
import { Overreach } from '@ambit/control';
import { administrationRoute } from '../http/route.ts';

/** An administration route whose handler may refuse too. That is audited like a refusal at the door. */
export const ruledRoute: typeof administrationRoute = (permission, definition) =>
  administrationRoute(permission, {
    ...definition,
    async handle(call) {
      try {
        return await definition.handle(call);
      } catch (error) {
        if (error instanceof Problem && error.code === 'permission_denied') {
          const { principalId, workspaceId, apiKeyId } = call.caller;
          await call.control.store.lookups.recordDenial({
            principalId,
            workspaceId,
            apiKeyId,
            action: permission,
            route: `${definition.method.toUpperCase()} ${definition.path}`,
            reason: error instanceof Overreach ? error.reason : error.code,
          });
        }
        throw error;
      }
    },
  });
