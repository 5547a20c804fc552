import { Button, Menu } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Check, ChevronsUpDown, Plus } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { addKey, credentials, remember, restart } from '../session/credentials.ts';
import { findWorkspaces, useSession } from '../session/session.ts';

const FormDialog = lazy(async () => ({ default: (await import('../forms/form.tsx')).FormDialog }));

export function Switcher(): ReactNode {
  const { workspaceId } = useSession();
  const [isAdding, setAdding] = useState(false);
  const { data = [] } = useQuery({ queryKey: ['workspaces'], queryFn: findWorkspaces, staleTime: Infinity });
  const name = data.find(({ id }) => id === workspaceId)?.name ?? 'Workspace';
  return (
    <>
      <Menu position="bottom-start" shadow="md" width={260}>
        <Menu.Target>
          <Button
            variant="default"
            size="xs"
            maw="40vw"
            aria-label={`Switch Workspace: ${name}`}
            rightSection={<ChevronsUpDown size={14} />}
          >
            {name}
          </Button>
        </Menu.Target>
        <Menu.Dropdown mah="70vh" style={{ overflowY: 'auto' }}>
          {data.map(({ id, name }) => (
            <Menu.Item
              key={id}
              rightSection={id === workspaceId && <Check size={14} />}
              onClick={() => {
                remember({ workspaceId: id });
                restart();
              }}
            >
              {name}
            </Menu.Item>
          ))}
          {credentials().keys && (
            <Menu.Item leftSection={<Plus size={14} />} onClick={() => setAdding(true)}>
              Add a Workspace
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      <Suspense>
        {isAdding && (
          <FormDialog
            title="Add a Workspace"
            action="Add"
            onClose={() => setAdding(false)}
            fields={[
              {
                name: 'key',
                label: 'API key',
                kind: 'password',
                required: true,
                hint: 'A key opens one Workspace.',
              },
            ]}
            submit={({ key }) => addKey(String(key).trim()).then(restart)}
          />
        )}
      </Suspense>
    </>
  );
}
