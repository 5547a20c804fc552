import { BuiltInRole, ROLE_PERMISSIONS, WORKSPACE_PERMISSIONS } from '@ambit/contracts';
import { Text, Title } from '@mantine/core';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Rows } from '../layout/table.tsx';
import { ResourcePage } from '../resources/resource-page.tsx';
import { useMembers, useSession } from '../session/session.ts';
import { Impact } from './impact.tsx';

const HOLDERS_SHOWN = 5;

function Holders({ role }: { role: string }): ReactNode {
  const holders = useMembers().filter((member) => member.role === role);
  return (
    <>
      {holders.slice(0, HOLDERS_SHOWN).map(({ principalId, displayName }) => (
        <div key={principalId}>
          <Text fw={600} mb={4}>
            Held by {displayName}
          </Text>
          <Impact principalId={principalId} title="Taking away a permission that these need will stop" />
        </div>
      ))}
      {holders.length > HOLDERS_SHOWN && <Text>It has {holders.length - HOLDERS_SHOWN} more holders.</Text>}
    </>
  );
}

export default function Roles(): ReactNode {
  const { client, workspaceId } = useSession();
  return (
    <ResourcePage
      title="Roles"
      noun="custom role"
      about="What each member may do. A change holds at once, for running Runs too."
      advice="Make one when none of the built-in roles fits, such as an approver who cannot edit Agents."
      routes={client.roles(workspaceId)}
      writes="roles/manage"
      columns={{
        Permissions: ({ permissions }) => (
          <Text miw={240} style={{ whiteSpace: 'normal' }}>
            {permissions.join(', ')}
          </Text>
        ),
      }}
      fields={[
        { name: 'permissions', label: 'Permissions', kind: 'several', options: WORKSPACE_PERMISSIONS },
      ]}
      warning={({ name }) => <Holders role={name} />}
    >
      <Title order={2} mt="xs">
        Built-in roles
      </Title>
      <Rows
        label="Built-in roles"
        items={[...WORKSPACE_PERMISSIONS]}
        keyOf={String}
        columns={{
          Permission: String,
          ...Object.fromEntries(
            BuiltInRole.options.map((role) => [
              role,
              (permission: string) =>
                ROLE_PERMISSIONS[role].some((held) => held === permission) ? (
                  <Check size={16} color="var(--good)" role="img" aria-label="Held" />
                ) : null,
            ]),
          ),
        }}
      />
    </ResourcePage>
  );
}
