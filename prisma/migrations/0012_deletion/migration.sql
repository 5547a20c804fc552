-- Deleting Runs, Threads and Workspaces, and retention.

GRANT DELETE ON runs, threads TO ambit_api;

ALTER TABLE workspaces ADD COLUMN retention_days integer CHECK (retention_days > 0);

-- What a Workspace piles up over time belongs to its holding, which outlives it until workers have
-- purged it. So deleting a Workspace removes only its identities and definitions, and does so at once.
CREATE TABLE holdings (
  workspace_id uuid PRIMARY KEY,
  tenant_id uuid NOT NULL,
  deleted boolean NOT NULL DEFAULT false,
  -- When the next batch is due. NULL while everything is kept.
  due_at timestamptz,
  -- How far the pass under way has come.
  after_run uuid,
  after_thread uuid,
  UNIQUE (tenant_id, workspace_id)
) WITH (fillfactor = 50);
CREATE INDEX ON holdings (due_at) WHERE due_at IS NOT NULL;
ALTER TABLE holdings ENABLE ROW LEVEL SECURITY;
CREATE POLICY owner_only ON holdings USING (false);

ALTER TABLE revisions DROP CONSTRAINT revisions_tenant_id_workspace_id_fkey,
  ADD FOREIGN KEY (tenant_id, workspace_id) REFERENCES holdings (tenant_id, workspace_id) ON DELETE CASCADE;
ALTER TABLE schedules DROP CONSTRAINT schedules_tenant_id_workspace_id_fkey,
  ADD FOREIGN KEY (tenant_id, workspace_id) REFERENCES holdings (tenant_id, workspace_id) ON DELETE CASCADE;
ALTER TABLE webhooks DROP CONSTRAINT webhooks_tenant_id_workspace_id_fkey,
  ADD FOREIGN KEY (tenant_id, workspace_id) REFERENCES holdings (tenant_id, workspace_id) ON DELETE CASCADE;
ALTER TABLE tool_pins DROP CONSTRAINT tool_pins_workspace_id_fkey,
  ADD FOREIGN KEY (workspace_id) REFERENCES holdings ON DELETE CASCADE;
ALTER TABLE threads DROP CONSTRAINT threads_workspace_id_fkey,
  ADD FOREIGN KEY (workspace_id) REFERENCES holdings ON DELETE CASCADE;
ALTER TABLE usage_days DROP CONSTRAINT usage_days_workspace_id_fkey,
  ADD FOREIGN KEY (workspace_id) REFERENCES holdings ON DELETE CASCADE;

-- A batch holds the holding's lock, so once a change of retention has committed, no batch goes by the old one.
CREATE FUNCTION track_holding() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  IF TG_OP = 'INSERT' THEN
    INSERT INTO holdings (workspace_id, tenant_id) VALUES (NEW.id, NEW.tenant_id);
  ELSE
    UPDATE holdings SET deleted = TG_OP = 'DELETE', due_at = now(), after_run = NULL, after_thread = NULL
    WHERE workspace_id = OLD.id;
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER holding AFTER INSERT OR DELETE OR UPDATE OF retention_days ON workspaces
  FOR EACH ROW EXECUTE FUNCTION track_holding();

-- What deleted Workspaces had spent on the day of the last deletion. Without it, a Tenant could renew its
-- daily ceiling by replacing a Workspace.
ALTER TABLE tenants ADD COLUMN carried_on date, ADD COLUMN carried_tokens bigint NOT NULL DEFAULT 0;

CREATE FUNCTION carry_tokens() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE today constant date := (now() AT TIME ZONE 'UTC')::date;
BEGIN
  UPDATE tenants t SET carried_on = today,
    carried_tokens = CASE WHEN t.carried_on = today THEN t.carried_tokens ELSE 0 END + (
      SELECT coalesce(sum(u.input_tokens + u.output_tokens), 0) FROM usage_days u WHERE u.workspace_id = OLD.id AND u.day = today)
  WHERE t.id = OLD.tenant_id;
  RETURN NULL;
END $$;
CREATE TRIGGER carry_tokens AFTER DELETE ON workspaces FOR EACH ROW EXECUTE FUNCTION carry_tokens();

-- Ids of Runs and Threads are UUIDv7, which start with their time in milliseconds. So the old ones
-- are a range of an index that exists anyway.
CREATE FUNCTION first_id_at(moment timestamptz) RETURNS uuid LANGUAGE sql STABLE
RETURN rpad(lpad(to_hex(greatest(0, 1000 * date_part('epoch', moment))::bigint), 12, '0'), 32, '0')::uuid;

-- One batch for the holding that has been due longest: purging if its Workspace is deleted, and
-- retention otherwise. Rows differ vastly in what goes with them, so a batch is bounded by time as well
-- as by `most` rows. It runs as the tables' owner and reads ids and times alone. No row means nothing is due.
CREATE FUNCTION retain_batch(most integer, budget_ms double precision, pause_ms double precision)
RETURNS TABLE ("tenantId" uuid, "workspaceId" uuid, purging boolean, finished boolean,
  runs integer, messages integer, threads integer, revisions integer)
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
DECLARE
  nil constant uuid := '00000000-0000-0000-0000-000000000000';
  stop_at constant timestamptz := clock_timestamp() + budget_ms * interval '1 ms';
  held holdings; cutoff timestamptz; below uuid; item record; gone integer;
BEGIN
  PERFORM demand_purpose('retain');
  SELECT * INTO held FROM holdings h WHERE h.due_at <= now() ORDER BY h.due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED;
  IF NOT FOUND THEN RETURN; END IF;
  "tenantId" := held.tenant_id; "workspaceId" := held.workspace_id; purging := held.deleted;
  finished := false; runs := 0; messages := 0; threads := 0; revisions := 0;

  SELECT now() - w.retention_days * interval '24 hours' INTO cutoff FROM workspaces w WHERE w.id = held.workspace_id;
  below := CASE WHEN purging THEN 'ffffffff-ffff-ffff-ffff-ffffffffffff' ELSE first_id_at(cutoff) END;

  <<batch>>
  BEGIN
    IF cutoff IS NULL AND NOT purging THEN finished := true; EXIT batch; END IF;

    -- These come first, since workers may still be taking them up, only to find that nobody owns them.
    IF purging THEN
      FOR item IN SELECT s.id FROM schedules s WHERE s.workspace_id = held.workspace_id LIMIT most LOOP
        DELETE FROM schedules s WHERE s.id = item.id;
        most := most - 1;
        EXIT batch WHEN most = 0 OR clock_timestamp() > stop_at;
      END LOOP;
      FOR item IN SELECT w.id FROM webhooks w WHERE w.workspace_id = held.workspace_id ORDER BY w.id FOR NO KEY UPDATE LOOP
        DELETE FROM webhook_deliveries d WHERE d.id = ANY (ARRAY(
          SELECT o.id FROM webhook_deliveries o WHERE o.webhook_id = item.id ORDER BY o.sequence LIMIT most));
        GET DIAGNOSTICS gone = ROW_COUNT;
        most := most - gone;
        EXIT batch WHEN most = 0;
        DELETE FROM webhooks w WHERE w.id = item.id;
      END LOOP;
    END IF;

    FOR item IN SELECT r.id, r.root_id, r.finished_at FROM runs r
      WHERE r.workspace_id = held.workspace_id AND r.id > coalesce(held.after_run, nil) AND r.id < below ORDER BY r.id LIMIT most
    LOOP
      held.after_run := item.id; most := most - 1;
      IF purging OR item.root_id IS NULL AND item.finished_at < cutoff
        AND NOT EXISTS (SELECT FROM runs c WHERE c.root_id = item.id AND c.finished_at IS NULL OFFSET 0)
      THEN
        DELETE FROM runs r WHERE r.id = ANY (item.id || ARRAY(SELECT c.id FROM runs c WHERE c.root_id = item.id));
        GET DIAGNOSTICS gone = ROW_COUNT;
        runs := runs + gone;
      END IF;
      EXIT batch WHEN most = 0 OR clock_timestamp() > stop_at;
    END LOOP;

    -- A Thread or a Revision is locked before it is judged, since deleting it would take along a Run
    -- that was submitted in between.
    FOR item IN SELECT t.id FROM threads t
      WHERE t.workspace_id = held.workspace_id AND t.id > coalesce(held.after_thread, nil) AND t.id < below ORDER BY t.id LIMIT most
    LOOP
      held.after_thread := item.id; most := most - 1;
      DELETE FROM thread_messages m WHERE m.workspace_id = held.workspace_id AND m.thread_id = item.id AND m.created_at < cutoff;
      GET DIAGNOSTICS gone = ROW_COUNT;
      messages := messages + gone;
      PERFORM FROM threads t WHERE t.workspace_id = held.workspace_id AND t.id = item.id FOR UPDATE SKIP LOCKED;
      IF FOUND AND NOT EXISTS (SELECT FROM runs r WHERE r.workspace_id = held.workspace_id AND r.thread_id = item.id)
        AND (purging OR NOT EXISTS (SELECT FROM thread_messages m WHERE m.workspace_id = held.workspace_id AND m.thread_id = item.id))
      THEN
        DELETE FROM threads t WHERE t.workspace_id = held.workspace_id AND t.id = item.id;
        threads := threads + 1;
      END IF;
      EXIT batch WHEN most = 0 OR clock_timestamp() > stop_at;
    END LOOP;

    -- No index leads from a Revision to its Runs, so the Runs are read only if an Agent was deleted.
    IF EXISTS (SELECT FROM revisions v WHERE v.workspace_id = held.workspace_id
      AND v.agent_id NOT IN (SELECT a.id FROM agents a WHERE a.workspace_id = held.workspace_id))
    THEN
      FOR item IN SELECT v.agent_id, v.number FROM revisions v WHERE v.workspace_id = held.workspace_id
          AND v.agent_id NOT IN (SELECT a.id FROM agents a WHERE a.workspace_id = held.workspace_id)
        EXCEPT SELECT r.agent_id, r.revision FROM runs r WHERE r.workspace_id = held.workspace_id
      LOOP
        PERFORM FROM revisions v WHERE (v.workspace_id, v.agent_id, v.number) = (held.workspace_id, item.agent_id, item.number)
        FOR UPDATE SKIP LOCKED;
        CONTINUE WHEN NOT FOUND OR EXISTS (
          SELECT FROM runs r WHERE (r.workspace_id, r.agent_id, r.revision) = (held.workspace_id, item.agent_id, item.number));
        DELETE FROM revisions v WHERE (v.workspace_id, v.agent_id, v.number) = (held.workspace_id, item.agent_id, item.number);
        DELETE FROM tool_pins p WHERE p.workspace_id = held.workspace_id AND p.agent_id = item.agent_id
          AND NOT EXISTS (SELECT FROM revisions v WHERE v.workspace_id = held.workspace_id AND v.agent_id = item.agent_id);
        revisions := revisions + 1; most := most - 1;
        EXIT batch WHEN most = 0 OR clock_timestamp() > stop_at;
      END LOOP;
    END IF;

    IF purging THEN
      DELETE FROM usage_days u WHERE u.ctid = ANY (ARRAY(
        SELECT o.ctid FROM usage_days o WHERE o.workspace_id = held.workspace_id LIMIT most));
      GET DIAGNOSTICS gone = ROW_COUNT;
      EXIT batch WHEN gone = most;
    END IF;
    finished := true;
  END;

  IF NOT finished THEN
    UPDATE holdings h SET due_at = now(), after_run = held.after_run, after_thread = held.after_thread
    WHERE h.workspace_id = held.workspace_id;
  ELSIF purging THEN
    DELETE FROM holdings h WHERE h.workspace_id = held.workspace_id;
  ELSE
    UPDATE holdings h SET after_run = NULL, after_thread = NULL,
      due_at = CASE WHEN cutoff IS NOT NULL THEN now() + pause_ms * interval '1 ms' END
    WHERE h.workspace_id = held.workspace_id;
  END IF;
  RETURN NEXT;
END $$;

REVOKE ALL ON FUNCTION retain_batch, track_holding, carry_tokens FROM PUBLIC;
GRANT EXECUTE ON FUNCTION retain_batch TO ambit_worker;
