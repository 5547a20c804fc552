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
