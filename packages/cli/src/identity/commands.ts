import { once } from 'node:events';
import type { AuditQuery, Permission } from '@ambit/contracts';
import { connect, place, type ClientFlags } from '../connection.ts';
import { CommandError, EXIT } from '../failure.ts';
import { note, print, printAll, printPage } from '../output.ts';
import { printableJson, table } from '../terminal.ts';

export async function whoami(flags: ClientFlags): Promise<void> {
  const me = await connect(flags).me();
  const { principal, workspace, apiKey } = me;
  const rows = [
    ['Principal', `${principal.displayName} (${principal.kind} ${principal.id})`],
    ['Tenant', me.tenant.id],
    ['Workspace', workspace?.id ?? '-'],
    ['Role', workspace?.role ?? principal.tenantRole ?? '-'],
    ['Credential', apiKey ? `API key ${apiKey.id}` : 'JWT'],
    ['Permissions', me.permissions.join(' ')],
  ];
  print(me, table(rows), flags);
}

export async function canI(name: string, flags: ClientFlags & { as?: string }): Promise<void> {
  const { Permission: Known } = await import('@ambit/contracts');
  const permission = Known.safeParse(name).data;
  if (!permission)
    throw new CommandError(`"${name}" is not a permission. They are ${Known.options.join(', ')}.`);
  const client = connect(flags);
  const answer =
    flags.as === undefined
      ? { allowed: (await client.me()).permissions.includes(permission) }
      : await client.explainAccess({
          principalId: flags.as,
          workspaceId: (await place(client)).workspaceId,
          permission,
        });
  print(answer, (answer.allowed ? 'yes' : 'no') + ('detail' in answer ? `: ${answer.detail}` : ''), flags);
  if (!answer.allowed) process.exitCode = EXIT.failed;
}

export async function listMembers(flags: ClientFlags): Promise<void> {
  const client = connect(flags);
  await printAll(
    client.members((await place(client)).workspaceId).list(),
    {
      PRINCIPAL: (member) => member.principalId,
      NAME: (member) => member.displayName,
      KIND: (member) => member.kind,
      ROLE: (member) => member.role,
      STATUS: (member) => member.status,
    },
    flags,
  );
}

export async function createMember(
  displayName: string,
  flags: ClientFlags & { role: string; issuer?: string; subject?: string },
): Promise<void> {
  const { role, issuer, subject } = flags;
  const identity = issuer !== undefined && subject !== undefined ? { issuer, subject } : undefined;
  if (!identity && (issuer ?? subject) !== undefined)
    throw new CommandError('Give both --issuer and --subject.');
  const client = connect(flags);
  const { tenantId, workspaceId } = await place(client);
  const { id } = await client.principals.create({
    tenantId,
    kind: identity ? 'user' : 'service',
    displayName,
    identity,
  });
  try {
    print(await client.members(workspaceId).put(id, { role }), id, flags);
  } catch (error) {
    // A mistyped role must leave no Principal behind, whose identity would refuse the next try.
    await client.principals.delete(id);
    throw error;
  }
}

export async function setMember(principalId: string, role: string, flags: ClientFlags): Promise<void> {
  const client = connect(flags);
  const member = await client.members((await place(client)).workspaceId).put(principalId, { role });
  print(member, `${member.displayName} has the role ${member.role}.`, flags);
}

export async function removeMember(principalId: string, flags: ClientFlags): Promise<void> {
  const client = connect(flags);
  await client.members((await place(client)).workspaceId).delete(principalId);
  print({ principalId }, `Member ${principalId} removed.`, flags);
}

export async function listKeys(flags: ClientFlags & { principal?: string }): Promise<void> {
  const client = connect(flags);
  const { workspaceId } = await place(client);
  await printAll(
    client.apiKeys.list({ workspaceId, principalId: flags.principal }),
    {
      ID: (key) => key.id,
      NAME: (key) => key.name,
      PRINCIPAL: (key) => key.principalId,
      EXPIRES: (key) => key.expiresAt,
      REVOKED: (key) => key.revokedAt,
      PERMISSIONS: (key) => key.permissions?.join(',') ?? "the Principal's",
    },
    flags,
  );
}

export async function createKey(
  name: string,
  flags: ClientFlags & { principal?: string; permissions?: Permission[]; expires?: string },
): Promise<void> {
  const client = connect(flags);
  const own = await place(client);
  const { principal: principalId = own.principalId, permissions, expires: expiresAt } = flags;
  const issued = await client.apiKeys.create({
    principalId,
    workspaceId: own.workspaceId,
    name,
    permissions,
    expiresAt,
  });
  print(issued, issued.key, flags);
  if (!flags.json) note(`This is the only time that key ${issued.id} is shown.`);
}

export async function revokeKey(id: string, flags: ClientFlags): Promise<void> {
  await connect(flags).apiKeys.delete(id);
  print({ id }, `Key ${id} revoked.`, flags);
}

export async function audit(
  flags: ClientFlags & AuditQuery & { actor?: string; target?: string; export?: boolean },
): Promise<void> {
  const { action, outcome, actor: actorId, target: targetId, since, until, limit, cursor } = flags;
  const filter = { action, outcome, actorId, targetId, since, until };
  const client = connect(flags);
  if (flags.export) {
    for await (const event of client.audit.export(filter))
      if (!process.stdout.write(`${printableJson(event, 0)}\n`)) await once(process.stdout, 'drain');
    return;
  }
  printPage(
    await client.audit.list({ ...filter, limit, cursor }),
    {
      AT: (event) => event.at,
      ACTION: (event) => event.action,
      OUTCOME: (event) => event.outcome,
      ACTOR: ({ actor }) => actor.name ?? actor.id ?? actor.type,
      TARGET: ({ target }) => `${target.type} ${target.id ?? ''}`,
      REASON: (event) => event.reason,
    },
    flags,
  );
}
