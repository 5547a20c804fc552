// The way in when nobody can hold a scope. It connects as the database's owner, and is audited as the operator.
import type { DenialReason, JsonObject, RunError } from '@ambit/contracts';
import { StartupError } from '@ambit/host';
import { v7 as uuidv7 } from 'uuid';
import { connect } from '../migrations/connection.ts';

type Owner = Awaited<ReturnType<typeof connect>>;

interface Home {
  tenantId: string;
  workspaceId: string;
  principalId: string;
}

/** An administrator who may have been left without a Workspace. */
type Found = Omit<Home, 'workspaceId'> & { workspaceId: string | null };

export interface Administrator extends Home {
  outcome: 'created' | 'recovered';
}

interface Step {
  action: string;
  target: { type: string; id: string };
  workspaceId?: string;
  details?: JsonObject;
}

/** The one for whom the least has to be enabled, and the oldest among equals. */
async function findAdministrator(owner: Owner): Promise<Found | undefined> {
  const { rows } = await owner.query<Found>(`
    SELECT p.tenant_id AS "tenantId", p.id AS "principalId", w.id AS "workspaceId"
    FROM principals p JOIN tenants t ON t.id = p.tenant_id
    LEFT JOIN memberships m ON m.principal_id = p.id
    LEFT JOIN workspaces w ON w.id = m.workspace_id
    WHERE p.instance_admin
    ORDER BY p.status <> 'active', t.status <> 'active', w.status IS DISTINCT FROM 'active', p.id, w.id
    LIMIT 1`);
  return rows[0];
}

async function addAdministrator(owner: Owner, steps: Step[]): Promise<Found> {
  const [tenantId, principalId] = [uuidv7(), uuidv7()];
  await owner.query(`INSERT INTO tenants (id, name) VALUES ($1, 'default')`, [tenantId]);
  await owner.query(
    `INSERT INTO principals (id, tenant_id, kind, display_name, tenant_role, instance_admin)
    VALUES ($1, $2, 'user', 'Administrator', 'owner', true)`,
    [principalId, tenantId],
  );
  const details = { tenantRole: 'owner', instanceAdmin: true };
  steps.push(
    { action: 'tenant.create', target: { type: 'tenant', id: tenantId } },
    { action: 'principal.create', target: { type: 'principal', id: principalId }, details },
  );
  return { tenantId, principalId, workspaceId: null };
}

/** A key belongs to a Workspace. A new one lets the administrator into nobody else's. */
async function addWorkspace(owner: Owner, { tenantId, principalId }: Found, steps: Step[]): Promise<string> {
  const workspaceId = uuidv7();
  await owner.query(`INSERT INTO workspaces (id, tenant_id, name) VALUES ($1, $2, 'default')`, [
    workspaceId,
    tenantId,
  ]);
  await owner.query(
    `INSERT INTO memberships (tenant_id, workspace_id, principal_id, role) VALUES ($1, $2, $3, 'owner')`,
    [tenantId, workspaceId, principalId],
  );
  const details = { role: 'owner', previousRole: null };
  steps.push(
    { action: 'workspace.create', target: { type: 'workspace', id: workspaceId }, workspaceId },
    { action: 'membership.put', target: { type: 'principal', id: principalId }, workspaceId, details },
  );
  return workspaceId;
}

/** The Runs of whatever was disabled are ended with it, so that none is revived. */
async function enable(
  owner: Owner,
  { tenantId, workspaceId, principalId }: Home,
  steps: Step[],
  denialError: (reason: DenialReason) => RunError,
): Promise<void> {
  for (const [type, id] of Object.entries({
    tenant: tenantId,
    workspace: workspaceId,
    principal: principalId,
  })) {
    const { rowCount } = await owner.query(
      `UPDATE ${type}s SET status = 'active' WHERE id = $1 AND status <> 'active'`,
      [id],
    );
    if (!rowCount) continue;
    const reason = `${type}_disabled` as DenialReason;
    await owner.query(
      `SELECT fail_runs(ARRAY(SELECT id FROM runs WHERE ${type}_id = $1 AND finished_at IS NULL ORDER BY id FOR NO KEY UPDATE), $2, $3)`,
      [id, JSON.stringify(denialError(reason)), reason],
    );
    steps.push({
      action: `${type}.enable`,
      target: { type, id },
      ...(type === 'workspace' && { workspaceId }),
    });
  }
}

async function addKey(owner: Owner, home: Home, hash: string, steps: Step[]): Promise<void> {
  const { tenantId, workspaceId, principalId } = home;
  const [id, name] = [uuidv7(), 'bootstrap'];
  await owner.query(
    'INSERT INTO api_keys (id, tenant_id, workspace_id, principal_id, name, hash) VALUES ($1, $2, $3, $4, $5, $6)',
    [id, tenantId, workspaceId, principalId, name, hash],
  );
  steps.push({
    action: 'api-key.create',
    target: { type: 'api-key', id },
    workspaceId,
    details: { principalId, name },
  });
}

async function audit(owner: Owner, tenantId: string, reason: string, steps: Step[]): Promise<void> {
  for (const { action, target, workspaceId, details } of steps) {
    await owner.query(
      `INSERT INTO audit_events (tenant_id, workspace_id, action, outcome, actor_type, target_type, target_id, reason, details)
      VALUES ($1, $2, $3, 'succeeded', 'operator', $4, $5, $6, $7)`,
      [tenantId, workspaceId, action, target.type, target.id, reason, details],
    );
  }
}

/**
 * Makes the first instance administrator, with a Tenant, a Workspace and a key. When there is one
 * already it does nothing, unless told to `recover`: then that one gets the key.
 */
export async function createAdministrator(
  ownerUrl: string,
  keyHash: string,
  recover: boolean,
  denialError: (reason: DenialReason) => RunError,
): Promise<Administrator | undefined> {
  const owner = await connect(ownerUrl);
  try {
    const { rows } = await owner.query(`SELECT FROM pg_class WHERE oid = to_regclass('principals')`);
    if (rows.length === 0)
      throw new StartupError('The database has no Ambit tables. Run "ambit migrate" first.');
    await owner.query('BEGIN; LOCK principals IN SHARE ROW EXCLUSIVE MODE');
    const existing = await findAdministrator(owner);
    if (existing && !recover) return undefined;

    const steps: Step[] = [];
    const found = existing ?? (await addAdministrator(owner, steps));
    const home = { ...found, workspaceId: found.workspaceId ?? (await addWorkspace(owner, found, steps)) };
    await enable(owner, home, steps, denialError);
    await addKey(owner, home, keyHash, steps);
    await audit(owner, home.tenantId, existing ? 'recovery' : 'bootstrap', steps);
    await owner.query('COMMIT');
    return { outcome: existing ? 'recovered' : 'created', ...home };
  } finally {
    await owner.end();
  }
}
