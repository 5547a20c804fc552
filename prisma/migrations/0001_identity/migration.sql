-- Scopes as PostgreSQL sees them, the identity tables, and the audit log.
--
-- The store sets one transaction-local setting for the scope it was given. A setting that was
-- reset reads as '', and one never set as NULL; neither matches any row.

GRANT USAGE ON SCHEMA public TO ambit_api, ambit_worker;

CREATE FUNCTION scope_workspace() RETURNS uuid LANGUAGE sql STABLE
RETURN NULLIF(current_setting('ambit.workspace', true), '')::uuid;

CREATE FUNCTION scope_purpose() RETURNS text LANGUAGE sql STABLE
RETURN current_setting('ambit.purpose', true);

-- `ambit.reach` is 'instance', a Tenant's id or a Workspace's id.
CREATE FUNCTION scope_reaches(tenant uuid, workspace uuid) RETURNS boolean LANGUAGE sql STABLE
RETURN current_setting('ambit.reach', true) IN ('instance', tenant::text, workspace::text);

-- The Tenant of an administration scope's caller.
CREATE FUNCTION scope_tenant() RETURNS uuid LANGUAGE sql STABLE
RETURN NULLIF(current_setting('ambit.tenant', true), '')::uuid;

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% is immutable', TG_ARGV[0] USING ERRCODE = 'integrity_constraint_violation';
END $$;

CREATE TABLE tenants (
  id uuid PRIMARY KEY,
  name text NOT NULL,
  status text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'disabled')),
  -- Ceilings on all its Workspaces together.
  concurrent_runs integer,
  queued_runs integer,
  tokens_per_day bigint,
  created_at timestamptz(3) NOT NULL DEFAULT now()
);

CREATE TABLE workspaces (
  id uuid PRIMARY KEY,
  tenant_id uuid NOT NULL REFERENCES tenants,
  name text NOT NULL,
  status text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'disabled')),
  concurrent_runs integer,
  queued_runs integer NOT NULL DEFAULT 100000,
  tokens_per_day bigint,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  UNIQUE (tenant_id, id)
);

CREATE TABLE principals (
  id uuid PRIMARY KEY,
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  kind text NOT NULL CHECK (kind IN ('user', 'service')),
  display_name text NOT NULL,
  status text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'disabled')),
  tenant_role text CHECK (tenant_role IN ('admin', 'owner')),
  instance_admin boolean NOT NULL DEFAULT false,
  issuer text,
  subject text,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  CHECK ((issuer IS NULL) = (subject IS NULL)),
  UNIQUE (tenant_id, id),
  UNIQUE (issuer, subject)
);

-- Custom roles. The built-in ones live in the code.
CREATE TABLE roles (
  tenant_id uuid NOT NULL,
  workspace_id uuid NOT NULL,
  name text NOT NULL,
  permissions text[] NOT NULL,
  version integer NOT NULL DEFAULT 1,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  updated_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (workspace_id, name),
  FOREIGN KEY (tenant_id, workspace_id) REFERENCES workspaces (tenant_id, id) ON DELETE CASCADE
);

CREATE TABLE memberships (
  tenant_id uuid NOT NULL,
  workspace_id uuid NOT NULL,
  principal_id uuid NOT NULL,
  role text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (workspace_id, principal_id),
  FOREIGN KEY (tenant_id, workspace_id) REFERENCES workspaces (tenant_id, id) ON DELETE CASCADE,
  FOREIGN KEY (tenant_id, principal_id) REFERENCES principals (tenant_id, id) ON DELETE CASCADE
);
CREATE INDEX ON memberships (principal_id);

CREATE TABLE api_keys (
  id uuid PRIMARY KEY,
  tenant_id uuid NOT NULL,
  workspace_id uuid NOT NULL,
  principal_id uuid NOT NULL,
  name text NOT NULL,
  hash text NOT NULL UNIQUE,
  -- A JSON list. NULL means that the key does not narrow its Principal's permissions.
  permissions jsonb,
  -- {level, permissions} of whoever made the key for another Principal. NULL sets no bound.
  ceiling jsonb,
  expires_at timestamptz(3),
  revoked_at timestamptz(3),
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  FOREIGN KEY (tenant_id, workspace_id) REFERENCES workspaces (tenant_id, id) ON DELETE CASCADE,
  FOREIGN KEY (tenant_id, principal_id) REFERENCES principals (tenant_id, id) ON DELETE CASCADE
);
CREATE INDEX ON api_keys (workspace_id, id);
CREATE INDEX ON api_keys (principal_id);

-- No foreign keys: an event outlives what it speaks of.
CREATE TABLE audit_events (
  sequence bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  tenant_id uuid,
  workspace_id uuid,
  action text NOT NULL,
  outcome text NOT NULL CHECK (outcome IN ('succeeded', 'denied')),
  actor_type text NOT NULL CHECK (actor_type IN ('principal', 'system', 'operator')),
  -- A Principal's id, or a system scope's purpose.
  actor_id text,
  actor_name text,
  api_key_id uuid,
  target_type text NOT NULL,
  target_id text,
  reason text,
  details jsonb,
  at timestamptz(3) NOT NULL DEFAULT now()
);
CREATE INDEX ON audit_events (workspace_id, sequence);
CREATE INDEX ON audit_events (tenant_id, sequence);
CREATE INDEX ON audit_events (actor_id, at);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_events
  EXECUTE FUNCTION refuse_change('An audit event');

ALTER TABLE tenants ENABLE ROW LEVEL SECURITY;
ALTER TABLE workspaces ENABLE ROW LEVEL SECURITY;
ALTER TABLE principals ENABLE ROW LEVEL SECURITY;
ALTER TABLE roles ENABLE ROW LEVEL SECURITY;
ALTER TABLE memberships ENABLE ROW LEVEL SECURITY;
ALTER TABLE api_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE audit_events ENABLE ROW LEVEL SECURITY;

CREATE POLICY administration ON tenants TO ambit_api USING (scope_reaches(id, NULL));
CREATE POLICY administration ON workspaces TO ambit_api USING (scope_reaches(tenant_id, id));
CREATE POLICY administration ON principals TO ambit_api USING (scope_reaches(tenant_id, NULL));
CREATE POLICY administration ON roles TO ambit_api USING (scope_reaches(tenant_id, workspace_id));
CREATE POLICY administration ON memberships TO ambit_api USING (scope_reaches(tenant_id, workspace_id));
CREATE POLICY administration ON api_keys TO ambit_api USING (scope_reaches(tenant_id, workspace_id));
CREATE POLICY administration ON audit_events TO ambit_api USING (scope_reaches(tenant_id, workspace_id));

-- Whoever manages a Workspace's members chooses them among the Principals of its Tenant.
CREATE POLICY own_tenant ON tenants FOR SELECT TO ambit_api USING (id = scope_tenant());
CREATE POLICY own_tenant ON principals FOR SELECT TO ambit_api USING (tenant_id = scope_tenant());

CREATE POLICY workspace ON audit_events FOR INSERT TO ambit_api, ambit_worker
  WITH CHECK (workspace_id = scope_workspace());
CREATE POLICY system ON audit_events FOR INSERT TO ambit_worker
  WITH CHECK (actor_type = 'system' AND actor_id = scope_purpose());
CREATE POLICY reconcile ON tenants FOR SELECT TO ambit_worker USING (scope_purpose() = 'reconcile');
CREATE POLICY reconcile ON workspaces FOR SELECT TO ambit_worker USING (scope_purpose() = 'reconcile');

GRANT SELECT, INSERT, UPDATE, DELETE ON tenants, workspaces, principals, roles, memberships, api_keys TO ambit_api;
GRANT SELECT, INSERT ON audit_events TO ambit_api;
GRANT SELECT ON tenants, workspaces TO ambit_worker;
GRANT INSERT ON audit_events TO ambit_worker;

-- Lookups that precede any scope. They run as the tables' owner, so each is narrow: it takes keys,
-- not filters, and returns no content.
--
-- A batched function takes a JSON list and returns one JSON text per item, in order. Its plan is
-- kept for the life of a connection and may be made while the tables are empty, so the planner is
-- held to index lookups.

-- The facts for a decision, by key hash or by ids. It decides nothing.
CREATE FUNCTION load_facts(items json) RETURNS SETOF text LANGUAGE plpgsql STABLE SECURITY DEFINER
SET search_path = public, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
BEGIN
  RETURN QUERY
  SELECT row_to_json(facts)::text
  FROM ROWS FROM (json_to_recordset(items) AS ("keyHash" text, "apiKeyId" uuid, "principalId" uuid, "workspaceId" uuid))
    WITH ORDINALITY item
  LEFT JOIN LATERAL (
    SELECT * FROM api_keys WHERE hash = item."keyHash"
    UNION ALL
    SELECT * FROM api_keys WHERE id = item."apiKeyId" AND principal_id = item."principalId"
  ) k ON true
  -- LIMIT keeps each a lookup by its whole key. As plain joins of small tables they are planned as index walks.
  LEFT JOIN LATERAL (SELECT * FROM principals WHERE id = coalesce(item."principalId", k.principal_id) LIMIT 1) p ON true
  LEFT JOIN LATERAL (SELECT * FROM tenants WHERE id = p.tenant_id LIMIT 1) t ON true
  LEFT JOIN LATERAL (SELECT * FROM workspaces WHERE id = coalesce(item."workspaceId", k.workspace_id) LIMIT 1) w
    ON w.tenant_id = p.tenant_id
  LEFT JOIN LATERAL (SELECT * FROM memberships WHERE workspace_id = w.id AND principal_id = p.id LIMIT 1) m ON true
  LEFT JOIN LATERAL (SELECT * FROM roles WHERE workspace_id = m.workspace_id AND name = m.role LIMIT 1) r ON true
  CROSS JOIN LATERAL (
    SELECT p.id AS "principalId", p.tenant_id AS "tenantId", p.kind, p.display_name AS "displayName",
      p.status AS "principalStatus", p.tenant_role AS "tenantRole", p.instance_admin AS "instanceAdmin",
      t.status AS "tenantStatus", w.id AS "workspaceId", w.status AS "workspaceStatus",
      m.role, r.permissions AS "rolePermissions",
      k.id AS "apiKeyId", k.revoked_at IS NOT NULL AS "keyRevoked", k.expires_at AS "keyExpiresAt",
      k.permissions AS "keyPermissions", k.ceiling AS "keyCeiling"
  ) facts
  ORDER BY item.ordinality;
END $$;

-- A refused request has no scope to write under. The same refusal is recorded once a minute, so
-- that a client stuck in a loop cannot fill the log.
CREATE FUNCTION record_denials(items json) RETURNS SETOF text LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off SET jit = off AS $$
DECLARE item record;
BEGIN
  FOR item IN SELECT * FROM json_to_recordset(items)
    AS ("principalId" uuid, "workspaceId" uuid, "apiKeyId" uuid, action text, route text, reason text)
  LOOP
    INSERT INTO audit_events
      (tenant_id, workspace_id, action, outcome, actor_type, actor_id, actor_name, api_key_id, target_type, target_id, reason)
    SELECT p.tenant_id, item."workspaceId", item.action, 'denied', 'principal', p.id, p.display_name,
      item."apiKeyId", 'route', item.route, item.reason
    FROM principals p
    WHERE p.id = item."principalId" AND NOT EXISTS (
      SELECT FROM audit_events e
      WHERE e.actor_id = item."principalId"::text AND e.at > now() - interval '1 minute' AND e.outcome = 'denied'
        AND (e.workspace_id, e.api_key_id, e.action, e.target_id, e.reason)
          IS NOT DISTINCT FROM (item."workspaceId", item."apiKeyId", item.action, item.route, item.reason)
    );
    RETURN NEXT 'null';
  END LOOP;
END $$;

-- A Principal's roles in all its Workspaces. The rules need them even when the scope reaches only one.
CREATE FUNCTION held_roles(principal uuid) RETURNS TABLE ("workspaceId" uuid, role text, "rolePermissions" jsonb)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
  SELECT m.workspace_id, m.role, to_jsonb(r.permissions)
  FROM memberships m LEFT JOIN roles r ON r.workspace_id = m.workspace_id AND r.name = m.role
  WHERE m.principal_id = principal AND (m.tenant_id = scope_tenant() OR scope_reaches(m.tenant_id, NULL)
    OR m.tenant_id = (SELECT w.tenant_id FROM workspaces w WHERE w.id = scope_workspace()))
$$;

REVOKE ALL ON FUNCTION load_facts, record_denials, held_roles FROM PUBLIC;
GRANT EXECUTE ON FUNCTION load_facts TO ambit_api, ambit_worker;
GRANT EXECUTE ON FUNCTION record_denials, held_roles TO ambit_api;
