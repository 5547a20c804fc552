import type { Membership, PrincipalKind } from '@ambit/client';
import { BuiltInRole } from '@ambit/contracts';
import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useRef, type ReactNode } from 'react';
import { Does, Opens } from '../forms/buttons.tsx';
import type { Field, Values } from '../forms/fields.tsx';
import { FormDialog } from '../forms/form.tsx';
import { When } from '../layout/format.tsx';
import { Page } from '../layout/page.tsx';
import { Empty, Status } from '../layout/states.tsx';
import { PagedRows } from '../layout/table.tsx';
import { pageSettings } from '../page-settings.ts';
import { useSession } from '../session/session.ts';
import { Impact } from './impact.tsx';

const NEW = [
  { value: 'user', label: 'A new user' },
  { value: 'service', label: 'A new service' },
];

function useRoleField(): Field {
  const { client, workspaceId } = useSession();
  const { data = [] } = useQuery({
    queryKey: ['roles'],
    queryFn: () => Array.fromAsync(client.roles(workspaceId).list(), ({ name }) => name),
  });
  return { name: 'role', label: 'Role', required: true, options: [...BuiltInRole.options, ...data] };
}

function AddMember({ onClose }: { onClose: () => void }): ReactNode {
  const { client, workspaceId, me, can } = useSession();
  const tenantId = me.tenant.id;
  const { data = [] } = useQuery({
    queryKey: ['principals'],
    queryFn: () => Array.fromAsync(client.principals.list({ tenantId, limit: 100 })),
  });
  // If the role is refused, a second try must not make a second Principal.
  const made = useRef<string>(undefined);
  const isNew = ({ who }: Values): boolean => NEW.some(({ value }) => value === who);
  async function add(values: Values): Promise<void> {
    const { who, displayName, issuer, subject, role } = values as Record<string, string>;
    if (isNew(values)) {
      const identity = subject ? { issuer: issuer ?? '', subject } : undefined;
      made.current ??= (
        await client.principals.create({
          tenantId,
          kind: who as PrincipalKind,
          displayName: displayName!,
          identity,
        })
      ).id;
    }
    await client.members(workspaceId).put(isNew(values) ? made.current! : who!, { role: role! });
  }
  return (
    <FormDialog
      title="Add a member"
      action="Add"
      onClose={onClose}
      submit={add}
      initial={{ role: 'member', issuer: pageSettings.issuers[0]?.issuer }}
      fields={[
        {
          name: 'who',
          label: 'Principal',
          required: true,
          options: [
            ...(can('tenant/manage') ? NEW : []),
            ...data.map(({ id, displayName }) => ({ value: id, label: displayName })),
          ],
        },
        { name: 'displayName', label: 'Name', required: true, when: isNew },
        {
          name: 'issuer',
          label: 'Issuer',
          hint: 'The identity provider that they sign in at.',
          when: ({ who }) => who === 'user',
        },
        {
          name: 'subject',
          label: 'Subject',
          hint: 'The sub claim of their tokens.',
          when: ({ who }) => who === 'user',
        },
        useRoleField(),
      ]}
    />
  );
}

function Actions({ member }: { member: Membership }): ReactNode {
  const { client, workspaceId, can } = useSession();
  const { principalId, displayName, status } = member;
  const members = client.members(workspaceId);
  const roleField = useRoleField();
  return (
    <>
      <Opens label="Change role">
        {(close) => (
          <FormDialog
            title={`Change the role of ${displayName}`}
            action="Save"
            onClose={close}
            fields={[roleField]}
            initial={member}
            submit={({ role }) => members.put(principalId, { role: role as string })}
          >
            <Impact
              principalId={principalId}
              title="A role without the permissions that these need will stop"
            />
          </FormDialog>
        )}
      </Opens>
      {can('tenant/manage') &&
        (status === 'disabled' ? (
          <Does label="Enable" act={() => client.principals.update(principalId, { status: 'active' })} />
        ) : (
          <Opens label="Disable">
            {(close) => (
              <FormDialog
                title={`Disable ${displayName}?`}
                action="Disable"
                isDangerous
                onClose={close}
                submit={() => client.principals.update(principalId, { status: 'disabled' })}
              >
                <Text>
                  They lose all access at once, in every Workspace. Enabling them later revives no Run.
                </Text>
                <Impact principalId={principalId} />
              </FormDialog>
            )}
          </Opens>
        ))}
      <Opens label="Remove">
        {(close) => (
          <FormDialog
            title={`Remove ${displayName}?`}
            action="Remove"
            isDangerous
            onClose={close}
            submit={() => members.delete(principalId)}
          >
            <Text>
              They lose their role in this Workspace at once. A Tenant role, if they have one, still holds.
            </Text>
            <Impact principalId={principalId} />
          </FormDialog>
        )}
      </Opens>
    </>
  );
}

export default function Members(): ReactNode {
  const { client, workspaceId, can } = useSession();
  return (
    <Page
      title="Members"
      about="A Run never has more authority than the member who started it has now."
      actions={
        can('members/manage') && (
          <Opens label="Add a member" look="primary">
            {(close) => <AddMember onClose={close} />}
          </Opens>
        )
      }
    >
      <PagedRows
        label="Members"
        read={(page) => client.members(workspaceId).list(page)}
        keyOf={(member) => member.principalId}
        columns={{
          Name: ({ displayName }) => <Text fw={600}>{displayName}</Text>,
          Kind: ({ kind }) => (kind === 'user' ? 'User' : 'Service'),
          Role: ({ role, mapped }) => (mapped ? `${role}, from groups` : role),
          Status: ({ status }) => <Status of={status} />,
          Joined: ({ createdAt }) => <When at={createdAt} />,
        }}
        actions={can('members/manage') && ((member) => <Actions member={member} />)}
        empty={<Empty title="No members yet">Only those with a Tenant role can act in this Workspace.</Empty>}
      />
    </Page>
  );
}
