import { z } from 'zod';
import { Instant } from './fields.ts';

export const DeploymentState = z.enum(['running', 'stopped']);
export type DeploymentState = z.infer<typeof DeploymentState>;

export const DeploymentPhase = z.enum(['pending', 'ready', 'degraded', 'failed', 'stopped']);
export type DeploymentPhase = z.infer<typeof DeploymentPhase>;

const WantedRevision = z.union([z.int32().positive(), z.literal('latest')], {
  error: 'must be a Revision number or "latest"',
});

export const DeploymentPatch = z.strictObject({
  state: DeploymentState.optional(),
  revision: WantedRevision.optional(),
});
export type DeploymentPatch = z.infer<typeof DeploymentPatch>;

export const Condition = z.object({
  type: z.string(),
  status: z.boolean(),
  reason: z.string(),
  message: z.string(),
  since: Instant,
});
export type Condition = z.infer<typeof Condition>;

export const Deployment = z
  .object({
    agent: z.string(),
    state: DeploymentState,
    revision: WantedRevision,
    generation: z.int(),
    status: z.object({
      phase: DeploymentPhase,
      observedGeneration: z.int(),
      stale: z
        .boolean()
        .describe('The Deployment, or something that it needs, has changed since it was checked.'),
      activeRevision: z.int().nullable(),
      conditions: z.array(Condition),
    }),
  })
  .meta({ id: 'Deployment' });
export type Deployment = z.infer<typeof Deployment>;
