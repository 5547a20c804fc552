import { agentRoutes } from './agents/routes.ts';
import { auditRoutes } from './audit/routes.ts';
import type { Route } from './http/route.ts';
import { identityRoutes } from './identity/routes.ts';
import { mcpRoute } from './mcp/routes.ts';
import { openAiRoutes } from './openai/routes.ts';
import { runRoutes } from './runs/routes.ts';
import { scheduleRoutes } from './schedules/routes.ts';
import { toolRoutes } from './tools/routes.ts';
import { threadRoutes } from './threads/routes.ts';
import { usageRoutes } from './usage/routes.ts';
import { webhookRoutes } from './webhooks/routes.ts';

/** Express tries routes in order, so the busiest come first. */
export const ROUTES: readonly Route[] = [
  ...runRoutes,
  ...openAiRoutes,
  mcpRoute,
  ...threadRoutes,
  ...usageRoutes,
  ...agentRoutes,
  ...toolRoutes,
  ...scheduleRoutes,
  ...webhookRoutes,
  ...identityRoutes,
  ...auditRoutes,
];
