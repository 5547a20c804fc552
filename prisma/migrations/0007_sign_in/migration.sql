-- Signing in with an issuer's token, and memberships that follow its groups.

-- When the newest token whose groups were applied was issued, in seconds since 1970.
ALTER TABLE principals ADD COLUMN groups_as_of bigint;
-- Made by the group mapping, which changes no other membership.
ALTER TABLE memberships ADD COLUMN mapped boolean NOT NULL DEFAULT false;

-- Identity to Principal. The facts are for the selected Workspace, else for that of the only membership.
CREATE FUNCTION load_sign_ins(items json) RETURNS SETOF text LANGUAGE plpgsql STABLE SECURITY DEFINER
SET search_path = public, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
DECLARE
  subjects json;
  standings text[];
BEGIN
  SELECT
    json_agg(json_build_object('principalId', p.id, 'workspaceId',
      coalesce(item."workspaceId", CASE WHEN cardinality(m.workspaces) = 1 THEN m.workspaces[1] END)
    ) ORDER BY item.ordinality),
    array_agg(json_build_object(
      'choices', CASE WHEN item."workspaceId" IS NULL AND cardinality(m.workspaces) > 1 THEN array_to_json(ARRAY(
        SELECT json_build_object('id', w.id, 'name', w.name) FROM workspaces w
        WHERE w.id = ANY (m.workspaces) AND w.status = 'active' ORDER BY w.id LIMIT 200
      )) END,
      'mapped', json_build_object('asOf', p.groups_as_of, 'roles', coalesce(m.roles, '{}'))
    )::text ORDER BY item.ordinality)
  INTO subjects, standings
  FROM ROWS FROM (json_to_recordset(items) AS (issuer text, subject text, "workspaceId" uuid)) WITH ORDINALITY item
  LEFT JOIN LATERAL (SELECT * FROM principals WHERE issuer = item.issuer AND subject = item.subject LIMIT 1) p ON true
  CROSS JOIN LATERAL (
    SELECT array_agg(workspace_id) AS workspaces, json_object_agg(workspace_id, role) FILTER (WHERE mapped) AS roles
    FROM memberships WHERE principal_id = p.id
  ) m;

  RETURN QUERY
  SELECT format('{"facts":%s,"standing":%s}', facts.answer, standings[facts.position])
  FROM load_facts(subjects) WITH ORDINALITY facts (answer, position)
  ORDER BY facts.position;
END $$;

-- Replaces an identity's mapped memberships, if they are still as the caller saw them, and creates
-- its Principal if there is none. It never leaves the given Tenant, and it audits what it changes.
CREATE FUNCTION map_memberships(items json) RETURNS SETOF text LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off SET jit = off AS $$
DECLARE
  item record;
  principal principals;
  held jsonb;
  withdrew boolean;
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items) AS (
    issuer text, subject text, "tenantId" uuid, "newId" uuid, kind text, "displayName" text, seen jsonb, next jsonb
  ) LOOP
    -- The lock under which all changes to one Tenant's identities take turns.
    PERFORM pg_advisory_xact_lock(hashtextextended(item."tenantId" || '/identities', 0));

    WITH created AS (
      INSERT INTO principals (id, tenant_id, kind, display_name, issuer, subject)
      SELECT item."newId", item."tenantId", item.kind, item."displayName", item.issuer, item.subject
      WHERE EXISTS (
        SELECT FROM jsonb_object_keys(item.next->'roles') wanted
        JOIN workspaces w ON w.id = wanted::uuid AND w.tenant_id = item."tenantId"
      )
      ON CONFLICT (issuer, subject) DO NOTHING
      RETURNING id
    )
    INSERT INTO audit_events (tenant_id, action, outcome, actor_type, target_type, target_id, reason, details)
    SELECT item."tenantId", 'principal.create', 'succeeded', 'operator', 'principal', id, 'group_mapping',
      jsonb_build_object('kind', item.kind, 'displayName', item."displayName",
        'identity', jsonb_build_object('issuer', item.issuer, 'subject', item.subject))
    FROM created;

    SELECT * INTO principal FROM principals
    WHERE issuer = item.issuer AND subject = item.subject AND tenant_id = item."tenantId";
    IF NOT FOUND THEN
      RETURN NEXT '"unlinked"';
      CONTINUE;
    END IF;

    SELECT coalesce(jsonb_object_agg(workspace_id, role), '{}') INTO held
    FROM memberships WHERE principal_id = principal.id AND mapped;
    IF jsonb_build_object('asOf', principal.groups_as_of, 'roles', held) <> item.seen THEN
      RETURN NEXT '"raced"';
      CONTINUE;
    END IF;

    UPDATE principals SET groups_as_of = (item.next->>'asOf')::bigint WHERE id = principal.id;
    WITH removed AS (
      DELETE FROM memberships
      WHERE principal_id = principal.id AND mapped AND NOT item.next->'roles' ? workspace_id::text
      RETURNING workspace_id, 'membership.delete' AS action, NULL::text AS role
    ), put AS (
      INSERT INTO memberships AS m (tenant_id, workspace_id, principal_id, role, mapped)
      SELECT w.tenant_id, w.id, principal.id, wanted.value, true
      FROM jsonb_each_text(item.next->'roles') wanted
      JOIN workspaces w ON w.id = wanted.key::uuid AND w.tenant_id = principal.tenant_id
      WHERE held->>wanted.key IS DISTINCT FROM wanted.value
      ON CONFLICT (workspace_id, principal_id) DO UPDATE SET role = excluded.role WHERE m.mapped
      RETURNING workspace_id, 'membership.put' AS action, role
    ), audited AS (
      INSERT INTO audit_events
        (tenant_id, workspace_id, action, outcome, actor_type, target_type, target_id, reason, details)
      SELECT principal.tenant_id, workspace_id, action, 'succeeded', 'operator', 'principal', principal.id,
        'group_mapping', jsonb_build_object('role', role, 'previousRole', held->workspace_id::text)
      FROM (TABLE removed UNION ALL TABLE put) changes
      RETURNING workspace_id
    )
    SELECT EXISTS (SELECT FROM audited WHERE held ? workspace_id::text) INTO withdrew;
    RETURN NEXT CASE WHEN withdrew THEN '"withdrawn"' ELSE '"applied"' END;
  END LOOP;
END $$;

REVOKE ALL ON FUNCTION load_sign_ins, map_memberships FROM PUBLIC;
GRANT EXECUTE ON FUNCTION load_sign_ins, map_memberships TO ambit_api;
