import type { Route } from '../http/route.ts';
import { accessRoutes } from './access-routes.ts';
import { keyRoutes } from './key-routes.ts';
import { memberRoutes } from './member-routes.ts';
import { principalRoutes } from './principal-routes.ts';
import { roleRoutes } from './role-routes.ts';
import { tenantRoutes } from './tenant-routes.ts';
import { workspaceRoutes } from './workspace-routes.ts';

export const identityRoutes: Route[] = [
  ...accessRoutes,
  ...tenantRoutes,
  ...workspaceRoutes,
  ...principalRoutes,
  ...memberRoutes,
  ...roleRoutes,
  ...keyRoutes,
];
