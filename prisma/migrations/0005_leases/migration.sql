-- The lease, which precedes any scope and outlasts it. These run as the tables' owner and neither
-- read nor write a Run's content.

-- Answers each claim, and then the facts about its RunScope, which are read once the Run is held.
-- `= ANY` leaves the planner no way to join but by the primary key, however small `runs` was.
CREATE FUNCTION claim_runs(items json) RETURNS SETOF text LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
DECLARE places bigint[]; answers text[];
BEGIN
  WITH claimed AS (
    UPDATE runs r SET status = 'running', attempt = r.attempt + 1,
      lease_until = now() + item."leaseMs" * interval '1 ms', started_at = coalesce(r.started_at, now()),
      deadline_at = coalesce(r.deadline_at, now() + coalesce(r.seconds_left, r.timeout_seconds) * interval '1 s')
    FROM ROWS FROM (json_to_recordset(items) AS (id uuid, "leaseMs" double precision)) WITH ORDINALITY item
    WHERE r.id = ANY (ARRAY[item.id]) AND r.status = 'queued' AND r.stage = 'admitted'
      AND (r.parent_id IS NULL OR EXISTS (SELECT FROM runs p WHERE p.id = r.parent_id AND p.finished_at IS NULL OFFSET 0))
    RETURNING item.ordinality AS place, r.tenant_id AS "tenantId", r.workspace_id AS "workspaceId",
      r.principal_id AS "principalId", r.api_key_id AS "apiKeyId", r.attempt, r.lost_leases AS "lostLeases",
      coalesce(r.thread_id, r.parent_id) IS NOT NULL AS linked, r.traceparent,
      greatest(0, 1000 * date_part('epoch', now() - r.created_at)) AS "ageMs",
      greatest(0, 1000 * date_part('epoch', now() - r.dispatched_at)) AS "queuedMs",
      1000 * date_part('epoch', r.deadline_at - now()) AS "remainingMs"
  )
  SELECT array_agg(place), array_agg(row_to_json(claimed)::text) INTO places, answers FROM claimed;

  answers := ARRAY(
    SELECT '[' || claim || ',' || facts || ']'
    FROM ROWS FROM (unnest(answers), load_facts(('[' || array_to_string(answers, ',') || ']')::json)) pair (claim, facts));
  FOR place IN 1..json_array_length(items) LOOP
    RETURN NEXT answers[array_position(places, place)];
  END LOOP;
END $$;

CREATE FUNCTION renew_leases(items json) RETURNS SETOF text LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE item record;
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items) AS (id uuid, attempt integer, "leaseMs" double precision) LOOP
    UPDATE runs r SET lease_until = now() + item."leaseMs" * interval '1 ms'
    WHERE r.id = item.id AND r.attempt = item.attempt AND r.status = 'running';
    RETURN NEXT FOUND::text;
  END LOOP;
END $$;

-- Counts tokens that an attempt used and could no longer write, so that ending a Run early dodges no budget.
-- It does not look for the Run, which may have been deleted or claimed again by now.
CREATE FUNCTION charge_claims(items json) RETURNS SETOF text LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off SET jit = off AS $$
DECLARE item record;
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items)
    AS ("workspaceId" uuid, "principalId" uuid, agent text, writer integer, "inputTokens" bigint, "outputTokens" bigint)
  LOOP
    PERFORM add_usage(ARRAY[
      (h.workspace_id, NULL, item.agent, item."principalId", item.writer, item."inputTokens", item."outputTokens")::usage_days])
    FROM holdings h WHERE h.workspace_id = item."workspaceId";
    RETURN NEXT FOUND::text;
  END LOOP;
END $$;

-- Hands Runs back to the queue. Answers each one's new dispatch number.
CREATE FUNCTION release_runs(items json) RETURNS SETOF text LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off SET jit = off AS $$
DECLARE item record; result text;
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items) AS (id uuid, attempt integer, lost boolean) LOOP
    UPDATE runs r SET status = 'queued', dispatch = r.dispatch + 1, dispatched_at = now(),
      lost_leases = r.lost_leases + item.lost::integer
    WHERE r.id = item.id AND r.attempt = item.attempt AND r.status = 'running'
    RETURNING r.dispatch::text INTO result;
    RETURN NEXT result;
  END LOOP;
END $$;

-- Fails those of the Runs that are unfinished. A denial is audited in the same statement.
CREATE FUNCTION fail_runs(ids uuid[], failure text, denial text) RETURNS SETOF uuid LANGUAGE plpgsql AS $$
BEGIN
  RETURN QUERY
  WITH failed AS (
    UPDATE runs r SET status = 'failed', error = failure, finished_at = now()
    WHERE r.id = ANY (ids) AND r.status IN ('queued', 'running', 'waiting')
    RETURNING r.id, r.tenant_id, r.workspace_id, r.principal_id, r.api_key_id, r.initiator
  ), audited AS (
    INSERT INTO audit_events
      (tenant_id, workspace_id, action, outcome, actor_type, actor_id, actor_name, api_key_id, target_type, target_id, reason)
    SELECT tenant_id, workspace_id, 'runs/execute', 'denied', 'principal', principal_id, initiator, api_key_id, 'run', id, denial
    FROM failed WHERE denial IS NOT NULL
  )
  SELECT id FROM failed;
END $$;

CREATE FUNCTION fail_claims(items json) RETURNS SETOF text LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off AS $$
DECLARE item record;
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items) AS (id uuid, attempt integer, error text, denial text) LOOP
    PERFORM FROM runs r WHERE r.id = item.id AND r.attempt = item.attempt AND r.status = 'running' FOR NO KEY UPDATE;
    IF FOUND THEN
      PERFORM fail_runs(ARRAY[item.id], item.error, item.denial);
    END IF;
    RETURN NEXT FOUND::text;
  END LOOP;
END $$;

CREATE FUNCTION demand_purpose(purpose text) RETURNS void LANGUAGE plpgsql STABLE AS $$
BEGIN
  IF scope_purpose() IS DISTINCT FROM purpose THEN
    RAISE EXCEPTION 'needs a system scope for %', purpose USING ERRCODE = 'insufficient_privilege';
  END IF;
END $$;

-- The sweep: Runs whose lease ran out, and queued Runs dispatched so long ago that their job must
-- be lost. A system policy on `runs` would open their content as well, so this is a function.
CREATE FUNCTION recover_runs(lost_after_ms double precision, most integer)
RETURNS TABLE (id uuid, dispatch integer, reason text) LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off AS $$
BEGIN
  PERFORM demand_purpose('recover');
  RETURN QUERY
  WITH due AS (
    SELECT r.id, r.status = 'running' AS lost FROM runs r
    WHERE r.finished_at IS NULL AND r.stage = 'admitted' AND (r.status = 'running' AND r.lease_until < now()
      OR r.status = 'queued' AND r.dispatched_at < now() - lost_after_ms * interval '1 ms')
    LIMIT most FOR NO KEY UPDATE SKIP LOCKED
  ), requeued AS (
    UPDATE runs r SET status = 'queued', dispatch = r.dispatch + 1, dispatched_at = now(),
      lost_leases = r.lost_leases + due.lost::integer
    FROM due WHERE r.id = due.id
    RETURNING r.id, r.dispatch, r.tenant_id, r.workspace_id, CASE WHEN due.lost THEN 'lease_expired' ELSE 'job_lost' END AS why
  ), audited AS (
    INSERT INTO audit_events (tenant_id, workspace_id, action, outcome, actor_type, actor_id, target_type, target_id, reason)
    SELECT q.tenant_id, q.workspace_id, 'run.recover', 'succeeded', 'system', 'recover', 'run', q.id, q.why
    FROM requeued q
  )
  SELECT q.id, q.dispatch, q.why FROM requeued q ORDER BY q.id;
END $$;

REVOKE ALL ON FUNCTION claim_runs, renew_leases, charge_claims, release_runs, fail_runs, fail_claims, recover_runs FROM PUBLIC;
GRANT EXECUTE ON FUNCTION claim_runs, renew_leases, charge_claims, release_runs, fail_claims, recover_runs TO ambit_worker;
