import { Anchor, Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { When } from '../layout/format.tsx';
import { Page } from '../layout/page.tsx';
import { Empty, Status } from '../layout/states.tsx';
import { PagedRows } from '../layout/table.tsx';
import { useSession } from '../session/session.ts';
import { useDeployment } from './deployment.tsx';

function Phase({ name }: { name: string }): ReactNode {
  const { data } = useDeployment(name);
  return data && <Status of={data.status.phase} />;
}

export default function Agents(): ReactNode {
  const { client, can } = useSession();
  return (
    <Page
      title="Agents"
      about="Instructions, a model and tools. Every change makes a new Revision."
      actions={
        can('resources/write') && (
          <Button component={Link} href="/new-agent">
            New Agent
          </Button>
        )
      }
    >
      <PagedRows
        label="Agents"
        read={(page) => client.agents.list(page)}
        keyOf={(agent) => agent.name}
        columns={{
          Name: ({ name, description }) => (
            <>
              <Anchor component={Link} href={`/agents/${name}`} fw={600}>
                {name}
              </Anchor>
              <Text size="xs" c="dimmed" truncate maw={360}>
                {description}
              </Text>
            </>
          ),
          Deployment: ({ name }) => <Phase name={name} />,
          Model: ({ model }) => `${model.provider} / ${model.name}`,
          Tools: ({ tools }) => tools?.length ?? 0,
          Revision: ({ revision }) => revision,
          Changed: ({ updatedAt }) => <When at={updatedAt} />,
        }}
        empty={
          <Empty title="No Agents yet">
            Add a Provider for your model, then make an Agent and try it in its playground.
          </Empty>
        }
      />
    </Page>
  );
}
