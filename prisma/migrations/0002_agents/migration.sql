-- What a Workspace defines: Secrets, Providers, tool servers, Agents with their Revisions and
-- pinned tools, and Deployments.
--
-- A `spec` is JSON kept as text, because jsonb refuses NUL and lone surrogates.

-- Public halves of the workers' keys. The API seals Secrets to the newest.
CREATE TABLE sealing_keys (
  public_key text PRIMARY KEY,
  created_at timestamptz(3) NOT NULL DEFAULT now()
);

-- Public halves of the keys that workers sign delegated tokens with, as JWKs.
CREATE TABLE signing_keys (
  id text PRIMARY KEY,
  jwk text NOT NULL,
  -- When it became the newest key.
  published_at timestamptz(3) NOT NULL DEFAULT now()
);

CREATE TABLE secrets (
  workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  name text NOT NULL,
  sealed text NOT NULL,
  version integer NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  updated_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (workspace_id, name)
);

-- `secret` has no foreign key: a leaked Secret can be deleted at once, and Deployments then say so.
CREATE TABLE providers (
  workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  name text NOT NULL,
  spec text NOT NULL,
  secret text,
  version integer NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  updated_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (workspace_id, name)
);

CREATE TABLE tool_servers (
  workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  name text NOT NULL,
  spec text NOT NULL,
  secret text,
  version integer NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  updated_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (workspace_id, name)
);

-- Revisions outlive their Agent, because Runs pin them. An Agent made again under the same name
-- has a new id and starts from Revision 1.
CREATE TABLE revisions (
  tenant_id uuid NOT NULL,
  workspace_id uuid NOT NULL,
  agent_id uuid NOT NULL,
  number integer NOT NULL,
  spec text NOT NULL,
  -- The spec without its instructions: all that the reconciler needs.
  needs text NOT NULL,
  providers text[] NOT NULL,
  tool_servers text[] NOT NULL DEFAULT '{}',
  tool_agents text[] NOT NULL DEFAULT '{}',
  -- `limits.tokens` of the spec.
  token_budget bigint,
  created_by uuid NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (workspace_id, agent_id, number),
  FOREIGN KEY (tenant_id, workspace_id) REFERENCES workspaces (tenant_id, id) ON DELETE CASCADE
);
CREATE INDEX revisions_calling_agents ON revisions (workspace_id) WHERE tool_agents <> '{}';
CREATE TRIGGER immutable BEFORE UPDATE ON revisions EXECUTE FUNCTION refuse_change('A Revision');

CREATE TABLE agents (
  workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  name text NOT NULL,
  id uuid NOT NULL,
  -- The number of the latest Revision.
  version integer NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  updated_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (workspace_id, name),
  FOREIGN KEY (workspace_id, id, version) REFERENCES revisions
);

CREATE TABLE deployments (
  workspace_id uuid NOT NULL,
  agent text NOT NULL,
  agent_id uuid NOT NULL,
  -- Desired state, written by the API. No pinned Revision means the latest.
  state text NOT NULL DEFAULT 'running' CHECK (state IN ('running', 'stopped')),
  pinned_revision integer,
  generation integer NOT NULL DEFAULT 1,
  -- Observed state, written by the reconciler.
  phase text NOT NULL DEFAULT 'pending' CHECK (phase IN ('pending', 'ready', 'degraded', 'failed', 'stopped')),
  observed_generation integer NOT NULL DEFAULT 0,
  active_revision integer,
  conditions text NOT NULL DEFAULT '[]',
  failures integer NOT NULL DEFAULT 0,
  -- Raised whenever a check is taken or asked for, so that an overtaken check writes nothing.
  check_number integer NOT NULL DEFAULT 0,
  stale boolean NOT NULL DEFAULT true,
  check_at timestamptz(3) NOT NULL DEFAULT '1970-01-01 00:00:00+00',
  PRIMARY KEY (workspace_id, agent),
  FOREIGN KEY (workspace_id, agent) REFERENCES agents ON DELETE CASCADE,
  FOREIGN KEY (workspace_id, agent_id, pinned_revision) REFERENCES revisions,
  FOREIGN KEY (workspace_id, agent_id, active_revision) REFERENCES revisions
) WITH (fillfactor = 50);

-- What an Agent's model is told of a server's tool. A pin belongs to the Agent and to the server's
-- name, so neither a new Revision nor a new URL changes it. Like a Revision, it outlives its Agent.
CREATE TABLE tool_pins (
  workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  agent_id uuid NOT NULL,
  server text NOT NULL,
  name text NOT NULL,
  pinned text NOT NULL,
  pinned_digest text NOT NULL,
  -- What the server offered when it was last asked, if that differs.
  offered text,
  offered_digest text,
  PRIMARY KEY (workspace_id, agent_id, server, name)
);

ALTER TABLE signing_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE tool_servers ENABLE ROW LEVEL SECURITY;
ALTER TABLE tool_pins ENABLE ROW LEVEL SECURITY;
ALTER TABLE sealing_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE secrets ENABLE ROW LEVEL SECURITY;
ALTER TABLE providers ENABLE ROW LEVEL SECURITY;
ALTER TABLE revisions ENABLE ROW LEVEL SECURITY;
ALTER TABLE agents ENABLE ROW LEVEL SECURITY;
ALTER TABLE deployments ENABLE ROW LEVEL SECURITY;

CREATE POLICY published ON sealing_keys TO ambit_api, ambit_worker USING (true);
CREATE POLICY published ON signing_keys TO ambit_api, ambit_worker USING (true);

CREATE POLICY workspace ON secrets TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());
CREATE POLICY workspace ON providers TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());
CREATE POLICY workspace ON tool_servers TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());
CREATE POLICY workspace ON tool_pins TO ambit_api USING (workspace_id = scope_workspace());
CREATE POLICY execute ON tool_pins FOR SELECT TO ambit_worker USING (workspace_id = scope_workspace());
CREATE POLICY workspace ON revisions TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());
CREATE POLICY workspace ON agents TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());
CREATE POLICY workspace ON deployments TO ambit_api, ambit_worker USING (workspace_id = scope_workspace());

CREATE POLICY reconcile ON secrets FOR SELECT TO ambit_worker USING (scope_purpose() = 'reconcile');
CREATE POLICY reconcile ON providers FOR SELECT TO ambit_worker USING (scope_purpose() = 'reconcile');
CREATE POLICY reconcile ON tool_servers FOR SELECT TO ambit_worker USING (scope_purpose() = 'reconcile');
CREATE POLICY reconcile ON tool_pins TO ambit_worker USING (scope_purpose() = 'reconcile');
CREATE POLICY reconcile ON revisions FOR SELECT TO ambit_worker USING (scope_purpose() = 'reconcile');
CREATE POLICY reconcile ON agents FOR SELECT TO ambit_worker USING (scope_purpose() = 'reconcile');
CREATE POLICY reconcile ON deployments TO ambit_worker USING (scope_purpose() = 'reconcile');

-- The API writes a Secret and cannot read it back, even sealed.
GRANT SELECT (workspace_id, name, version, created_at, updated_at), INSERT, UPDATE, DELETE ON secrets TO ambit_api;
GRANT SELECT ON sealing_keys, signing_keys TO ambit_api;
GRANT SELECT, INSERT, UPDATE, DELETE ON providers, tool_servers, agents TO ambit_api;
GRANT SELECT, UPDATE (pinned, pinned_digest, offered, offered_digest) ON tool_pins TO ambit_api;
GRANT SELECT, INSERT ON revisions TO ambit_api;
GRANT SELECT, INSERT, UPDATE (state, pinned_revision, generation, failures, stale, check_number, check_at)
  ON deployments TO ambit_api;

GRANT SELECT ON secrets, providers, tool_servers, revisions, agents TO ambit_worker;
-- A worker pins a tool once and can never change the pin.
GRANT SELECT, INSERT, UPDATE (offered, offered_digest) ON tool_pins TO ambit_worker;
GRANT SELECT, INSERT, UPDATE (published_at) ON signing_keys TO ambit_worker;
GRANT SELECT, INSERT ON sealing_keys TO ambit_worker;
GRANT SELECT, UPDATE (phase, observed_generation, active_revision, conditions, failures, stale, check_number, check_at)
  ON deployments TO ambit_worker;
