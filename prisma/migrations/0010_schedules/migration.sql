-- Schedules and the history of their firings.

CREATE TABLE schedules (
  workspace_id uuid NOT NULL,
  name text NOT NULL,
  -- A schedule made again under the same name has a new id, and so a history and idempotency keys of its own.
  id uuid NOT NULL,
  -- The spec without its input, and the input. Both are JSON kept as text.
  spec text NOT NULL,
  input text NOT NULL,
  version integer NOT NULL,
  -- The owner. The Principal and the key have no foreign key: the schedule outlives them, suspended.
  tenant_id uuid NOT NULL,
  principal_id uuid NOT NULL,
  api_key_id uuid,
  owned_at timestamptz(3) NOT NULL,
  suspended_reason text,
  suspended_at timestamptz(3),
  paused_by uuid,
  -- The first instant that has no firing yet.
  next_at timestamptz(3),
  -- Other workers leave the schedule alone until then.
  held_until timestamptz(3),
  -- A worker has read the input for `next_at`, so that instant may already have its Run.
  begun boolean NOT NULL DEFAULT false,
  wake_at timestamptz(3) GENERATED ALWAYS AS (
    CASE WHEN paused_by IS NULL AND suspended_reason IS NULL AND next_at IS NOT NULL THEN greatest(next_at, held_until) END
  ) STORED,
  last_run_id uuid,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  updated_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (workspace_id, name),
  UNIQUE (id, workspace_id),
  FOREIGN KEY (tenant_id, workspace_id) REFERENCES workspaces (tenant_id, id) ON DELETE CASCADE
) WITH (fillfactor = 70);
CREATE INDEX schedules_due ON schedules (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX schedules_due_by_tenant ON schedules (tenant_id, wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE schedule_firings (
  workspace_id uuid NOT NULL,
  schedule_id uuid NOT NULL,
  number bigint NOT NULL,
  -- NULL when someone asked for the firing.
  due_at timestamptz(3),
  fired_at timestamptz(3) NOT NULL DEFAULT now(),
  -- No foreign key: the history outlives the Run.
  run_id uuid,
  reason text,
  CHECK ((run_id IS NULL) <> (reason IS NULL)),
  PRIMARY KEY (schedule_id, number),
  UNIQUE (schedule_id, due_at),
  FOREIGN KEY (schedule_id, workspace_id) REFERENCES schedules (id, workspace_id) ON DELETE CASCADE
);

-- For the limit on a Workspace's schedules. Counting them would make each new one cost more than the last.
CREATE TABLE schedule_counts (
  workspace_id uuid PRIMARY KEY REFERENCES workspaces ON DELETE CASCADE,
  schedules integer NOT NULL
);

ALTER TABLE schedule_counts ENABLE ROW LEVEL SECURITY;
ALTER TABLE schedules ENABLE ROW LEVEL SECURITY;
ALTER TABLE schedule_firings ENABLE ROW LEVEL SECURITY;
CREATE POLICY workspace ON schedule_counts TO ambit_api USING (workspace_id = scope_workspace());
CREATE POLICY workspace ON schedules TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());
CREATE POLICY workspace ON schedule_firings TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());

GRANT SELECT, INSERT, UPDATE (schedules) ON schedule_counts TO ambit_api;
GRANT SELECT, INSERT, UPDATE, DELETE ON schedules TO ambit_api;
GRANT SELECT, UPDATE (next_at, held_until, begun, last_run_id) ON schedules TO ambit_worker;
GRANT SELECT, INSERT, UPDATE (run_id, reason), DELETE ON schedule_firings TO ambit_api, ambit_worker;

-- Adds to a history, which keeps its last 1,000 entries. The caller holds the schedule's row. When
-- two workers answer for one instant, the one that has a Run prevails. `interrupted` yields to any answer.
CREATE FUNCTION add_firing(workspace uuid, schedule uuid, due timestamptz, run uuid, why text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE last bigint;
BEGIN
  SELECT f.number INTO last FROM schedule_firings f WHERE f.schedule_id = schedule ORDER BY f.number DESC LIMIT 1;
  INSERT INTO schedule_firings AS f (workspace_id, schedule_id, number, due_at, run_id, reason)
  VALUES (workspace, schedule, coalesce(last, 0) + 1, due, run, why)
  ON CONFLICT (schedule_id, due_at) DO UPDATE SET run_id = run, reason = why
  WHERE f.run_id IS NULL AND (run IS NOT NULL OR f.reason = 'interrupted');
  IF last >= 1000 THEN
    DELETE FROM schedule_firings f WHERE f.schedule_id = schedule AND f.number <= last - 999;
  END IF;
END $$;

-- Holds schedules that are due, and answers whose they are. A system policy would open their input
-- as well, so this is a function. When more are due than fit, each Tenant gets an equal share.
CREATE FUNCTION take_schedules(most integer, hold_ms double precision)
RETURNS TABLE (id uuid, version integer, "dueAt" timestamptz,
  "tenantId" uuid, "workspaceId" uuid, "principalId" uuid, "apiKeyId" uuid, "ownedAt" timestamptz)
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
DECLARE chosen uuid[]; waiting uuid[];
BEGIN
  PERFORM demand_purpose('schedule');
  chosen := ARRAY(SELECT s.id FROM schedules s WHERE s.wake_at <= now() ORDER BY s.wake_at LIMIT most + 1);
  IF cardinality(chosen) > most THEN
    -- One index probe for each Tenant, however many schedules it has.
    waiting := ARRAY(
      WITH RECURSIVE firsts AS (
        (SELECT s.tenant_id, s.wake_at FROM schedules s WHERE s.wake_at IS NOT NULL ORDER BY 1, 2 LIMIT 1)
        UNION ALL
        SELECT n.* FROM firsts f, LATERAL (
          SELECT s.tenant_id, s.wake_at FROM schedules s
          WHERE s.wake_at IS NOT NULL AND s.tenant_id > f.tenant_id ORDER BY 1, 2 LIMIT 1) n
      )
      SELECT f.tenant_id FROM firsts f WHERE f.wake_at <= now() ORDER BY random() LIMIT most);
    chosen := ARRAY(
      SELECT share.id FROM unnest(waiting) tenant, LATERAL (
        SELECT s.id FROM schedules s WHERE s.tenant_id = tenant AND s.wake_at <= now()
        ORDER BY s.wake_at LIMIT most / greatest(cardinality(waiting), 1) FOR NO KEY UPDATE SKIP LOCKED) share);
  END IF;

  RETURN QUERY
  UPDATE schedules s SET held_until = now() + hold_ms * interval '1 ms'
  WHERE s.id = ANY (ARRAY(
    SELECT c.id FROM schedules c WHERE c.id = ANY (chosen) AND c.wake_at - now() <= interval '0' FOR NO KEY UPDATE SKIP LOCKED))
  RETURNING s.id, s.version, s.next_at, s.tenant_id, s.workspace_id, s.principal_id, s.api_key_id, s.owned_at;
END $$;

-- Milliseconds until a schedule is next due, or NULL.
CREATE FUNCTION next_schedule_ms() RETURNS double precision LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off AS $$
BEGIN
  PERFORM demand_purpose('schedule');
  RETURN (SELECT 1000 * date_part('epoch', min(s.wake_at) - clock_timestamp()) FROM schedules s WHERE s.wake_at IS NOT NULL);
END $$;

REVOKE ALL ON FUNCTION take_schedules, next_schedule_ms FROM PUBLIC;
GRANT EXECUTE ON FUNCTION take_schedules, next_schedule_ms TO ambit_worker;

-- What a firing needs, read under the owner's scope. NULL means that the schedule has changed.
CREATE FUNCTION begin_firings(items json) RETURNS SETOF text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE item record; result text;
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items)
    AS (id uuid, "workspaceId" uuid, "principalId" uuid, version integer, "dueAt" timestamptz, "idempotencyKey" text)
  LOOP
    PERFORM enter_workspace(item."workspaceId");
    UPDATE schedules s SET begun = true
    WHERE s.id = item.id AND s.principal_id = item."principalId" AND s.version = item.version
      AND s.next_at = item."dueAt" AND s.suspended_reason IS NULL
    RETURNING json_build_object('spec', s.spec, 'input', s.input, 'nowMs', floor(1000 * extract(epoch FROM now())),
      'overlaps', coalesce((SELECT r.finished_at IS NULL FROM runs r WHERE r.id = s.last_run_id), false),
      'runId', (SELECT r.id FROM runs r WHERE r.workspace_id = s.workspace_id AND r.principal_id = s.principal_id
        AND r.idempotency_key = item."idempotencyKey"))::text INTO result;
    RETURN NEXT result;
  END LOOP;
END $$;

-- Writes the history, and moves the schedule on unless it has changed meanwhile.
CREATE FUNCTION finish_firings(items json) RETURNS SETOF text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE item record; unchanged boolean;
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items)
    AS (id uuid, "workspaceId" uuid, version integer, "dueAt" timestamptz, "nextAt" timestamptz, "runId" uuid, reason text)
  LOOP
    PERFORM enter_workspace(item."workspaceId");
    SELECT s.version = item.version AND s.next_at = item."dueAt" INTO unchanged FROM schedules s
    WHERE s.id = item.id FOR NO KEY UPDATE;
    RETURN NEXT FOUND::text;
    CONTINUE WHEN NOT FOUND;
    PERFORM add_firing(item."workspaceId", item.id, item."dueAt", item."runId", item.reason);
    IF unchanged THEN
      UPDATE schedules s SET next_at = item."nextAt", held_until = NULL, begun = false,
        last_run_id = coalesce(item."runId", s.last_run_id) WHERE s.id = item.id;
    ELSE
      UPDATE schedules s SET last_run_id = greatest(item."runId", s.last_run_id) WHERE s.id = item.id;
    END IF;
  END LOOP;
END $$;
