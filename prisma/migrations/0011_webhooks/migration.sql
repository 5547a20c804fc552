-- Webhooks and their deliveries, and the suspension of schedules and webhooks.

CREATE TABLE webhooks (
  workspace_id uuid NOT NULL,
  name text NOT NULL,
  id uuid NOT NULL,
  url text NOT NULL,
  events text[] NOT NULL,
  secret text NOT NULL,
  version integer NOT NULL,
  -- The owner, as for a schedule.
  tenant_id uuid NOT NULL,
  principal_id uuid NOT NULL,
  api_key_id uuid,
  owned_at timestamptz(3) NOT NULL,
  suspended_reason text,
  suspended_at timestamptz(3),
  -- Its last attempt succeeded.
  healthy boolean NOT NULL DEFAULT false,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  updated_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (workspace_id, name),
  UNIQUE (id, workspace_id),
  FOREIGN KEY (tenant_id, workspace_id) REFERENCES workspaces (tenant_id, id) ON DELETE CASCADE
);

CREATE TABLE webhook_deliveries (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  sequence bigint GENERATED ALWAYS AS IDENTITY,
  workspace_id uuid NOT NULL,
  webhook_id uuid NOT NULL,
  type text NOT NULL,
  -- Ids, names and states, as JSON.
  data text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  -- When it was recorded or last redelivered. The log keeps it for a time after that.
  queued_at timestamptz(3) NOT NULL DEFAULT now(),
  status text NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'succeeded', 'failed')),
  -- The next attempt or, while `leased`, the end of the lease.
  wake_at timestamptz(3) DEFAULT date_trunc('milliseconds', now()),
  leased boolean NOT NULL DEFAULT false,
  -- Every claim raises `attempts`, and its outcome must match it.
  attempts integer NOT NULL DEFAULT 0,
  -- Failed attempts since `queued_at`.
  failures integer NOT NULL DEFAULT 0,
  attempted_at timestamptz(3),
  response_status integer,
  error text,
  CHECK ((status = 'pending') = (wake_at IS NOT NULL)),
  FOREIGN KEY (webhook_id, workspace_id) REFERENCES webhooks (id, workspace_id) ON DELETE CASCADE
);
CREATE INDEX deliveries_log ON webhook_deliveries (webhook_id, sequence);
CREATE INDEX deliveries_pending ON webhook_deliveries (webhook_id, wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX deliveries_leased ON webhook_deliveries (wake_at) WHERE leased;
CREATE INDEX deliveries_age ON webhook_deliveries (queued_at);

ALTER TABLE webhooks ENABLE ROW LEVEL SECURITY;
ALTER TABLE webhook_deliveries ENABLE ROW LEVEL SECURITY;
CREATE POLICY workspace ON webhooks TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());
CREATE POLICY workspace ON webhook_deliveries TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());

GRANT SELECT, INSERT, UPDATE, DELETE ON webhooks TO ambit_api;
GRANT SELECT, UPDATE (healthy) ON webhooks TO ambit_worker;
-- Neither role can make up an event or change one.
GRANT SELECT, UPDATE (status, wake_at, failures, queued_at), DELETE ON webhook_deliveries TO ambit_api;
GRANT SELECT, UPDATE (status, wake_at, leased, failures, response_status, error) ON webhook_deliveries TO ambit_worker;

-- Events. Each is recorded by a trigger, so in the transaction of its cause and on every path to it.

-- The lock skips a webhook that is being deleted, where the foreign key would fail the event's cause.
CREATE FUNCTION record_event(workspace uuid, event text, details json) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO webhook_deliveries (workspace_id, webhook_id, type, data)
  SELECT w.workspace_id, w.id, event, details::text FROM webhooks w
  WHERE w.workspace_id = workspace AND event = ANY (w.events) AND w.suspended_reason IS NULL FOR KEY SHARE;
END $$;

-- On the hot path: a Workspace without webhooks pays for one index probe.
CREATE FUNCTION record_run_event() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off AS $$
BEGIN
  IF EXISTS (SELECT FROM webhooks w WHERE w.workspace_id = NEW.workspace_id) THEN
    PERFORM record_event(NEW.workspace_id, TG_ARGV[0], json_build_object(
      'runId', NEW.id, 'agent', NEW.agent, 'revision', NEW.revision, 'status', NEW.status,
      -- Not parsed, since the message may hold what PostgreSQL's JSON refuses. Inside a string, quotes are escaped.
      'errorCode', substring(NEW.error FROM '[{,]"code":"(\w+)"'),
      'principalId', NEW.principal_id, 'threadId', NEW.thread_id, 'parentId', NEW.parent_id));
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER finished AFTER UPDATE OF finished_at ON runs FOR EACH ROW
  WHEN (NEW.finished_at IS NOT NULL AND OLD.finished_at IS NULL) EXECUTE FUNCTION record_run_event('run.finished');
-- A Run that waits for its children alone has no time to wake at that lies ahead.
CREATE TRIGGER approval_requested AFTER UPDATE OF approvals ON runs FOR EACH ROW
  WHEN (NEW.stage = 'waiting' AND OLD.stage <> 'waiting' AND NEW.wake_at > now() + interval '1 ms')
  EXECUTE FUNCTION record_run_event('approval.requested');

CREATE FUNCTION record_deployment_event() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  PERFORM record_event(NEW.workspace_id, 'deployment.changed', json_build_object(
    'agent', NEW.agent, 'state', NEW.state, 'generation', NEW.observed_generation,
    'phase', NEW.phase, 'activeRevision', NEW.active_revision));
  RETURN NULL;
END $$;
CREATE TRIGGER changed AFTER UPDATE OF phase, active_revision ON deployments FOR EACH ROW
  WHEN ((NEW.phase, NEW.active_revision) IS DISTINCT FROM (OLD.phase, OLD.active_revision))
  EXECUTE FUNCTION record_deployment_event();

-- Delivery.

-- Leases deliveries that are due, and answers whose they are. An endpoint has at most `per_endpoint`
-- under way, or one until it has answered well. It gets its nth only while its Tenant has at most
-- `per_tenant` / n, so endpoints that hang always leave room for the first requests of the others.
CREATE FUNCTION claim_deliveries(most integer, per_endpoint integer, per_tenant integer, lease_ms double precision)
RETURNS TABLE (id uuid, attempt integer, "webhookId" uuid,
  "tenantId" uuid, "workspaceId" uuid, "principalId" uuid, "apiKeyId" uuid, "ownedAt" timestamptz)
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
BEGIN
  PERFORM demand_purpose('deliver');
  -- The limits hold across workers because claims take turns. Nobody waits for one that has stalled.
  IF NOT pg_try_advisory_xact_lock(hashtextextended('claim_deliveries', 0)) THEN RETURN; END IF;
  RETURN QUERY
  -- One index probe for each endpoint with anything pending, however long its backlog is.
  WITH RECURSIVE firsts AS (
    (SELECT d.webhook_id, d.wake_at FROM webhook_deliveries d WHERE d.wake_at IS NOT NULL ORDER BY 1, 2 LIMIT 1)
    UNION ALL
    SELECT n.* FROM firsts f, LATERAL (
      SELECT d.webhook_id, d.wake_at FROM webhook_deliveries d
      WHERE d.wake_at IS NOT NULL AND d.webhook_id > f.webhook_id ORDER BY 1, 2 LIMIT 1) n
  ), busy AS MATERIALIZED (
    SELECT d.webhook_id, (SELECT w.tenant_id FROM webhooks w WHERE w.id = d.webhook_id), count(*) AS leases
    FROM webhook_deliveries d WHERE d.leased AND d.wake_at > now() GROUP BY 1
  ), offered AS (
    SELECT due.id, due.wake_at, w.id AS webhook_id, w.tenant_id, w.principal_id, w.api_key_id, w.owned_at,
      coalesce(b.leases, 0) + row_number() OVER (PARTITION BY w.id ORDER BY due.wake_at) AS place
    FROM firsts f
    CROSS JOIN LATERAL (SELECT * FROM webhooks w WHERE w.id = f.webhook_id AND w.suspended_reason IS NULL LIMIT 1) w
    LEFT JOIN busy b ON b.webhook_id = w.id
    CROSS JOIN LATERAL (
      SELECT d.id, d.wake_at FROM webhook_deliveries d WHERE d.webhook_id = w.id AND d.wake_at <= now() ORDER BY d.wake_at
      LIMIT greatest(CASE WHEN w.healthy THEN per_endpoint ELSE 1 END - coalesce(b.leases, 0), 0)
      FOR NO KEY UPDATE SKIP LOCKED) due
    WHERE f.wake_at <= now()
  ), ranked AS (
    SELECT o.*, coalesce(t.leases, 0) + row_number() OVER (PARTITION BY o.tenant_id ORDER BY o.place, o.wake_at) AS turn
    FROM offered o LEFT JOIN (SELECT b.tenant_id, sum(b.leases) AS leases FROM busy b GROUP BY 1) t USING (tenant_id)
  )
  UPDATE webhook_deliveries d
  SET leased = true, attempts = d.attempts + 1, attempted_at = now(), wake_at = now() + lease_ms * interval '1 ms'
  FROM (SELECT * FROM ranked r WHERE r.turn * r.place <= per_tenant ORDER BY r.turn, r.wake_at LIMIT most) c WHERE d.id = c.id
  RETURNING d.id, d.attempts, c.webhook_id, c.tenant_id, d.workspace_id, c.principal_id, c.api_key_id, c.owned_at;
END $$;

CREATE FUNCTION prune_deliveries(days integer, most integer) RETURNS integer LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off AS $$
DECLARE pruned integer;
BEGIN
  PERFORM demand_purpose('deliver');
  DELETE FROM webhook_deliveries d WHERE d.id = ANY (ARRAY(
    SELECT o.id FROM webhook_deliveries o WHERE o.queued_at < now() - days * interval '1 day' LIMIT most FOR UPDATE SKIP LOCKED));
  GET DIAGNOSTICS pruned = ROW_COUNT;
  RETURN pruned;
END $$;

-- What an attempt needs, read under the owner's scope. NULL means that the lease or the owner has changed.
CREATE FUNCTION read_deliveries(items json) RETURNS SETOF text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE item record;
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items)
    AS (id uuid, attempt integer, "workspaceId" uuid, "principalId" uuid, "ownedAt" timestamptz)
  LOOP
    PERFORM enter_workspace(item."workspaceId");
    RETURN NEXT (
      SELECT json_build_object('url', w.url, 'secret', w.secret, 'failures', d.failures,
        'type', d.type, 'data', d.data, 'createdAt', d.created_at,
        'sealed', (SELECT s.sealed FROM secrets s WHERE s.workspace_id = w.workspace_id AND s.name = w.secret))::text
      FROM webhook_deliveries d JOIN webhooks w ON w.id = d.webhook_id
      WHERE d.id = item.id AND d.attempts = item.attempt AND d.status = 'pending'
        AND w.principal_id = item."principalId" AND w.owned_at = item."ownedAt" AND w.suspended_reason IS NULL);
  END LOOP;
END $$;

-- Whoever locks both a webhook and its deliveries takes the webhook first.
CREATE FUNCTION settle_deliveries(items json) RETURNS SETOF text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE item record;
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items) AS (
    id uuid, attempt integer, "workspaceId" uuid, "webhookId" uuid, "responseStatus" integer, error text, "retryMs" double precision)
  LOOP
    PERFORM enter_workspace(item."workspaceId");
    PERFORM FROM webhooks w WHERE w.id = item."webhookId" FOR NO KEY UPDATE;
    UPDATE webhook_deliveries d SET leased = false, response_status = item."responseStatus", error = item.error,
      failures = d.failures + (item.error IS NOT NULL)::integer, wake_at = now() + item."retryMs" * interval '1 ms',
      status = CASE WHEN item.error IS NULL THEN 'succeeded' WHEN item."retryMs" IS NULL THEN 'failed' ELSE 'pending' END
    WHERE d.id = item.id AND d.attempts = item.attempt AND d.leased;
    RETURN NEXT FOUND::text;
    CONTINUE WHEN NOT FOUND;
    UPDATE webhooks w SET healthy = NOT w.healthy WHERE w.id = item."webhookId" AND w.healthy <> (item.error IS NULL);
  END LOOP;
END $$;

-- Suspension. Whoever may fail a Workspace's Runs can also see who owns its schedules and webhooks,
-- and suspend those. Whether to do so is decided by the caller, from `load_facts`.

CREATE FUNCTION live_owners(tenant uuid, workspace uuid, principal uuid)
RETURNS TABLE (kind text, "tenantId" uuid, "workspaceId" uuid, "principalId" uuid, "apiKeyId" uuid, "ownedAt" timestamptz)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = public, pg_temp SET plan_cache_mode = force_custom_plan AS $$
BEGIN
  RETURN QUERY
  SELECT o.kind, w.tenant_id, w.id, o.principal_id, o.api_key_id, max(o.owned_at)
  FROM workspaces w JOIN (
    SELECT 'schedule'::text AS kind, s.workspace_id, s.principal_id, s.api_key_id, s.owned_at FROM schedules s
    WHERE s.suspended_reason IS NULL AND s.next_at IS NOT NULL
    UNION ALL
    SELECT 'webhook'::text, h.workspace_id, h.principal_id, h.api_key_id, h.owned_at FROM webhooks h WHERE h.suspended_reason IS NULL
  ) o ON o.workspace_id = w.id
  WHERE scope_revokes(w.tenant_id, w.id)
    AND (tenant IS NULL OR w.tenant_id = tenant) AND (workspace IS NULL OR w.id = workspace)
    AND (principal IS NULL OR o.principal_id = principal)
  GROUP BY 1, 2, 3, 4, 5;
END $$;

-- `owned_by` keeps out what was adopted after the decision, when the authority may be back.
CREATE FUNCTION suspend_owned(kind text, workspace uuid, principal uuid, api_key uuid, owned_by timestamptz, why text)
RETURNS integer LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE tenant uuid; one record; names text[] := '{}';
BEGIN
  SELECT w.tenant_id INTO tenant FROM workspaces w WHERE w.id = workspace AND scope_revokes(w.tenant_id, w.id);
  IF NOT FOUND THEN RETURN 0; END IF;

  IF kind = 'schedule' THEN
    FOR one IN SELECT s.id, s.name, s.next_at, s.paused_by FROM schedules s
      WHERE s.workspace_id = workspace AND s.principal_id = principal AND s.api_key_id IS NOT DISTINCT FROM api_key
        AND s.owned_at <= owned_by AND s.suspended_reason IS NULL AND s.next_at IS NOT NULL
      ORDER BY s.id FOR NO KEY UPDATE
    LOOP
      UPDATE schedules s SET suspended_reason = why, suspended_at = now() WHERE s.id = one.id;
      IF one.next_at <= now() AND one.paused_by IS NULL THEN PERFORM add_firing(workspace, one.id, one.next_at, NULL, why); END IF;
      PERFORM record_event(workspace, 'schedule.suspended', json_build_object('schedule', one.name, 'principalId', principal, 'reason', why));
      names := names || one.name;
    END LOOP;
  ELSE
    FOR one IN SELECT h.id, h.name FROM webhooks h
      WHERE h.workspace_id = workspace AND h.principal_id = principal AND h.api_key_id IS NOT DISTINCT FROM api_key
        AND h.owned_at <= owned_by AND h.suspended_reason IS NULL
      ORDER BY h.id FOR NO KEY UPDATE
    LOOP
      UPDATE webhooks h SET suspended_reason = why, suspended_at = now() WHERE h.id = one.id;
      UPDATE webhook_deliveries d SET status = 'failed', wake_at = NULL, leased = false, error = 'The webhook was suspended: ' || why || '.'
      WHERE d.webhook_id = one.id AND d.wake_at IS NOT NULL;
      names := names || one.name;
    END LOOP;
  END IF;

  INSERT INTO audit_events
    (tenant_id, workspace_id, action, outcome, actor_type, actor_id, target_type, target_id, reason, details)
  SELECT tenant, workspace, kind || '.suspend', 'succeeded', 'system', 'recover', kind, suspended, why,
    jsonb_build_object('principalId', principal, 'apiKeyId', api_key)
  FROM unnest(names) suspended;
  RETURN cardinality(names);
END $$;

REVOKE ALL ON FUNCTION record_event, record_run_event, record_deployment_event,
  claim_deliveries, prune_deliveries, live_owners, suspend_owned FROM PUBLIC;
GRANT EXECUTE ON FUNCTION claim_deliveries, prune_deliveries TO ambit_worker;
GRANT EXECUTE ON FUNCTION live_owners, suspend_owned TO ambit_api, ambit_worker;
