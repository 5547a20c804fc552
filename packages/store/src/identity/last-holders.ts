// Someone must be left in charge. A disabled Principal does not count as that someone. Each check
// is made under the Tenant's lock, so two requests cannot each rely on the other's Principal.
import { Problem } from '@ambit/contracts';
import type { Transaction } from '../database/database.ts';
import { lock } from '../database/named.ts';
import type { Holder } from './guard.ts';

export async function keepWorkspaceOwners(tx: Transaction, leaving: Holder): Promise<void> {
  for (const { workspaceId, role } of leaving.roles) {
    if (role !== 'owner') continue;
    const other = await tx.membership.findFirst({
      where: { workspaceId, role, principalId: { not: leaving.id }, principal: { status: 'active' } },
    });
    if (!other) {
      throw new Problem(
        'last_owner',
        `Workspace ${workspaceId} has no other active owner. Appoint one first.`,
      );
    }
  }
}

export async function keepTenantOwner(tx: Transaction, { id, tenantId, tenantRole }: Holder): Promise<void> {
  if (tenantRole !== 'owner') return;
  const other = await tx.principal.findFirst({
    where: { tenantId, tenantRole, status: 'active', id: { not: id } },
  });
  if (!other) throw new Problem('last_owner', 'The Tenant has no other active owner. Appoint one first.');
}

/** Administrators live in any Tenant, so this takes a lock of its own, always after the Tenant's. */
export async function keepAdministrator(
  tx: Transaction,
  leaving: { id: string } | { tenantId: string },
): Promise<void> {
  await lock(tx, 'instance', 'administrators');
  const other = await tx.principal.findFirst({
    where: { instanceAdmin: true, status: 'active', NOT: leaving },
  });
  if (!other) {
    throw new Problem(
      'last_administrator',
      'There is no other active instance administrator. Appoint one first.',
    );
  }
}
