import {
  BuiltInRole,
  invalidField,
  notFound,
  Problem,
  WORKSPACE_PERMISSIONS,
  type Page,
  type PageQuery,
  type Role,
  type RoleSpec,
  type WorkspacePermission,
} from '@ambit/contracts';
import { recordChanges, type Change } from '../audit/record.ts';
import type { Database } from '../database/database.ts';
import {
  checkPrecondition,
  namedFields,
  NamePager,
  type Precondition,
  type Written,
} from '../database/named.ts';
import type { Role as RoleRow } from '../generated/client.ts';
import type { AdministrationScope } from '../scopes/scopes.ts';
import { ADMINISTRATORS, loadCaller, lockWorkspace, toHolder, type Guard, type Holder } from './guard.ts';
import { findWorkspace } from './reach.ts';

const pager = new NamePager('roles');

export interface RoleName {
  workspaceId: string;
  name: string;
}

export interface RoleChange {
  tenantId: string;
  workspaceId: string;
  before: readonly WorkspacePermission[];
  after: readonly WorkspacePermission[];
  /** Those who have the role and hold something above the Workspace too. */
  administrators: Holder[];
}

function toRole(row: RoleRow): Role {
  return { ...namedFields(row), permissions: row.permissions as WorkspacePermission[] };
}

function change(action: string, { tenantId, workspaceId, name, permissions }: RoleRow): Change {
  return {
    action,
    target: { type: 'role', id: name },
    place: { tenantId, workspaceId },
    details: { permissions },
  };
}

/** Custom roles. The built-in ones live in the code. */
export class RoleStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  put(
    scope: AdministrationScope,
    role: RoleName,
    wanted: RoleSpec,
    expected: Precondition,
    guard: Guard<RoleChange>,
  ): Promise<Written<Role> & { tenantId: string }> {
    return this.#db.inAdministration(scope, 'roles/manage', async (tx) => {
      const { workspaceId, name } = role;
      const { tenantId } = await lockWorkspace(tx, scope, workspaceId);
      // In any case of letters: a list of members must not show an "Owner" who is none.
      if (BuiltInRole.safeParse(name.toLowerCase()).success) throw invalidField('name', 'is a built-in role');
      const current = await tx.role.findFirst({ where: { workspaceId, name } });
      const before = current ? toRole(current).permissions : [];
      const after = WORKSPACE_PERMISSIONS.filter((one) => wanted.permissions.includes(one));
      const rows = await tx.principal.findMany({
        where: { tenantId, ...ADMINISTRATORS, memberships: { some: { workspaceId, role: name } } },
      });
      const administrators = rows.map((row) => toHolder(row));
      guard(await loadCaller(tx, scope, workspaceId), {
        tenantId,
        workspaceId,
        before,
        after,
        administrators,
      });
      checkPrecondition(expected, current?.version);
      if (current && before.join() === after.join())
        return { outcome: 'unchanged', resource: toRole(current), tenantId };

      const data = { permissions: after, version: (current?.version ?? 0) + 1 };
      const row = await tx.role.upsert({
        where: { workspaceId_name: { workspaceId, name } },
        create: { tenantId, workspaceId, name, ...data },
        update: data,
      });
      await recordChanges(tx, scope, change('role.put', row));
      return { outcome: current ? 'replaced' : 'created', resource: toRole(row), tenantId };
    });
  }

  get(scope: AdministrationScope, role: RoleName): Promise<Role> {
    return this.#db.inAdministration(scope, 'members/read', async (tx) => {
      const { workspaceId, name } = role;
      await findWorkspace(tx, scope, workspaceId);
      const row = await tx.role.findFirst({ where: { workspaceId, name } });
      if (!row) throw notFound('custom role');
      return toRole(row);
    });
  }

  list(scope: AdministrationScope, workspaceId: string, query: PageQuery): Promise<Page<Role>> {
    return this.#db.inAdministration(scope, 'members/read', async (tx) => {
      await findWorkspace(tx, scope, workspaceId);
      return pager.page(await tx.role.findMany(pager.select(workspaceId, query)), query.limit, toRole);
    });
  }

  /** Only a role that nobody has, so this takes nothing from anyone. */
  delete(scope: AdministrationScope, role: RoleName, expected: Precondition): Promise<void> {
    return this.#db.inAdministration(scope, 'roles/manage', async (tx) => {
      const { workspaceId, name } = role;
      await lockWorkspace(tx, scope, workspaceId);
      const current = await tx.role.findFirst({ where: { workspaceId, name } });
      if (!current) throw notFound('custom role');
      checkPrecondition(expected, current.version);
      if (await tx.membership.findFirst({ where: { workspaceId, role: name } }))
        throw new Problem('in_use', 'A member has this role. Give them another first.');

      await tx.role.deleteMany({ where: { workspaceId, name } });
      await recordChanges(tx, scope, change('role.delete', current));
    });
  }
}
