-- The scoped hot path. These run as the caller, under row-level security, and set the Workspace
-- for each item, so that one commit serves many Workspaces.

-- A read or an insert is one statement for the whole list, because starting a statement costs more than
-- its work. Each item's subquery takes its Workspace from this function, and so runs under it. An update
-- is a statement for each item, since the planner could look for its row before the Workspace is set.
CREATE FUNCTION enter_workspace(workspace uuid) RETURNS uuid LANGUAGE sql VOLATILE
RETURN set_config('ambit.workspace', workspace::text, true)::uuid;

-- What a caller submits, and from `stage` on what `submit_runs` decides for it.
CREATE TYPE submission AS (
  id uuid, "tenantId" uuid, "workspaceId" uuid, "principalId" uuid, "apiKeyId" uuid, initiator text,
  agent text, input text, chars bigint, metadata text, overrides text, "tokenBudget" bigint, "timeoutSeconds" integer,
  "threadId" uuid, "rejectIfBusy" boolean, "parentId" uuid, "rootId" uuid, depth integer, "mostBelowRoot" integer,
  "retryOf" uuid, "previousRunId" uuid, "idempotencyKey" text, "requestHash" text, traceparent text, "createdAt" timestamptz,
  stage text, turn integer, refusal json);

-- Inserts those that were not refused, and answers for each. The caller has set the planner.
CREATE FUNCTION store_runs(batch submission[]) RETURNS SETOF text LANGUAGE plpgsql AS $$
DECLARE item submission; ids uuid[]; revisions integer[]; revision integer;
BEGIN
  WITH stored AS (
    INSERT INTO runs AS r (id, tenant_id, workspace_id, principal_id, api_key_id, initiator, agent, agent_id,
      revision, stage, input, chars, metadata, overrides, token_budget, timeout_seconds, thread_id, turn,
      parent_id, root_id, depth, retry_of, previous_id, idempotency_key, request_hash, traceparent, created_at)
    SELECT s.id, s."tenantId", s.workspace, s."principalId", s."apiKeyId", s.initiator, s.agent, d.agent_id,
      d.active_revision, s.stage, s.input, s.chars, s.metadata, s.overrides, s."tokenBudget", s."timeoutSeconds", s."threadId", s.turn,
      s."parentId", s."rootId", s.depth, s."retryOf", s."previousRunId", s."idempotencyKey", s."requestHash", s.traceparent, s."createdAt"
    FROM (SELECT *, enter_workspace("workspaceId") AS workspace FROM unnest(batch) WHERE refusal IS NULL) s
    CROSS JOIN LATERAL (
      SELECT agent_id, active_revision FROM deployments
      WHERE workspace_id = s.workspace AND agent = s.agent AND state = 'running' AND active_revision IS NOT NULL LIMIT 1) d
    ON CONFLICT (workspace_id, principal_id, idempotency_key) WHERE idempotency_key IS NOT NULL DO NOTHING
    RETURNING r.id, r.revision
  )
  SELECT array_agg(stored.id), array_agg(stored.revision) INTO ids, revisions FROM stored;

  FOREACH item IN ARRAY batch LOOP
    revision := revisions[array_position(ids, item.id)];
    IF revision IS NULL OR item.turn IS NOT NULL THEN PERFORM enter_workspace(item."workspaceId"); END IF;
    IF revision IS NULL THEN
      RETURN NEXT coalesce(
        (SELECT json_build_object('run', run_row(r, NULL),
           'outcome', CASE WHEN r.request_hash = item."requestHash" THEN 'repeated' ELSE 'key_reused' END)
         FROM runs r
         WHERE r.workspace_id = item."workspaceId" AND r.principal_id = item."principalId"
           AND r.idempotency_key = item."idempotencyKey"),
        item.refusal,
        (SELECT json_build_object('outcome', 'not_serving', 'state', d.state, 'conditions', d.conditions)
         FROM deployments d WHERE d.workspace_id = item."workspaceId" AND d.agent = item.agent),
        '{"outcome":"no_agent"}')::text;
      CONTINUE;
    END IF;
    IF item.turn IS NOT NULL THEN
      UPDATE threads t SET turns = item.turn WHERE t.workspace_id = item."workspaceId" AND t.id = item."threadId";
    END IF;
    RETURN NEXT json_build_object('outcome', 'created', 'stage', item.stage, 'revision', revision)::text;
  END LOOP;
END $$;

-- Decides where each Run stands, or why it is refused. Runs that depend on no other share one insert.
CREATE FUNCTION submit_runs(items json) RETURNS SETOF text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
DECLARE batch submission[]; decided submission[]; item submission; door record; workspaces uuid[]; threaded boolean;
BEGIN
  SELECT array_agg(s), array_agg(s."workspaceId"), bool_or(s."threadId" IS NOT NULL) INTO batch, workspaces, threaded
  FROM json_populate_recordset(NULL::submission, items) s;
  door := approach_queue(workspaces, threaded);

  FOREACH item IN ARRAY batch LOOP
    item.stage := CASE WHEN door.room > 0 AND item."workspaceId" <> ALL (door.limited) THEN 'admitted' ELSE 'held' END;

    IF coalesce(item."rootId", item."threadId") IS NOT NULL OR item.stage = 'held' OR item."workspaceId" = ANY (door.tight) THEN
      -- What follows counts Runs, so those ahead in the batch are stored first.
      IF decided IS NOT NULL THEN RETURN QUERY SELECT * FROM store_runs(decided); END IF;
      decided := NULL;
      PERFORM enter_workspace(item."workspaceId");

      IF item."rootId" IS NOT NULL THEN
        -- Not the root's row, which a batch of writes may hold while it waits for this one.
        PERFORM pg_advisory_xact_lock(hashtextextended(item."rootId"::text, 0));
        IF (SELECT count(*) FROM runs r WHERE r.root_id = item."rootId") >= item."mostBelowRoot" THEN
          item.refusal := '{"outcome":"family_full"}';
        END IF;
      END IF;

      IF item."threadId" IS NOT NULL THEN
        -- The lock puts a Thread's submissions in one order.
        SELECT t.turns + 1 INTO item.turn FROM threads t
        WHERE t.workspace_id = item."workspaceId" AND t.id = item."threadId" AND (t.shared OR t.principal_id = item."principalId")
        FOR NO KEY UPDATE;
        IF NOT FOUND THEN
          item.refusal := '{"outcome":"no_thread"}';
        ELSIF EXISTS (SELECT FROM runs r WHERE r.thread_id = item."threadId" AND r.finished_at IS NULL) THEN
          item.stage := 'blocked';
          IF item."rejectIfBusy" THEN item.refusal := '{"outcome":"thread_busy"}'; END IF;
        END IF;
      END IF;

      -- A child is part of work that was already accepted, so it is never refused.
      IF item.refusal IS NULL AND item."parentId" IS NULL AND (item.stage <> 'admitted' OR item."workspaceId" = ANY (door.tight)) THEN
        item.refusal := take_queue_place();
      END IF;
    END IF;

    IF item.stage = 'admitted' AND item.refusal IS NULL THEN door.room := door.room - 1; END IF;
    decided := decided || item;
  END LOOP;
  RETURN QUERY SELECT * FROM store_runs(decided);
END $$;

-- With `unlessBusy`, a Run that is queued or running is just `false`.
CREATE FUNCTION read_runs(items json) RETURNS SETOF text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
BEGIN
  RETURN QUERY SELECT (
    SELECT CASE WHEN item."unlessBusy" AND r.status IN ('queued', 'running') THEN 'false' ELSE run_row(r, r.input)::text END
    FROM runs r WHERE r.workspace_id = item.workspace AND r.id = item.id)
  FROM (
    SELECT *, enter_workspace("workspaceId") AS workspace
    FROM json_to_recordset(items) AS (id uuid, "workspaceId" uuid, "unlessBusy" boolean)
  ) item;
END $$;

-- A Run's state and its next events, from one snapshot. A page ends after about 256 kB.
CREATE FUNCTION read_run_events(items json) RETURNS SETOF text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
BEGIN
  RETURN QUERY SELECT (
    SELECT json_build_object('lastEvent', r.last_event, 'principalId', r.principal_id, 'apiKeyId', r.api_key_id,
      'finished', CASE WHEN r.finished_at IS NOT NULL THEN json_build_object('run', run_row(r, NULL), 'looseEnds', r.loose_ends) END,
      'writes', (
        SELECT json_agg(json_build_object('lastEvent', e.last_event, 'events', e.events))
        FROM (
          SELECT last_event, events,
            sum(octet_length(events)) OVER (ORDER BY last_event ROWS UNBOUNDED PRECEDING) - octet_length(events) AS bytes_before
          FROM run_events
          WHERE workspace_id = item.workspace AND run_id = item.id AND last_event > item.after AND events <> '[]'
          ORDER BY last_event LIMIT 500
        ) e
        WHERE e.bytes_before < 262144
      ))::text
    FROM runs r WHERE r.workspace_id = item.workspace AND r.id = item.id)
  FROM (
    SELECT *, enter_workspace("workspaceId") AS workspace
    FROM json_to_recordset(items) AS (id uuid, "workspaceId" uuid, after integer)
  ) item;
END $$;

CREATE FUNCTION run_steps(workspace uuid, run uuid) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (SELECT json_agg(e.steps ORDER BY e.part) FROM run_events e
    WHERE e.workspace_id = workspace AND e.run_id = run AND e.steps IS NOT NULL);
END $$;

-- What a worker needs to execute a Run that it holds, with the facts for the check before its first step.
CREATE FUNCTION resolve_runs(items json) RETURNS SETOF text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
BEGIN
  RETURN QUERY SELECT (
    SELECT json_build_object('input', r.input, 'agent', v.spec, 'agentName', r.agent, 'overrides', r.overrides,
      'threadId', r.thread_id, 'previousRunId', r.previous_id, 'parentId', r.parent_id, 'rootId', r.root_id, 'depth', r.depth,
      'timeoutSeconds', r.timeout_seconds, 'approvals', r.approvals, 'looseEnds', r.loose_ends, 'facts', item.facts,
      'steps', CASE WHEN r.last_part > 0 THEN run_steps(r.workspace_id, r.id) END,
      'budgeted', coalesce(r.token_budget, v.token_budget,
        (SELECT w.tokens_per_day FROM workspaces w WHERE w.id = r.workspace_id),
        (SELECT t.tokens_per_day FROM tenants t WHERE t.id = r.tenant_id)) IS NOT NULL OR r.depth > 0,
      'providers', (
      SELECT json_agg(json_build_object('name', p.name, 'spec', p.spec, 'sealed', (
        SELECT s.sealed FROM secrets s WHERE s.workspace_id = p.workspace_id AND s.name = p.secret)))
      FROM providers p WHERE p.workspace_id = item.workspace AND p.name = ANY (v.providers)
    ))::text
    FROM runs r
    JOIN revisions v ON (v.workspace_id, v.agent_id, v.number) = (r.workspace_id, r.agent_id, r.revision)
    WHERE r.workspace_id = item.workspace AND r.id = item.id AND r.principal_id = item."principalId"
      AND r.attempt = item.attempt AND r.status = 'running')
  FROM (
    SELECT *, enter_workspace("workspaceId") AS workspace
    FROM ROWS FROM (json_to_recordset(items) AS (id uuid, "workspaceId" uuid, "principalId" uuid, attempt integer), load_facts(items))
      listed (id, "workspaceId", "principalId", attempt, facts)
  ) item;
END $$;

-- The turns before a Run's own, newest first, until they fill `chars`: the Runs that it continues, then
-- those ahead of the oldest of them in its Thread. A turn that failed before the
-- model answered is left out: its message would be asked twice, or fail every later turn as well.
-- So is one that was withdrawn before it started. NULL means that the Thread is closed to the Principal.
CREATE FUNCTION read_histories(items json) RETURNS SETOF text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off
SET jit = off AS $$
DECLARE item record; own record; earlier record; steps json; turns json[]; room bigint; link uuid;
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items) AS (id uuid, "workspaceId" uuid, "principalId" uuid, chars bigint) LOOP
    PERFORM enter_workspace(item."workspaceId");
    turns := '{}'; room := item.chars; link := item.id;
    LOOP
      SELECT r.thread_id, r.turn, r.previous_id, r.input, r.chars, r.status INTO own FROM runs r
      WHERE r.workspace_id = item."workspaceId" AND r.id = link AND r.principal_id = item."principalId";
      EXIT WHEN NOT FOUND OR room <= 0;
      IF link <> item.id THEN
        steps := run_steps(item."workspaceId", link);
        IF steps IS NOT NULL OR own.status <> 'failed' THEN
          turns := turns || json_build_object('input', own.input, 'steps', steps);
          room := room - greatest(own.chars, 1);
        END IF;
      END IF;
      link := own.previous_id;
      EXIT WHEN link IS NULL;
    END LOOP;
    IF own.thread_id IS NOT NULL AND NOT EXISTS (SELECT FROM threads t
      WHERE t.workspace_id = item."workspaceId" AND t.id = own.thread_id AND (t.shared OR t.principal_id = item."principalId"))
    THEN
      RETURN NEXT NULL;
      CONTINUE;
    END IF;
    FOR earlier IN
      (SELECT r.turn, r.id, r.input, r.chars, r.status, r.principal_id FROM runs r
        WHERE r.workspace_id = item."workspaceId" AND r.thread_id = own.thread_id AND r.turn < own.turn
        AND (r.started_at IS NOT NULL OR r.interrupted) ORDER BY r.turn DESC)
      UNION ALL
      (SELECT m.turn, NULL, m.input, m.chars, NULL, m.principal_id FROM thread_messages m
        WHERE m.workspace_id = item."workspaceId" AND m.thread_id = own.thread_id AND m.turn < own.turn ORDER BY m.turn DESC)
      ORDER BY turn DESC
    LOOP
      EXIT WHEN room <= 0;
      steps := run_steps(item."workspaceId", earlier.id);
      CONTINUE WHEN steps IS NULL AND earlier.status = 'failed';
      turns := turns || json_build_object('input', earlier.input, 'steps', steps,
        'foreign', earlier.principal_id <> item."principalId");
      room := room - greatest(earlier.chars, 1);
    END LOOP;
    RETURN NEXT to_json(turns)::text;
  END LOOP;
END $$;

-- The daily budget of the scope's Tenant, if it has one. The sum spans Workspaces, so this runs as the owner.
CREATE FUNCTION tenant_budget() RETURNS json LANGUAGE plpgsql STABLE SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
BEGIN
  RETURN (
    SELECT json_build_object('tokensPerDay', t.tokens_per_day, 'usedToday', (
      SELECT coalesce(sum((SELECT sum(u.input_tokens + u.output_tokens) FROM usage_days u
        WHERE u.workspace_id = w.id AND u.day = (now() AT TIME ZONE 'UTC')::date)), 0)
        + CASE WHEN t.carried_on = (now() AT TIME ZONE 'UTC')::date THEN t.carried_tokens ELSE 0 END
      FROM workspaces w WHERE w.tenant_id = t.id))
    FROM tenants t
    WHERE t.id = (SELECT w.tenant_id FROM workspaces w WHERE w.id = scope_workspace()) AND t.tokens_per_day IS NOT NULL);
END $$;
REVOKE ALL ON FUNCTION tenant_budget FROM PUBLIC;
GRANT EXECUTE ON FUNCTION tenant_budget TO ambit_worker;

-- What the budgets of a Run depend on: its whole family's usage, and its Workspace's and Tenant's for the day.
CREATE FUNCTION read_budgets(items json) RETURNS SETOF text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
DECLARE item record; above record; link uuid; root uuid; bound boolean;
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items) AS (id uuid, "workspaceId" uuid) LOOP
    PERFORM enter_workspace(item."workspaceId");
    -- The family matters only if this Run or one above it has a budget.
    link := item.id; root := NULL; bound := false;
    WHILE link IS NOT NULL AND NOT bound LOOP
      SELECT r.parent_id, coalesce(r.root_id, r.id) AS root, coalesce(r.token_budget, (SELECT v.token_budget FROM revisions v
        WHERE (v.workspace_id, v.agent_id, v.number) = (r.workspace_id, r.agent_id, r.revision))) IS NOT NULL AS bound
      INTO above FROM runs r WHERE r.id = link;
      EXIT WHEN NOT FOUND;
      link := above.parent_id; root := above.root; bound := above.bound;
    END LOOP;
    RETURN NEXT (
      SELECT json_build_object(
        'tokensPerDay', w.tokens_per_day,
        'usedToday', CASE WHEN w.tokens_per_day IS NOT NULL THEN (
          SELECT sum(u.input_tokens + u.output_tokens) FROM usage_days u
          WHERE u.workspace_id = w.id AND u.day = (now() AT TIME ZONE 'UTC')::date) END,
        'tenant', tenant_budget(),
        'family', CASE WHEN bound THEN (
          SELECT json_agg(json_build_object('id', r.id, 'parentId', r.parent_id, 'used', r.input_tokens + r.output_tokens,
            'budget', least(r.token_budget, (SELECT v.token_budget FROM revisions v
              WHERE (v.workspace_id, v.agent_id, v.number) = (r.workspace_id, r.agent_id, r.revision)))))
          FROM (SELECT * FROM runs WHERE id = root UNION ALL SELECT * FROM runs WHERE root_id = root) r
        ) WHEN root IS NOT NULL THEN '[]'::json END)::text
      FROM workspaces w WHERE w.id = item."workspaceId");
  END LOOP;
END $$;

-- The rows' days are ignored: usage counts on the day it is written.
CREATE FUNCTION add_usage(spent usage_days[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO usage_days AS u
  SELECT enter_workspace(s.workspace_id), (now() AT TIME ZONE 'UTC')::date, s.agent, s.principal_id, s.writer, s.input, s.output
  FROM (
    SELECT workspace_id, agent, principal_id, writer, sum(input_tokens) AS input, sum(output_tokens) AS output
    FROM unnest(spent) GROUP BY 1, 2, 3, 4
  ) s
  ON CONFLICT ON CONSTRAINT usage_days_pkey
  DO UPDATE SET input_tokens = u.input_tokens + excluded.input_tokens, output_tokens = u.output_tokens + excluded.output_tokens;
END $$;

-- Appends events and steps and, given a status, ends or parks the Run. False means that the attempt
-- no longer holds it.
CREATE FUNCTION write_runs(items json) RETURNS SETOF text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE item record; written record; entered uuid; parts run_events[]; spent usage_days[];
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items) AS (
    id uuid, "workspaceId" uuid, "principalId" uuid, attempt integer, events text, "eventCount" integer,
    steps text, chars bigint, "looseEnds" text, writer integer, "inputTokens" bigint, "outputTokens" bigint,
    status text, output text, error text, approvals text, "approvalSeconds" double precision)
  LOOP
    entered := enter_workspace(item."workspaceId");

    UPDATE runs r SET last_event = r.last_event + item."eventCount", last_part = r.last_part + 1,
      chars = r.chars + item.chars, loose_ends = item."looseEnds",
      input_tokens = r.input_tokens + item."inputTokens", output_tokens = r.output_tokens + item."outputTokens",
      status = coalesce(item.status, r.status), output = item.output, error = item.error,
      finished_at = CASE WHEN item.status <> 'waiting' THEN now() END
    WHERE r.workspace_id = item."workspaceId" AND r.id = item.id AND r.principal_id = item."principalId"
      AND r.attempt = item.attempt AND r.status = 'running'
    RETURNING r.last_event, r.last_part, r.agent INTO written;
    RETURN NEXT FOUND::text;
    CONTINUE WHEN NOT FOUND;

    IF item."eventCount" > 0 OR item.steps IS NOT NULL THEN
      parts := parts || (entered, item.id, written.last_event, item.events, item.steps, written.last_part)::run_events;
    END IF;
    IF item."inputTokens" + item."outputTokens" > 0 THEN
      spent := spent || (entered, NULL, written.agent, item."principalId", item.writer, item."inputTokens", item."outputTokens")::usage_days;
    END IF;
    IF item.status = 'waiting' THEN
      UPDATE runs r SET stage = 'waiting', approvals = item.approvals, wake_at = now() + item."approvalSeconds" * interval '1 s',
        seconds_left = date_part('epoch', r.deadline_at - now()), deadline_at = NULL
      WHERE r.workspace_id = item."workspaceId" AND r.id = item.id;
    END IF;
  END LOOP;

  INSERT INTO run_events SELECT enter_workspace(p.workspace_id), p.run_id, p.last_event, p.events, p.steps, p.part FROM unnest(parts) p;
  IF spent IS NOT NULL THEN PERFORM add_usage(spent); END IF;
END $$;
