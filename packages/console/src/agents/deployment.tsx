import type { Deployment } from '@ambit/client';
import { Group, Stack, Text } from '@mantine/core';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Does } from '../forms/buttons.tsx';
import { When } from '../layout/format.tsx';
import { Facts, Panel } from '../layout/page.tsx';
import { Status } from '../layout/states.tsx';
import { Rows } from '../layout/table.tsx';
import { useSession } from '../session/session.ts';
import { Difference } from './difference.tsx';

export function useDeployment(name: string): UseQueryResult<Deployment> {
  const { client } = useSession();
  return useQuery({
    queryKey: ['deployment', name],
    queryFn: () => client.agents.deployment(name),
    refetchInterval: ({ state: { data } }) =>
      data && data.status.observedGeneration < data.generation ? 1000 : 10_000,
  });
}

function ChangedTools({ name }: { name: string }): ReactNode {
  const { client, can } = useSession();
  const { data = [] } = useQuery({
    queryKey: ['pins', name],
    queryFn: () => Array.fromAsync(client.agents.tools(name)),
  });
  return data.map(
    ({ server, name: tool, pinned, offered }) =>
      offered && (
        <Panel
          key={`${server} ${tool}`}
          title={`${server} has changed ${tool}`}
          actions={
            can('resources/write') && (
              <Does label="Accept the change" act={() => client.agents.acceptTool(name, offered.digest)} />
            )
          }
        >
          <Difference before={pinned} after={offered} />
        </Panel>
      ),
  );
}

export function DeploymentTab({
  name,
  deployment: { state, revision, status },
}: {
  name: string;
  deployment: Deployment;
}): ReactNode {
  const { client, can } = useSession();
  const isRunning = state === 'running';
  return (
    <Stack>
      <Panel
        title="State"
        actions={
          can('resources/write') && (
            <Group gap="xs">
              {revision !== 'latest' && (
                <Does
                  label="Follow the latest"
                  act={() => client.agents.updateDeployment(name, { revision: 'latest' })}
                />
              )}
              <Does
                label={isRunning ? 'Stop' : 'Start'}
                act={() => client.agents.updateDeployment(name, { state: isRunning ? 'stopped' : 'running' })}
              />
            </Group>
          )
        }
      >
        <Facts
          of={{
            Phase: <Status of={status.phase} />,
            Wanted: revision === 'latest' ? 'The latest Revision' : `Revision ${revision}`,
            Serving: status.activeRevision === null ? 'Nothing' : `Revision ${status.activeRevision}`,
          }}
        />
      </Panel>
      {status.conditions.length > 0 && (
        <Rows
          label="Conditions"
          items={status.conditions}
          keyOf={(one) => one.type}
          columns={{
            Condition: (one) => one.type,
            Holds: (one) => (
              <span className="status" data-tone={one.status ? 'good' : 'bad'}>
                {one.status ? 'Yes' : 'No'}
              </span>
            ),
            Reason: (one) => one.reason,
            Message: (one) => (
              <Text miw={240} style={{ whiteSpace: 'normal' }}>
                {one.message}
              </Text>
            ),
            Since: (one) => <When at={one.since} />,
          }}
        />
      )}
      <ChangedTools name={name} />
    </Stack>
  );
}
