-- Threads, Runs, their events and their usage.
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
-- The subquery names the row, and OFFSET keeps it so. Otherwise it would run once for a whole batch.
CREATE POLICY workspace ON tenants FOR SELECT TO ambit_worker
  USING (EXISTS (SELECT FROM workspaces w WHERE w.id = scope_workspace() AND w.tenant_id = tenants.id OFFSET 0));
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
