// How a token's groups become memberships. The rules are pure.
import { BuiltInRole } from '@ambit/contracts';
import type { GroupMapping } from '@ambit/host';
import type { Mapped } from '@ambit/store';

export interface TokenGroups {
  /** In seconds since 1970. */
  issuedAt: number;
  names: readonly string[];
}

function outranks(role: BuiltInRole, other: BuiltInRole | undefined): boolean {
  return other === undefined || BuiltInRole.options.indexOf(role) > BuiltInRole.options.indexOf(other);
}

/** In each Workspace, the highest role that any of the groups gives. */
function rolesOf(rules: GroupMapping['roles'], names: readonly string[]): Mapped['roles'] {
  const groups = new Set(names);
  const roles: Mapped['roles'] = {};
  for (const { group, workspaceId, role } of rules) {
    if (groups.has(group) && outranks(role, roles[workspaceId])) roles[workspaceId] = role;
  }
  return roles;
}

/**
 * What the mapped memberships become with this token, or undefined when there is nothing to write.
 *
 * A newer token is recorded even when its roles are the same, or one issued in between could still
 * undo it. Tokens of the same second have no order, so among them the lesser role stands.
 */
export function followGroups(
  rules: GroupMapping['roles'],
  current: Mapped,
  { issuedAt, names }: TokenGroups,
): Mapped | undefined {
  if (current.asOf !== null && issuedAt < current.asOf) return undefined;
  const wanted = rolesOf(rules, names);
  if (issuedAt !== current.asOf) return { asOf: issuedAt, roles: wanted };

  const lost = Object.entries(current.roles).filter(([id, role]) => outranks(role, wanted[id]));
  if (lost.length === 0) return undefined;
  const roles = { ...current.roles };
  for (const [id] of lost) {
    if (wanted[id]) roles[id] = wanted[id];
    else delete roles[id];
  }
  return { asOf: issuedAt, roles };
}
