import type { Condition, DeploymentPhase, DeploymentState, ToolServerSpec } from '@ambit/contracts';
import { recordChanges } from '../audit/record.ts';
import type { Database } from '../database/database.ts';
import type { SystemScope } from '../scopes/scopes.ts';
import type { Needs } from './agents.ts';
import { toSealed, type SealedRow } from './endpoints.ts';
import { toSealedProvider, type SealedProvider } from './providers.ts';
import { recordSightings, type Sighting } from './sightings.ts';
import type { SealedToolServer } from './tool-servers.ts';

export interface Observation {
  phase: DeploymentPhase;
  activeRevision: number | null;
  conditions: Condition[];
  /** Failed checks in a row. */
  failures: number;
}

/** One Deployment's desired state and last observation, as read when its check was taken. */
export interface DeploymentCheck {
  tenantId: string;
  workspaceId: string;
  agent: string;
  agentId: string;
  generation: number;
  checkNumber: number;
  state: DeploymentState;
  /** The Revision that should serve, and what it depends on. */
  revision: number;
  needs: Needs;
  providers: SealedProvider[];
  toolServers: SealedToolServer[];
  /** Those of the Agents named as tools that exist. */
  toolAgents: string[];
  pins: { server: string; name: string; pinnedDigest: string; offeredDigest: string | null }[];
  previous: Observation;
}

export interface CheckResult {
  check: DeploymentCheck;
  observed: Observation;
  sightings: Sighting[];
  nextCheckMs: number;
}

type CheckRow = Omit<DeploymentCheck, 'needs' | 'providers' | 'toolServers' | 'previous'> &
  Omit<Observation, 'conditions'> & {
    needs: string;
    conditions: string;
    providers: SealedRow[] | null;
    toolServers: SealedRow[] | null;
  };

function toCheck({
  needs,
  providers,
  toolServers,
  phase,
  activeRevision,
  conditions,
  failures,
  ...rest
}: CheckRow): DeploymentCheck {
  return {
    ...rest,
    needs: JSON.parse(needs) as Needs,
    providers: (providers ?? []).map(toSealedProvider),
    toolServers: (toolServers ?? []).map(toSealed<ToolServerSpec>),
    previous: { phase, activeRevision, conditions: JSON.parse(conditions) as Condition[], failures },
  };
}

/** All that the `reconcile` purpose reaches. */
export class ReconciliationStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /**
   * Takes Deployments that are due, in every active Workspace, longest due first. Each is put off by
   * `holdMs`, so that other iterations leave it alone and a crashed one delays it no longer. Those of
   * `exceptTenants` stay due.
   */
  takeDue(
    scope: SystemScope<'reconcile'>,
    most: number,
    holdMs: number,
    exceptTenants: readonly string[] = [],
  ): Promise<DeploymentCheck[]> {
    return this.#db.inSystem(scope, 'reconcile', async (tx) => {
      const rows = await tx.$queryRaw<CheckRow[]>`
        WITH due AS MATERIALIZED (
          SELECT d.workspace_id, d.agent, w.tenant_id FROM deployments d
          JOIN workspaces w ON w.id = d.workspace_id AND w.status = 'active'
          JOIN tenants t ON t.id = w.tenant_id AND t.status = 'active'
          WHERE d.check_at <= now() AND t.id <> ALL (${exceptTenants}::uuid[])
          ORDER BY d.check_at LIMIT ${most} FOR NO KEY UPDATE OF d SKIP LOCKED
        ), taken AS (
          UPDATE deployments d SET check_number = d.check_number + 1, check_at = now() + ${holdMs}::float8 * interval '1 ms'
          FROM due WHERE (d.workspace_id, d.agent) = (due.workspace_id, due.agent)
          RETURNING d.*, due.tenant_id
        )
        SELECT d.tenant_id AS "tenantId", d.workspace_id AS "workspaceId", d.agent, d.agent_id AS "agentId",
          d.generation, d.check_number AS "checkNumber", d.state, d.phase, d.active_revision AS "activeRevision",
          d.conditions, d.failures
        FROM taken d`;
      if (rows.length === 0) return [];

      // A statement of its own: the one above may have locked a newer row than its snapshot holds,
      // and the Revision that came with that row would be invisible to it.
      const wanted = await tx.$queryRaw<
        Pick<CheckRow, 'revision' | 'needs' | 'providers' | 'toolServers' | 'toolAgents' | 'pins'>[]
      >`
        SELECT v.number AS revision, v.needs, (
          SELECT json_agg(json_build_object('name', p.name, 'spec', p.spec, 'sealed', s.sealed))
          FROM providers p LEFT JOIN secrets s ON (s.workspace_id, s.name) = (p.workspace_id, p.secret)
          WHERE p.workspace_id = v.workspace_id AND p.name = ANY (v.providers)
        ) AS providers, (
          SELECT json_agg(json_build_object('name', t.name, 'spec', t.spec, 'sealed', s.sealed))
          FROM tool_servers t LEFT JOIN secrets s ON (s.workspace_id, s.name) = (t.workspace_id, t.secret)
          WHERE t.workspace_id = v.workspace_id AND t.name = ANY (v.tool_servers)
        ) AS "toolServers", ARRAY(
          SELECT o.name FROM agents o WHERE o.workspace_id = v.workspace_id AND o.name = ANY (v.tool_agents)
        ) AS "toolAgents", (
          SELECT coalesce(json_agg(json_build_object(
            'server', p.server, 'name', p.name, 'pinnedDigest', p.pinned_digest, 'offeredDigest', p.offered_digest)), '[]')
          FROM tool_pins p WHERE (p.workspace_id, p.agent_id) = (v.workspace_id, v.agent_id)
        ) AS pins
        FROM unnest(${rows.map((row) => row.workspaceId)}::uuid[], ${rows.map((row) => row.agent)}::text[])
          WITH ORDINALITY taken (workspace_id, agent, place)
        JOIN deployments d USING (workspace_id, agent)
        JOIN agents a ON (a.workspace_id, a.name) = (d.workspace_id, d.agent)
        JOIN revisions v
          ON (v.workspace_id, v.agent_id, v.number) = (d.workspace_id, d.agent_id, coalesce(d.pinned_revision, a.version))
        ORDER BY taken.place`;
      return rows.map((row, index) => toCheck({ ...row, ...wanted[index] }));
    });
  }

  /** Writes each result unless its Deployment changed since the check was taken. Answers those that changed its status. */
  record(scope: SystemScope<'reconcile'>, results: CheckResult[]): Promise<CheckResult[]> {
    return this.#db.inSystem(scope, 'reconcile', async (tx) => {
      const items = results.map(({ check, observed, nextCheckMs }, place) => ({
        place,
        workspace_id: check.workspaceId,
        agent: check.agent,
        agent_id: check.agentId,
        generation: check.generation,
        check_number: check.checkNumber,
        phase: observed.phase,
        active_revision: observed.activeRevision,
        conditions: JSON.stringify(observed.conditions),
        failures: observed.failures,
        next_check_ms: nextCheckMs,
      }));
      const rows = await tx.$queryRaw<{ place: number }[]>`
        WITH current AS MATERIALIZED (
          SELECT item.* FROM json_to_recordset(${JSON.stringify(items)}::json) item (
            place integer, workspace_id uuid, agent text, agent_id uuid, generation integer, check_number integer,
            phase text, active_revision integer, conditions text, failures integer, next_check_ms float8)
          JOIN deployments d USING (workspace_id, agent, agent_id, generation, check_number)
          ORDER BY d.workspace_id, d.agent FOR NO KEY UPDATE OF d
        )
        UPDATE deployments d SET phase = c.phase, observed_generation = c.generation, active_revision = c.active_revision,
          conditions = c.conditions, failures = c.failures, stale = false,
          check_at = now() + c.next_check_ms * interval '1 ms'
        FROM current c WHERE (d.workspace_id, d.agent) = (c.workspace_id, c.agent)
        RETURNING c.place`;

      const written = rows.flatMap(({ place }) => results[place] ?? []);
      await recordSightings(
        tx,
        written.flatMap(({ check: { workspaceId, agentId }, sightings }) =>
          sightings.map((sighting) => ({ ...sighting, workspaceId, agentId })),
        ),
      );
      const changed = written.filter(
        ({ check: { previous }, observed }) =>
          previous.phase !== observed.phase || previous.activeRevision !== observed.activeRevision,
      );
      await recordChanges(
        tx,
        scope,
        ...changed.map(({ check, observed }) => ({
          action: 'deployment.observe',
          target: { type: 'deployment', id: check.agent },
          place: { tenantId: check.tenantId, workspaceId: check.workspaceId },
          details: { phase: observed.phase, activeRevision: observed.activeRevision },
        })),
      );
      return changed;
    });
  }
}
