// Large databases, written in SQL. The benchmarks use this too.

export type Sql = (text: string, params?: unknown[]) => Promise<any[]>;

/** The id of a Run that was created at `ms`. */
const runId = (ms: string) =>
  `(lpad(to_hex(${ms}), 12, '0') || '7' || right(replace(gen_random_uuid()::text, '-', ''), 19))::uuid`;

/** Workspaces in Tenants of ten, each with a member, a key, a Provider and Agents whose Deployments are ready. */
export async function seedWorkspaces(
  sql: Sql,
  { workspaces, agents, provider }: { workspaces: number; agents: number; provider: object },
): Promise<string[]> {
  const model = { provider: 'seeded', name: 'mock' };
  // A statement of its own, since what follows refers to rows that a trigger adds at its end.
  const rows = await sql(
    `WITH w AS (SELECT gen_random_uuid() AS id, md5('tenant' || n / 10)::uuid AS tenant_id FROM generate_series(0, $1 - 1) n),
    _t AS (INSERT INTO tenants (id, name) SELECT DISTINCT tenant_id, 'Seeded' FROM w)
    INSERT INTO workspaces (id, tenant_id, name) SELECT id, tenant_id, 'Seeded' FROM w RETURNING id`,
    [workspaces],
  );
  const ids = rows.map((row) => row.id);
  await sql(
    `WITH w AS (
      SELECT id, tenant_id, gen_random_uuid() AS member FROM workspaces WHERE id = ANY ($1)
    ), a AS (
      SELECT w.*, 'agent-' || n AS name, gen_random_uuid() AS agent_id FROM w, generate_series(1, $2) n
    ), _p AS (INSERT INTO principals (id, tenant_id, kind, display_name, issuer, subject)
      SELECT member, tenant_id, 'service', 'Seeded', 'issuer', member FROM w
    ), _m AS (INSERT INTO memberships (tenant_id, workspace_id, principal_id, role) SELECT tenant_id, id, member, 'member' FROM w
    ), _k AS (INSERT INTO api_keys (id, tenant_id, workspace_id, principal_id, name, hash)
      SELECT member, tenant_id, id, member, 'Seeded', member FROM w
    ), _o AS (INSERT INTO providers (workspace_id, name, spec, version) SELECT id, 'seeded', $3, 1 FROM w
    ), _r AS (INSERT INTO revisions (tenant_id, workspace_id, agent_id, number, spec, needs, providers, created_by)
      SELECT tenant_id, id, agent_id, 1, $4, $5, '{seeded}', member FROM a
    ), _a AS (INSERT INTO agents (workspace_id, name, id, version) SELECT id, name, agent_id, 1 FROM a
    ), _d AS (INSERT INTO deployments (workspace_id, agent, agent_id, phase, observed_generation, active_revision, check_at)
      SELECT id, name, agent_id, 'ready', 1, 1, now() + interval '1 day' FROM a
    ) SELECT`,
    [ids, agents, provider, { instructions: 'Be brief.', model }, { model }],
  );
  return ids;
}

export interface SeededRuns {
  /** The Runs are dealt out to these in turn. Each is of its Workspace's first Agent and key. */
  workspaceIds: string[];
  runs: number;
  status: 'succeeded' | 'failed' | 'queued';
  /** They are a millisecond apart, and the last was created this long ago. */
  agoMs: number;
}

/** Queued Runs are held, as they would be behind busy workers. */
export async function seedRuns(sql: Sql, { workspaceIds, runs, status, agoMs }: SeededRuns): Promise<void> {
  const ms = '$4::bigint + n';
  await sql(
    `WITH source AS MATERIALIZED (
      SELECT w.place - 1 AS place, k.*, a.name AS agent, a.id AS agent_id
      FROM unnest($1::uuid[]) WITH ORDINALITY w (id, place),
        LATERAL (SELECT * FROM api_keys WHERE workspace_id = w.id ORDER BY id LIMIT 1) k,
        LATERAL (SELECT * FROM agents WHERE workspace_id = w.id ORDER BY name LIMIT 1) a
    )
    INSERT INTO runs (id, tenant_id, workspace_id, principal_id, api_key_id, initiator, agent, agent_id, revision,
      input, chars, timeout_seconds, created_at, status, stage, output, error, finished_at)
    SELECT ${runId(ms)}, tenant_id, workspace_id, principal_id, s.id, 'Seeded', agent, agent_id, 1,
      '"seeded"', 6, 900, to_timestamp((${ms}) / 1000.0), $3, CASE $3 WHEN 'queued' THEN 'held' ELSE 'admitted' END,
      CASE $3 WHEN 'succeeded' THEN '{"text":"Done.","finishReason":"stop"}' END,
      CASE $3 WHEN 'failed' THEN '{"code":"internal","message":"Seeded."}' END,
      CASE WHEN $3 <> 'queued' THEN to_timestamp((${ms}) / 1000.0) END
    FROM generate_series(1, $2) n JOIN source s ON s.place = n % cardinality($1::uuid[])`,
    [workspaceIds, runs, status, Date.now() - agoMs - runs],
  );
}
