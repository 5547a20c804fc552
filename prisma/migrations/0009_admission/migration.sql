-- Which Runs get a job, and when. These functions run as the tables' owner and return no content.
--
-- `stage = ANY ('{held}') ... ORDER BY stage` asks for an order that only `runs_live` has. With a plain
-- `=` the planner may walk a Workspace's finished Runs instead, whenever it believes that most are held.

CREATE TABLE workers (
  id uuid PRIMARY KEY,
  slots integer NOT NULL,
  alive_until timestamptz NOT NULL
);

-- When a Tenant or a Workspace was last served. This and the next table have no foreign keys, so that
-- admission never waits for a deletion. Old rows are dropped.
CREATE TABLE turns (
  id uuid PRIMARY KEY,
  taken_at timestamptz NOT NULL
) WITH (fillfactor = 50);

-- The queued Runs of a Tenant or a Workspace when they were last counted, plus those submitted since.
CREATE TABLE queue_lengths (
  id uuid PRIMARY KEY,
  at_most integer NOT NULL,
  counted_at timestamptz NOT NULL
) WITH (fillfactor = 50);

ALTER TABLE workers ENABLE ROW LEVEL SECURITY;
ALTER TABLE turns ENABLE ROW LEVEL SECURITY;
ALTER TABLE queue_lengths ENABLE ROW LEVEL SECURITY;
CREATE POLICY owner_only ON workers USING (false);
CREATE POLICY owner_only ON turns USING (false);
CREATE POLICY owner_only ON queue_lengths USING (false);

-- Moves on the Runs that depend on the given ones, or with NULL on any Run. It is called after the
-- commit that ended, parked or approved a Run, so whoever commits last sees all that is needed, and
-- no transaction locks both a parent and its child. Answers the Runs that it cancelled.
CREATE FUNCTION advance_runs(changed uuid[], orphan_error text) RETURNS SETOF uuid LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET plan_cache_mode = force_custom_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE roots uuid[]; parents uuid[]; threads uuid[]; orphan record;
BEGIN
  PERFORM demand_purpose('dispatch');
  IF changed IS NOT NULL THEN
    SELECT array_agg(coalesce(r.root_id, r.id)), array_remove(array_agg(r.parent_id), NULL), array_remove(array_agg(r.thread_id), NULL)
    INTO roots, parents, threads FROM runs r WHERE r.id = ANY (changed);
  END IF;

  -- Children of a Run that has ended.
  FOR orphan IN UPDATE runs r SET status = 'cancelled', error = orphan_error, finished_at = now()
  WHERE r.id = ANY (ARRAY(
    SELECT c.id FROM runs c
    WHERE c.root_id IS NOT NULL AND c.finished_at IS NULL AND (changed IS NULL OR c.root_id = ANY (roots))
      AND NOT EXISTS (SELECT FROM runs p WHERE p.id = c.parent_id AND p.finished_at IS NULL OFFSET 0)
    ORDER BY c.id FOR NO KEY UPDATE))
  RETURNING r.id, r.root_id
  LOOP
    -- A child that was stored just after its family was deleted could never be deleted itself.
    DELETE FROM runs r WHERE r.id = orphan.id AND NOT EXISTS (SELECT FROM runs root WHERE root.id = orphan.root_id);
    RETURN NEXT orphan.id;
  END LOOP;

  -- Waiting Runs with nothing left to wait for.
  UPDATE runs r SET status = 'queued', stage = 'held', dispatched_at = now()
  WHERE r.id = ANY (ARRAY(
    SELECT p.id FROM runs p
    WHERE p.stage = 'waiting' AND p.status = 'waiting' AND p.wake_at <= clock_timestamp() + interval '1 ms'
      AND CASE WHEN changed IS NULL THEN p.finished_at IS NULL ELSE p.id = ANY (changed || parents) END
      AND NOT EXISTS (
        SELECT FROM runs c WHERE c.root_id = coalesce(p.root_id, p.id) AND c.parent_id = p.id AND c.finished_at IS NULL OFFSET 0)
    ORDER BY p.id FOR NO KEY UPDATE));

  -- Runs that are now the first unfinished one of their Thread.
  IF changed IS NULL THEN
    threads := ARRAY(SELECT DISTINCT b.thread_id FROM runs b WHERE b.stage = 'blocked' AND b.finished_at IS NULL);
  END IF;
  IF threads <> '{}' THEN
    UPDATE runs r SET stage = 'held', dispatched_at = now()
    WHERE r.id = ANY (ARRAY(
      SELECT b.id FROM runs b
      WHERE b.stage = 'blocked' AND b.id = ANY (ARRAY(
        SELECT (SELECT e.id FROM runs e WHERE e.thread_id = thread AND e.finished_at IS NULL ORDER BY e.turn LIMIT 1)
        FROM unnest(threads) thread))
      ORDER BY b.id FOR NO KEY UPDATE));
  END IF;
END $$;

-- How many more Runs may have a job. The slack keeps a job ready for each slot that frees. More of it
-- would only lengthen the list that a newcomer waits behind.
CREATE FUNCTION free_room() RETURNS integer LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (SELECT coalesce(sum(slots), 0) + greatest(2, sum(slots) / 8) FROM workers WHERE alive_until > now())
    - (SELECT count(*) FROM runs WHERE stage = 'admitted' AND finished_at IS NULL);
END $$;

CREATE FUNCTION any_held() RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (SELECT true FROM runs WHERE stage = ANY ('{held}') AND finished_at IS NULL ORDER BY stage LIMIT 1) IS NOT NULL;
END $$;

-- The Workspaces that have held Runs and are below their limits, with the slots that they and their
-- Tenants hold and may still take (NULL is any number). It steps through `runs_live` from one Workspace
-- to the next, so the length of their backlogs costs nothing.
CREATE FUNCTION contenders()
RETURNS TABLE (workspace uuid, holds integer, may_take integer, tenant uuid, tenant_holds integer, tenant_may_take integer)
LANGUAGE sql STABLE AS $$
  WITH RECURSIVE waiting (id) AS (
    (SELECT workspace_id FROM runs WHERE stage = ANY ('{held}') AND finished_at IS NULL ORDER BY stage, workspace_id LIMIT 1)
    UNION ALL
    SELECT (SELECT r.workspace_id FROM runs r
      WHERE r.stage = ANY ('{held}') AND r.finished_at IS NULL AND r.workspace_id > waiting.id
      ORDER BY r.stage, r.workspace_id LIMIT 1)
    FROM waiting WHERE waiting.id IS NOT NULL
  ), holders AS MATERIALIZED (
    SELECT jsonb_object_agg(id, slots) AS slots FROM (
      SELECT holder.id, count(*) AS slots FROM runs r, LATERAL (VALUES (r.tenant_id), (r.workspace_id)) holder (id)
      WHERE r.stage = 'admitted' AND r.finished_at IS NULL GROUP BY 1) counted
  )
  SELECT w.id, held.own, w.concurrent_runs - held.own, t.id, held.tenants, t.concurrent_runs - held.tenants
  FROM waiting
  CROSS JOIN LATERAL (SELECT * FROM workspaces WHERE id = waiting.id LIMIT 1) w
  CROSS JOIN LATERAL (SELECT * FROM tenants WHERE id = w.tenant_id LIMIT 1) t
  CROSS JOIN LATERAL (
    SELECT coalesce(((TABLE holders) ->> w.id::text)::integer, 0), coalesce(((TABLE holders) ->> t.id::text)::integer, 0)
  ) held (own, tenants)
  WHERE coalesce(least(w.concurrent_runs - held.own, t.concurrent_runs - held.tenants), 1) > 0
$$;

-- Up to this limit, queued Runs are counted at every submission.
CREATE FUNCTION short_queue() RETURNS integer LANGUAGE sql IMMUTABLE RETURN 1000;

-- What a batch of submissions needs to know, once. `room` Runs may go straight to the queue, unless their
-- Workspace is `limited` in concurrency, which only `admit_runs` can judge. Those of `tight` Workspaces
-- need a place in the queue even so.
CREATE FUNCTION approach_queue(batch uuid[], threaded boolean, OUT room integer, OUT limited uuid[], OUT tight uuid[])
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off SET jit = off AS $$
DECLARE tenant_ids uuid[];
BEGIN
  room := free_room();
  IF room > 0 AND any_held() THEN
    IF EXISTS (SELECT FROM contenders()) THEN room := 0; END IF;
  END IF;

  SELECT array_agg(t.id),
    coalesce(array_agg(w.id) FILTER (WHERE least(w.concurrent_runs, t.concurrent_runs) IS NOT NULL), '{}'),
    coalesce(array_agg(w.id) FILTER (WHERE least(w.queued_runs, t.queued_runs) <= short_queue()), '{}')
  INTO tenant_ids, limited, tight
  FROM unnest(batch) wanted
  CROSS JOIN LATERAL (SELECT * FROM workspaces WHERE id = wanted LIMIT 1) w
  CROSS JOIN LATERAL (SELECT * FROM tenants WHERE id = w.tenant_id LIMIT 1) t;

  -- Places are taken under these locks. All come first and in one order, so two batches cannot deadlock.
  IF threaded OR room < cardinality(batch) OR limited || tight <> '{}' THEN
    PERFORM pg_advisory_xact_lock(key)
    FROM (SELECT DISTINCT hashtextextended(id || '/queue', 0) AS key FROM unnest(tenant_ids) id ORDER BY 1) keys;
  END IF;
END $$;

-- Takes one of the `most` places of a Workspace or a Tenant. A long queue is counted only when it may be
-- full, and then at most once a second, so its length adds nothing to the cost of a submission.
CREATE FUNCTION take_place(owner uuid, most integer) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE known queue_lengths; counted integer;
BEGIN
  IF most > short_queue() THEN
    SELECT * INTO known FROM queue_lengths WHERE id = owner AND counted_at > now() - interval '1 minute';
    IF known.at_most < most THEN
      UPDATE queue_lengths SET at_most = at_most + 1 WHERE id = owner;
      RETURN true;
    ELSIF known.counted_at > now() - interval '1 second' THEN
      RETURN false;
    END IF;
  END IF;

  SELECT count(*) INTO counted FROM (
    SELECT FROM (SELECT owner AS id UNION ALL SELECT id FROM workspaces WHERE tenant_id = owner) w, LATERAL (
      SELECT FROM runs r
      WHERE r.stage = ANY ('{admitted,blocked,held}') AND r.workspace_id = w.id AND r.finished_at IS NULL AND r.status = 'queued'
      ORDER BY r.stage LIMIT most) queued
    LIMIT most) capped;
  IF most > short_queue() THEN
    INSERT INTO queue_lengths VALUES (owner, least(counted + 1, most), now())
    ON CONFLICT (id) DO UPDATE SET at_most = excluded.at_most, counted_at = excluded.counted_at;
  END IF;
  RETURN counted < most;
END $$;

-- Takes a place for a Run of the scope's Workspace, or answers the refusal.
CREATE FUNCTION take_queue_place() RETURNS json LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off SET jit = off AS $$
DECLARE w workspaces; ceiling integer;
BEGIN
  SELECT * INTO w FROM workspaces WHERE id = scope_workspace();
  IF NOT FOUND THEN RETURN NULL; END IF;
  IF NOT take_place(w.id, w.queued_runs) THEN
    RETURN json_build_object('outcome', 'queue_full', 'of', 'Workspace', 'limit', w.queued_runs);
  END IF;
  SELECT queued_runs INTO ceiling FROM tenants WHERE id = w.tenant_id;
  IF ceiling IS NOT NULL AND NOT take_place(w.tenant_id, ceiling) THEN
    RETURN json_build_object('outcome', 'queue_full', 'of', 'Tenant', 'limit', ceiling);
  END IF;
  RETURN NULL;
END $$;

-- Admits up to `most` held Runs, bringing no Tenant above `share` slots, and answers them in order.
-- Each turn goes to the Tenant that holds the fewest slots, or among equals was served longest ago, and
-- within it to a Workspace by the same rule. Strict rotation would hand every slot, in time, to the
-- Tenant whose Runs last longest. The caller holds the admission lock.
CREATE FUNCTION take_turns(most integer, share integer) RETURNS json LANGUAGE plpgsql AS $$
DECLARE chosen uuid[]; result json;
BEGIN
  IF most <= 0 THEN RETURN '[]'; END IF;
  chosen := ARRAY(
    SELECT id FROM (
      SELECT head.id, c.tenant, c.tenant_holds, least(c.tenant_may_take, share - c.tenant_holds) AS allowed, c.tenant_turn,
        row_number() OVER (PARTITION BY c.tenant ORDER BY c.holds + head.nth, c.turn NULLS FIRST, head.id) AS nth
      FROM (
        SELECT *, (SELECT taken_at FROM turns WHERE id = workspace) AS turn, (SELECT taken_at FROM turns WHERE id = tenant) AS tenant_turn
        FROM contenders() OFFSET 0
      ) c, LATERAL (
        SELECT id, row_number() OVER (ORDER BY id) AS nth FROM (
          SELECT r.id FROM runs r WHERE r.stage = ANY ('{held}') AND r.workspace_id = c.workspace AND r.finished_at IS NULL
          ORDER BY r.stage, r.id LIMIT greatest(0, least(most, c.may_take, c.tenant_may_take, share - c.tenant_holds))) oldest
      ) head
    ) lined_up
    WHERE allowed IS NULL OR nth <= allowed
    ORDER BY tenant_holds + nth, tenant_turn NULLS FIRST, id LIMIT most);

  -- A held Run that is locked is being ended.
  WITH admitted AS (
    UPDATE runs r SET stage = 'admitted', dispatch = r.dispatch + 1, dispatched_at = now()
    WHERE r.id = ANY (ARRAY(SELECT h.id FROM runs h WHERE h.id = ANY (chosen) AND h.status = 'queued' FOR NO KEY UPDATE SKIP LOCKED))
    RETURNING r.id, r.dispatch, r.tenant_id, r.workspace_id, array_position(chosen, r.id) AS place
  ), served AS (
    INSERT INTO turns
    SELECT holder.id, (SELECT clock_timestamp()) + max(a.place) * interval '1 microsecond'
    FROM admitted a, LATERAL (VALUES (a.tenant_id), (a.workspace_id)) holder (id) GROUP BY 1
    ON CONFLICT (id) DO UPDATE SET taken_at = excluded.taken_at
  )
  SELECT json_agg(json_build_object('id', id, 'dispatch', dispatch) ORDER BY place) INTO result FROM admitted;
  RETURN coalesce(result, '[]');
END $$;

-- Call it in a transaction of one statement, so that a paused worker cannot keep it.
CREATE FUNCTION lock_admission() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  PERFORM demand_purpose('dispatch');
  PERFORM pg_advisory_xact_lock(hashtextextended('admission', 0));
END $$;

-- Fills the free room, with at most `most` Runs. Given a worker, it first records that one's heartbeat.
CREATE FUNCTION admit_runs(most integer, worker uuid, its_slots integer, for_ms double precision) RETURNS json
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off SET jit = off AS $$
DECLARE admitted json := '[]';
BEGIN
  PERFORM lock_admission();
  IF worker IS NOT NULL THEN
    INSERT INTO workers VALUES (worker, its_slots, now() + for_ms * interval '1 ms')
    ON CONFLICT (id) DO UPDATE SET slots = excluded.slots, alive_until = excluded.alive_until;
    DELETE FROM workers WHERE alive_until <= now();
    DELETE FROM turns WHERE taken_at < now() - interval '1 day';
    DELETE FROM queue_lengths WHERE id = ANY (ARRAY(
      SELECT id FROM queue_lengths WHERE counted_at < now() - interval '1 hour' FOR UPDATE SKIP LOCKED));
  END IF;
  IF any_held() THEN admitted := take_turns(least(most, free_room()), NULL); END IF;
  RETURN json_build_object('admitted', admitted, 'moreHeld', any_held());
END $$;

-- For a worker whose slots are taken by slow Runs: up to `most` Runs to start on its spare slots, from
-- Tenants that run fewer than `share`. They may be held, or have a job that waits behind the slow Tenant's.
CREATE FUNCTION overflow_runs(most integer, share integer) RETURNS json
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off SET jit = off AS $$
DECLARE admitted json;
BEGIN
  PERFORM lock_admission();
  admitted := take_turns(most, share);
  RETURN json_build_object('admitted', admitted, 'runIds', ARRAY(
    SELECT id FROM (
      SELECT id, status, dispatched_at, row_number() OVER (PARTITION BY tenant_id ORDER BY status = 'queued', dispatched_at, id) AS nth
      FROM runs WHERE stage = 'admitted' AND finished_at IS NULL
    ) lined_up
    WHERE status = 'queued' AND nth <= share ORDER BY nth, dispatched_at, id LIMIT most));
END $$;

REVOKE ALL ON FUNCTION advance_runs, free_room, any_held, contenders, approach_queue, take_place, take_queue_place,
  take_turns, lock_admission, admit_runs, overflow_runs FROM PUBLIC;
GRANT EXECUTE ON FUNCTION approach_queue, take_queue_place TO ambit_api, ambit_worker;
GRANT EXECUTE ON FUNCTION advance_runs, admit_runs, overflow_runs TO ambit_worker;
