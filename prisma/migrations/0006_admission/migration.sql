-- How a Run that cannot go straight to the queue gets there. These run as the tables' owner, for the
-- `dispatch` purpose, and return ids alone.

-- Moves on the Runs that depend on the given ones, or with NULL on any Run. It is called after the
-- commit that ended, parked or approved a Run, so whoever commits last sees all that is needed, and
-- no transaction locks both a parent and its child. Answers the Runs that it cancelled.
CREATE FUNCTION advance_runs(changed uuid[], orphan_error text) RETURNS SETOF uuid LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET plan_cache_mode = force_custom_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE roots uuid[]; parents uuid[]; threads uuid[];
BEGIN
  PERFORM demand_purpose('dispatch');
  IF changed IS NOT NULL THEN
    SELECT array_agg(coalesce(r.root_id, r.id)), array_remove(array_agg(r.parent_id), NULL), array_remove(array_agg(r.thread_id), NULL)
    INTO roots, parents, threads FROM runs r WHERE r.id = ANY (changed);
  END IF;

  -- Children of a Run that has ended.
  RETURN QUERY
  UPDATE runs r SET status = 'cancelled', error = orphan_error, finished_at = now()
  WHERE r.finished_at IS NULL AND r.id = ANY (ARRAY(
    SELECT c.id FROM runs c
    WHERE c.root_id IS NOT NULL AND c.finished_at IS NULL AND (changed IS NULL OR c.root_id = ANY (roots))
      AND NOT EXISTS (SELECT FROM runs p WHERE p.id = c.parent_id AND p.finished_at IS NULL OFFSET 0)
    ORDER BY c.id FOR NO KEY UPDATE))
  RETURNING r.id;

  -- Waiting Runs with nothing left to wait for.
  UPDATE runs r SET status = 'queued', stage = 'held'
  WHERE r.id = ANY (ARRAY(
    SELECT p.id FROM runs p
    WHERE p.stage = 'waiting' AND p.finished_at IS NULL AND p.wake_at <= clock_timestamp() + interval '1 ms'
      AND (changed IS NULL OR p.id = ANY (changed || parents))
      AND NOT EXISTS (
        SELECT FROM runs c WHERE c.root_id = coalesce(p.root_id, p.id) AND c.parent_id = p.id AND c.finished_at IS NULL OFFSET 0)
    ORDER BY p.id FOR NO KEY UPDATE));

  -- Runs that are now the first unfinished one of their Thread.
  IF changed IS NULL OR threads <> '{}' THEN
    UPDATE runs r SET stage = 'held'
    WHERE r.stage = 'blocked' AND r.id = ANY (ARRAY(
      SELECT b.id FROM runs b
      WHERE b.stage = 'blocked' AND b.finished_at IS NULL AND (changed IS NULL OR b.thread_id = ANY (threads))
        AND NOT EXISTS (
          SELECT FROM runs e WHERE e.thread_id = b.thread_id AND e.turn < b.turn AND e.finished_at IS NULL OFFSET 0)
      ORDER BY b.id FOR NO KEY UPDATE));
  END IF;
END $$;

-- Gives held Runs a job each.
CREATE FUNCTION admit_runs(most integer) RETURNS TABLE (id uuid, dispatch integer) LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off SET jit = off AS $$
BEGIN
  PERFORM demand_purpose('dispatch');
  RETURN QUERY
  UPDATE runs r SET stage = 'admitted', dispatch = r.dispatch + 1, dispatched_at = now()
  WHERE r.id = ANY (ARRAY(
    SELECT h.id FROM runs h WHERE h.stage = 'held' AND h.finished_at IS NULL LIMIT most FOR NO KEY UPDATE SKIP LOCKED))
  RETURNING r.id, r.dispatch;
END $$;

REVOKE ALL ON FUNCTION advance_runs, admit_runs FROM PUBLIC;
GRANT EXECUTE ON FUNCTION advance_runs, admit_runs TO ambit_worker;
