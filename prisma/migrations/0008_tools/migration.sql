-- What a Run needs to call its tools: their servers, the servers' sealed Secrets, and the pins.
-- Null means that the attempt no longer holds the Run.
CREATE FUNCTION resolve_tools(items json) RETURNS SETOF text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE item record;
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items)
    AS (id uuid, "workspaceId" uuid, "principalId" uuid, attempt integer, servers text[], names text[])
  LOOP
    PERFORM enter_workspace(item."workspaceId");
    RETURN NEXT (
      SELECT json_build_object('agent', r.agent, 'servers', (
        SELECT json_agg(json_build_object('name', t.name, 'spec', t.spec, 'sealed', (
          SELECT s.sealed FROM secrets s WHERE s.workspace_id = t.workspace_id AND s.name = t.secret)))
        FROM tool_servers t WHERE t.workspace_id = item."workspaceId" AND t.name = ANY (item.servers)
      ), 'pins', (
        SELECT json_agg(json_build_object('server', p.server, 'name', p.name, 'pinned', p.pinned))
        FROM tool_pins p
        WHERE p.workspace_id = item."workspaceId" AND p.agent_id = r.agent_id
          AND p.server = ANY (item.servers) AND p.name = ANY (item.names)
      ))::text
      FROM runs r
      WHERE r.workspace_id = item."workspaceId" AND r.id = item.id AND r.principal_id = item."principalId"
        AND r.attempt = item.attempt AND r.status = 'running');
  END LOOP;
END $$;

REVOKE ALL ON FUNCTION resolve_tools FROM PUBLIC;
GRANT EXECUTE ON FUNCTION resolve_tools TO ambit_worker;
