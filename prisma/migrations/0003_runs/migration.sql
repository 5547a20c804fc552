-- Runs, their events, and the batched functions of the hot path.
--
-- Content (input, output, error, metadata, events) is JSON kept as text, because jsonb refuses NUL
-- and lone surrogates.

CREATE TABLE threads (
  workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  id uuid NOT NULL,
  principal_id uuid NOT NULL,
  shared boolean NOT NULL,
  metadata text,
  turns integer NOT NULL DEFAULT 0,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (workspace_id, id)
);
CREATE INDEX ON threads (workspace_id, principal_id, id);

-- Messages that were added to a Thread without a Run. Each takes a turn of its own.
CREATE TABLE thread_messages (
  workspace_id uuid NOT NULL,
  thread_id uuid NOT NULL,
  turn integer NOT NULL,
  principal_id uuid NOT NULL,
  -- A list of one message, in the form of a Run's input.
  input text NOT NULL,
  chars bigint NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (workspace_id, thread_id, turn),
  FOREIGN KEY (workspace_id, thread_id) REFERENCES threads ON DELETE CASCADE
);

CREATE TABLE runs (
  id uuid PRIMARY KEY,
  -- The RunScope. The Principal and the key have no foreign key: a Run's record outlives them.
  tenant_id uuid NOT NULL,
  workspace_id uuid NOT NULL,
  principal_id uuid NOT NULL,
  api_key_id uuid,
  initiator text NOT NULL,
  agent text NOT NULL,
  agent_id uuid NOT NULL,
  revision integer NOT NULL,
  input text NOT NULL,
  metadata text,
  timeout_seconds integer NOT NULL,
  -- What the request overrides of its Agent.
  overrides text,
  token_budget bigint,
  thread_id uuid,
  turn integer,
  -- For a Run that another called as a tool: that Run, and the first of the chain.
  parent_id uuid,
  root_id uuid,
  depth integer NOT NULL DEFAULT 0,
  retry_of uuid,
  -- The Run that this one continues. Deleting that Run cuts the history there.
  previous_id uuid,
  idempotency_key text,
  request_hash text,
  -- The W3C trace context of the submission, when tracing is on.
  traceparent text,
  created_at timestamptz(3) NOT NULL DEFAULT now(),

  status text NOT NULL DEFAULT 'queued',
  -- Where an unfinished Run stands on its way to a worker:
  --   blocked   behind an earlier Run of its Thread
  --   held      ready, and not yet given a job
  --   admitted  given a job, or running
  --   waiting   for approvals, or for the Runs that it started
  stage text NOT NULL,
  output text,
  error text,
  -- Whether a later message of its Thread cancelled it.
  interrupted boolean NOT NULL DEFAULT false,
  approvals text,
  -- When a waiting Run stops waiting for approvals: their expiry, or the moment the last was decided.
  wake_at timestamptz(3),
  -- Whether the events end in the middle of a model step, and which tool calls they leave open.
  loose_ends text,
  -- The size of the input and the steps, for a Thread's window.
  chars bigint NOT NULL,
  input_tokens bigint NOT NULL DEFAULT 0,
  output_tokens bigint NOT NULL DEFAULT 0,
  -- The id of the last stored event. Event 1, `run.queued`, is the row itself, as is `run.finished`.
  last_event integer NOT NULL DEFAULT 1,
  last_part integer NOT NULL DEFAULT 0,
  started_at timestamptz(3),
  finished_at timestamptz(3),

  -- Every claim raises `attempt`, and every later write by a worker must match it.
  attempt integer NOT NULL DEFAULT 0,
  lease_until timestamptz(3),
  lost_leases integer NOT NULL DEFAULT 0,
  -- The timeout's clock stands while the Run waits: `seconds_left` keeps its reading.
  deadline_at timestamptz(3),
  seconds_left double precision,
  dispatch integer NOT NULL DEFAULT 1,
  dispatched_at timestamptz(3) NOT NULL DEFAULT now(),

  UNIQUE (workspace_id, id),
  FOREIGN KEY (workspace_id, agent_id, revision) REFERENCES revisions ON DELETE CASCADE,
  FOREIGN KEY (workspace_id, thread_id) REFERENCES threads ON DELETE CASCADE
) WITH (fillfactor = 70,
  -- Every Run leaves dead entries in `runs_live`, which admission steps over. By default they would
  -- stay until they were a fifth of all the Runs ever stored.
  autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 10000, vacuum_index_cleanup = on);
-- No index holds the status or the lease, so that claims and renewals touch no index.
--
-- A `<>` below is true of every row. It keeps the index from statements that do not name that column:
-- a plan made while the index was small would walk it to find one Run.
CREATE INDEX runs_live ON runs (stage, workspace_id, id) WHERE finished_at IS NULL AND stage <> '';
-- Without these, a list filtered for something rare reads all of its Workspace's history.
CREATE INDEX runs_by_agent ON runs (workspace_id, agent, id) WHERE agent <> '';
CREATE INDEX runs_by_principal ON runs (workspace_id, principal_id, id)
  WHERE principal_id <> '00000000-0000-0000-0000-000000000000';
CREATE INDEX runs_unsuccessful ON runs (workspace_id, id) WHERE error IS NOT NULL;
CREATE UNIQUE INDEX runs_turns ON runs (workspace_id, thread_id, turn) WHERE thread_id IS NOT NULL;
CREATE INDEX runs_live_turns ON runs (thread_id, turn) WHERE thread_id IS NOT NULL AND finished_at IS NULL;
CREATE INDEX runs_family ON runs (root_id, parent_id) WHERE root_id IS NOT NULL;
CREATE INDEX runs_live_family ON runs (root_id, parent_id) WHERE root_id IS NOT NULL AND finished_at IS NULL;
CREATE UNIQUE INDEX runs_idempotency ON runs (workspace_id, principal_id, idempotency_key)
  WHERE idempotency_key IS NOT NULL;
CREATE TRIGGER immutable_scope
  BEFORE UPDATE OF id, tenant_id, workspace_id, principal_id, api_key_id, initiator, agent_id, revision, input ON runs
  EXECUTE FUNCTION refuse_change('A Run''s scope');

-- One row per write: a JSON list of the events that end at `last_event`, and one of the steps that
-- the agent loop finished meanwhile. Steps are what a Run resumes from, and a Thread's history.
CREATE TABLE run_events (
  workspace_id uuid NOT NULL,
  run_id uuid NOT NULL,
  last_event integer NOT NULL,
  events text NOT NULL,
  steps text,
  part integer NOT NULL,
  PRIMARY KEY (workspace_id, run_id, last_event, part),
  FOREIGN KEY (workspace_id, run_id) REFERENCES runs (workspace_id, id) ON DELETE CASCADE
);

-- Each writer adds to rows of its own, so that workers never wait for each other here.
CREATE TABLE usage_days (
  workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  day date NOT NULL,
  agent text NOT NULL,
  principal_id uuid NOT NULL,
  writer integer NOT NULL,
  input_tokens bigint NOT NULL,
  output_tokens bigint NOT NULL,
  PRIMARY KEY (workspace_id, day, agent, principal_id, writer)
) WITH (fillfactor = 50);

ALTER TABLE threads ENABLE ROW LEVEL SECURITY;
ALTER TABLE thread_messages ENABLE ROW LEVEL SECURITY;
ALTER TABLE usage_days ENABLE ROW LEVEL SECURITY;
ALTER TABLE runs ENABLE ROW LEVEL SECURITY;
ALTER TABLE run_events ENABLE ROW LEVEL SECURITY;

CREATE POLICY workspace ON threads TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());
CREATE POLICY workspace ON thread_messages TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());
CREATE POLICY workspace ON usage_days TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());
CREATE POLICY workspace ON workspaces FOR SELECT TO ambit_api, ambit_worker USING (id = scope_workspace());
CREATE POLICY workspace ON tenants FOR SELECT TO ambit_worker
  USING (id = (SELECT w.tenant_id FROM workspaces w WHERE w.id = scope_workspace()));
CREATE POLICY workspace ON runs TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());
CREATE POLICY workspace ON run_events TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());

GRANT SELECT, INSERT, UPDATE (status, error, interrupted, finished_at, approvals, wake_at) ON runs TO ambit_api;
GRANT SELECT, INSERT, UPDATE (shared, metadata, turns) ON threads TO ambit_api;
GRANT SELECT ON run_events, usage_days TO ambit_api;
GRANT SELECT, INSERT, UPDATE ON runs, usage_days TO ambit_worker;
GRANT SELECT, INSERT ON run_events TO ambit_worker;
GRANT SELECT (workspace_id, id, principal_id, shared) ON threads TO ambit_worker;
GRANT SELECT, INSERT, DELETE ON thread_messages TO ambit_api;
GRANT SELECT ON thread_messages TO ambit_worker;

-- Lets a query by Workspace use `runs_live`.
CREATE FUNCTION all_stages() RETURNS text[] LANGUAGE sql IMMUTABLE RETURN '{blocked,held,admitted,waiting}'::text[];

-- A Run as the store reads it. The input is left to the caller, since it is large and rarely wanted.
-- So are the overrides, which come with it.
CREATE FUNCTION run_row(r runs, input text) RETURNS json LANGUAGE sql STABLE
RETURN json_build_object(
  'id', r.id, 'tenantId', r.tenant_id, 'workspaceId', r.workspace_id, 'principalId', r.principal_id,
  'apiKeyId', r.api_key_id, 'initiator', r.initiator, 'agent', r.agent, 'revision', r.revision, 'status', r.status,
  'input', input, 'output', r.output, 'error', r.error, 'metadata', r.metadata,
  'inputTokens', r.input_tokens, 'outputTokens', r.output_tokens, 'attempt', r.attempt,
  'retryOf', r.retry_of, 'timeoutSeconds', r.timeout_seconds, 'lastEvent', r.last_event,
  'threadId', r.thread_id, 'parentId', r.parent_id, 'previousRunId', r.previous_id, 'tokenBudget', r.token_budget,
  'overrides', CASE WHEN input IS NOT NULL THEN r.overrides END,
  'approvals', CASE WHEN r.status = 'waiting' THEN r.approvals END,
  'createdAt', r.created_at, 'startedAt', r.started_at, 'finishedAt', r.finished_at
);

-- The scoped hot path. These run as the caller, under row-level security, and set the Workspace
-- for each item, so that one commit serves many Workspaces.

-- A read is one statement for the whole list, because starting a statement costs more than its
-- lookups. Each item's subquery takes its Workspace from this function, and so runs under it.
CREATE FUNCTION enter_workspace(workspace uuid) RETURNS uuid LANGUAGE sql VOLATILE
RETURN set_config('ambit.workspace', workspace::text, true)::uuid;

CREATE FUNCTION submit_runs(items json) RETURNS SETOF text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE item record; result json; refusal json; next_turn integer; first_stage text; door record;
BEGIN
  SELECT a.* INTO door FROM (
    SELECT array_agg(i."workspaceId") AS workspaces, bool_or(i."threadId" IS NOT NULL) AS threaded
    FROM json_to_recordset(items) AS i ("workspaceId" uuid, "threadId" uuid)
  ) batch, approach_queue(batch.workspaces, batch.threaded) a;

  FOR item IN SELECT * FROM json_to_recordset(items) AS (
    id uuid, "tenantId" uuid, "workspaceId" uuid, "principalId" uuid, "apiKeyId" uuid, initiator text,
    agent text, input text, chars bigint, metadata text, overrides text, "tokenBudget" bigint, "timeoutSeconds" integer,
    "threadId" uuid, "rejectIfBusy" boolean, "parentId" uuid, "rootId" uuid, depth integer, "retryOf" uuid,
    "mostBelowRoot" integer,
    "previousRunId" uuid, "idempotencyKey" text, "requestHash" text, traceparent text, "createdAt" timestamptz)
  LOOP
    PERFORM set_config('ambit.workspace', item."workspaceId"::text, true);
    result := NULL; refusal := NULL; next_turn := NULL;
    first_stage := CASE WHEN door.room > 0 AND item."workspaceId" <> ALL (door.limited) THEN 'admitted' ELSE 'held' END;

    IF item."rootId" IS NOT NULL THEN
      -- Not the root's row, which a batch of writes may hold while it waits for this one.
      PERFORM pg_advisory_xact_lock(hashtextextended(item."rootId"::text, 0));
      IF (SELECT count(*) FROM runs r WHERE r.root_id = item."rootId") >= item."mostBelowRoot" THEN
        refusal := '{"outcome":"family_full"}';
      END IF;
    END IF;

    IF item."threadId" IS NOT NULL THEN
      -- The lock puts a Thread's submissions in one order.
      SELECT t.turns + 1 INTO next_turn FROM threads t
      WHERE t.workspace_id = item."workspaceId" AND t.id = item."threadId" AND (t.shared OR t.principal_id = item."principalId")
      FOR NO KEY UPDATE;
      IF NOT FOUND THEN
        refusal := '{"outcome":"no_thread"}';
      ELSIF EXISTS (SELECT FROM runs r WHERE r.thread_id = item."threadId" AND r.finished_at IS NULL) THEN
        first_stage := 'blocked';
        IF item."rejectIfBusy" THEN refusal := '{"outcome":"thread_busy"}'; END IF;
      END IF;
    END IF;

    -- A child is part of work that was already accepted, so it is never refused.
    IF refusal IS NULL AND item."parentId" IS NULL AND (first_stage <> 'admitted' OR item."workspaceId" = ANY (door.tight)) THEN
      refusal := take_queue_place();
    END IF;

    IF refusal IS NULL THEN
      INSERT INTO runs AS r (id, tenant_id, workspace_id, principal_id, api_key_id, initiator, agent, agent_id,
        revision, stage, input, chars, metadata, overrides, token_budget, timeout_seconds, thread_id, turn,
        parent_id, root_id, depth, retry_of, previous_id, idempotency_key, request_hash, traceparent, created_at)
      SELECT item.id, item."tenantId", d.workspace_id, item."principalId", item."apiKeyId", item.initiator, d.agent,
        d.agent_id, d.active_revision, first_stage, item.input, item.chars, item.metadata, item.overrides,
        item."tokenBudget", item."timeoutSeconds", item."threadId", next_turn,
        item."parentId", item."rootId", item.depth, item."retryOf", item."previousRunId",
        item."idempotencyKey", item."requestHash", item.traceparent, item."createdAt"
      FROM deployments d
      WHERE d.workspace_id = item."workspaceId" AND d.agent = item.agent
        AND d.state = 'running' AND d.active_revision IS NOT NULL
      ON CONFLICT (workspace_id, principal_id, idempotency_key) WHERE idempotency_key IS NOT NULL DO NOTHING
      RETURNING json_build_object('outcome', 'created', 'stage', r.stage, 'revision', r.revision) INTO result;
      IF FOUND AND first_stage = 'admitted' THEN door.room := door.room - 1; END IF;
    END IF;

    IF result IS NULL THEN
      result := coalesce(
        (SELECT json_build_object('run', run_row(r, NULL),
           'outcome', CASE WHEN r.request_hash = item."requestHash" THEN 'repeated' ELSE 'key_reused' END)
         FROM runs r
         WHERE r.workspace_id = item."workspaceId" AND r.principal_id = item."principalId"
           AND r.idempotency_key = item."idempotencyKey"),
        refusal,
        (SELECT json_build_object('outcome', 'not_serving', 'state', d.state, 'conditions', d.conditions)
         FROM deployments d WHERE d.workspace_id = item."workspaceId" AND d.agent = item.agent),
        '{"outcome":"no_agent"}');
    ELSIF next_turn IS NOT NULL THEN
      UPDATE threads t SET turns = next_turn WHERE t.workspace_id = item."workspaceId" AND t.id = item."threadId";
    END IF;
    RETURN NEXT result::text;
  END LOOP;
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
    PERFORM set_config('ambit.workspace', item."workspaceId"::text, true);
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
    PERFORM set_config('ambit.workspace', item."workspaceId"::text, true);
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

-- The lease, which precedes any scope and outlasts it. These run as the tables' owner and neither
-- read nor write a Run's content.

CREATE FUNCTION claim_runs(items json) RETURNS SETOF text LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE item record; result text;
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items) AS (id uuid, "leaseMs" double precision) LOOP
    UPDATE runs r SET status = 'running', attempt = r.attempt + 1,
      lease_until = now() + item."leaseMs" * interval '1 ms', started_at = coalesce(r.started_at, now()),
      deadline_at = coalesce(r.deadline_at, now() + coalesce(r.seconds_left, r.timeout_seconds) * interval '1 s')
    WHERE r.id = item.id AND r.status = 'queued' AND r.stage = 'admitted'
      AND (r.parent_id IS NULL OR EXISTS (SELECT FROM runs p WHERE p.id = r.parent_id AND p.finished_at IS NULL OFFSET 0))
    RETURNING json_build_object('tenantId', r.tenant_id, 'workspaceId', r.workspace_id, 'principalId', r.principal_id,
      'apiKeyId', r.api_key_id, 'attempt', r.attempt, 'lostLeases', r.lost_leases,
      'linked', coalesce(r.thread_id, r.parent_id) IS NOT NULL,
      'traceparent', r.traceparent, 'ageMs', greatest(0, 1000 * date_part('epoch', now() - r.created_at)),
      'queuedMs', greatest(0, 1000 * date_part('epoch', now() - r.dispatched_at)),
      'remainingMs', 1000 * date_part('epoch', r.deadline_at - now()))::text INTO result;
    RETURN NEXT result;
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

-- Revocation. Whoever may change a Workspace's identities, and the sweep, can see who has unfinished
-- Runs there and fail those Runs. Whether to do so is decided by the caller, from `load_facts`.

-- These run as the owner, so no policy ties a setting to the role that it belongs to. This does.
CREATE FUNCTION scope_revokes(tenant uuid, workspace uuid) RETURNS boolean LANGUAGE sql STABLE
RETURN CASE WHEN pg_has_role(session_user, 'ambit_worker', 'MEMBER') THEN scope_purpose() = 'recover'
  ELSE scope_reaches(tenant, workspace) END;

CREATE FUNCTION live_run_subjects(tenant uuid, workspace uuid, principal uuid)
RETURNS TABLE ("tenantId" uuid, "workspaceId" uuid, "principalId" uuid, "apiKeyId" uuid, "lastRunId" uuid, runs integer)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = public, pg_temp SET plan_cache_mode = force_custom_plan AS $$
BEGIN
  RETURN QUERY
  SELECT r.tenant_id, r.workspace_id, r.principal_id, r.api_key_id, max(r.id::text COLLATE "C")::uuid, count(*)::integer
  FROM workspaces w JOIN runs r ON r.workspace_id = w.id AND r.finished_at IS NULL AND r.stage = ANY (all_stages())
  WHERE scope_revokes(w.tenant_id, w.id)
    AND (tenant IS NULL OR w.tenant_id = tenant) AND (workspace IS NULL OR w.id = workspace)
    AND (principal IS NULL OR r.principal_id = principal)
  GROUP BY 1, 2, 3, 4;
END $$;

-- `last_run` keeps out Runs that came after the decision, when the authority may be back.
CREATE FUNCTION deny_runs(workspace uuid, principal uuid, api_key uuid, last_run uuid, failure text, denial text, most integer)
RETURNS SETOF uuid LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  RETURN QUERY SELECT fail_runs(ARRAY(
    SELECT r.id FROM runs r
    WHERE r.workspace_id = workspace AND r.finished_at IS NULL AND r.stage = ANY (all_stages()) AND r.id <= last_run
      AND r.principal_id = principal AND r.api_key_id IS NOT DISTINCT FROM api_key
      AND scope_revokes(r.tenant_id, r.workspace_id)
    ORDER BY r.id LIMIT most FOR NO KEY UPDATE
  ), failure, denial);
END $$;

REVOKE ALL ON FUNCTION live_run_subjects, deny_runs FROM PUBLIC;
GRANT EXECUTE ON FUNCTION live_run_subjects, deny_runs TO ambit_api, ambit_worker;
REVOKE ALL ON FUNCTION claim_runs, renew_leases, charge_claims, release_runs, fail_runs, fail_claims, recover_runs FROM PUBLIC;
GRANT EXECUTE ON FUNCTION claim_runs, renew_leases, charge_claims, release_runs, fail_claims, recover_runs TO ambit_worker;
