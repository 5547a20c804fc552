import { StartupError } from '@ambit/host';
import { v7 as uuidv7 } from 'uuid';
import { connect } from '../migrations/connection.ts';

export interface Administrator {
  outcome: 'created' | 'recovered';
  tenantId: string;
  workspaceId: string;
  principalId: string;
}

/**
 * Makes the first instance administrator, with a Tenant and a Workspace. It connects as the database's
 * owner, since nobody can hold a scope yet. With `recover` it makes one although others exist.
 */
export async function createAdministrator(
  ownerUrl: string,
  keyHash: string,
  recover: boolean,
): Promise<Administrator | undefined> {
  const owner = await connect(ownerUrl);
  try {
    const { rows } = await owner.query(`SELECT FROM pg_class WHERE oid = to_regclass('principals')`);
    if (rows.length === 0)
      throw new StartupError('The database has no Ambit tables. Run "ambit migrate" first.');
    await owner.query('BEGIN; LOCK principals IN SHARE ROW EXCLUSIVE MODE');
    const existing = await owner.query('SELECT FROM principals WHERE instance_admin LIMIT 1');
    if (existing.rowCount && !recover) return undefined;

    const [tenantId, workspaceId, principalId] = [uuidv7(), uuidv7(), uuidv7()];
    await owner.query(
      `WITH tenant AS (INSERT INTO tenants (id, name) VALUES ($1, 'default')),
        workspace AS (INSERT INTO workspaces (id, tenant_id, name) VALUES ($2, $1, 'default')),
        principal AS (
          INSERT INTO principals (id, tenant_id, kind, display_name, tenant_role, instance_admin)
          VALUES ($3, $1, 'user', 'Administrator', 'owner', true)),
        membership AS (INSERT INTO memberships (tenant_id, workspace_id, principal_id, role) VALUES ($1, $2, $3, 'owner'))
      INSERT INTO api_keys (id, tenant_id, workspace_id, principal_id, name, hash) VALUES ($4, $1, $2, $3, 'bootstrap', $5)`,
      [tenantId, workspaceId, principalId, uuidv7(), keyHash],
    );
    await owner.query('COMMIT');
    return { outcome: existing.rowCount ? 'recovered' : 'created', tenantId, workspaceId, principalId };
  } finally {
    await owner.end();
  }
}
