-- Totals over the whole instance, for metrics. It returns no id and no content, so it needs no scope.
--
-- A held Run is `ready` if a free slot is all that it lacks, and `limited` if its Workspace or its Tenant
-- may run no more. More workers help only the first kind. A backlog is counted from `runs_live`, and of
-- each Workspace's only the first Run is looked at.
CREATE FUNCTION census() RETURNS json LANGUAGE sql STABLE SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
  WITH parked AS MATERIALIZED (
    SELECT stage, workspace_id, count(*) AS runs FROM runs
    WHERE stage = ANY ('{blocked,held,waiting}') AND finished_at IS NULL GROUP BY 1, 2
  ), contending AS (
    SELECT least(sum(least(p.runs, c.may_take)), min(c.tenant_may_take)) AS runs,
      -- Under a limit, the wait up to the last turn was the limit's doing.
      min(greatest(head.dispatched_at, (
        SELECT max(taken_at) FROM turns
        WHERE id = c.workspace AND c.may_take IS NOT NULL OR id = c.tenant AND c.tenant_may_take IS NOT NULL))) AS since
    FROM contenders() c JOIN parked p ON p.stage = 'held' AND p.workspace_id = c.workspace,
    LATERAL (
      SELECT r.dispatched_at FROM runs r WHERE r.stage = ANY ('{held}') AND r.workspace_id = c.workspace AND r.finished_at IS NULL
      ORDER BY r.stage, r.id LIMIT 1) head
    GROUP BY c.tenant
  )
  SELECT json_build_object(
    'runs', json_build_object('ready', admitted.queued + free.runs, 'limited', rest.held - free.runs,
      'blocked', rest.blocked, 'waiting', rest.waiting, 'running', admitted.running),
    'longestWaitMs', greatest(0, 1000 * date_part('epoch', now() - least(admitted.since, free.since))),
    'workers', alive.workers, 'slots', alive.slots)
  FROM (SELECT coalesce(sum(runs), 0) AS runs, min(since) AS since FROM contending) free, (
    SELECT count(*) FILTER (WHERE status = 'queued') AS queued, count(*) FILTER (WHERE status = 'running') AS running,
      min(dispatched_at) FILTER (WHERE status = 'queued') AS since
    FROM runs WHERE stage = 'admitted' AND finished_at IS NULL
  ) admitted, (
    SELECT coalesce(sum(runs) FILTER (WHERE stage = 'held'), 0) AS held,
      coalesce(sum(runs) FILTER (WHERE stage = 'blocked'), 0) AS blocked,
      coalesce(sum(runs) FILTER (WHERE stage = 'waiting'), 0) AS waiting
    FROM parked
  ) rest, (SELECT count(*) AS workers, coalesce(sum(slots), 0) AS slots FROM workers WHERE alive_until > now()) alive
$$;

REVOKE ALL ON FUNCTION census FROM PUBLIC;
GRANT EXECUTE ON FUNCTION census TO ambit_api;
