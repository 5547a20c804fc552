import type { Agent, Deployment } from '@ambit/client';
import { Stack, Tabs, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation, useParams } from 'wouter';
import { Opens } from '../forms/buttons.tsx';
import { FormDialog } from '../forms/form.tsx';
import { useFilter } from '../layout/filters.tsx';
import { Page } from '../layout/page.tsx';
import { Loaded, Notice, Status } from '../layout/states.tsx';
import { RunRows } from '../runs/run-rows.tsx';
import { useSession } from '../session/session.ts';
import { DeploymentTab, useDeployment } from './deployment.tsx';
import { Editor } from './editor.tsx';
import { Playground } from './playground.tsx';
import { Revisions } from './revisions.tsx';

function AgentTabs({ agent, deployment }: { agent: Agent; deployment: Deployment }): ReactNode {
  const { can } = useSession();
  const [chosen, choose] = useFilter('tab');
  const { name } = agent;
  const tabs = Object.entries({
    Playground: can('runs/execute') && can('runs/read') && <Playground name={name} deployment={deployment} />,
    Edit: can('resources/write') && <Editor agent={agent} />,
    Revisions: <Revisions name={name} deployment={deployment} />,
    Deployment: <DeploymentTab name={name} deployment={deployment} />,
    Runs: can('runs/read') && (
      <Stack>
        <RunRows label="Runs" filter={{ agent: name }} />
      </Stack>
    ),
  }).filter(([, content]) => content);
  const fault = deployment.status.conditions.find((condition) => !condition.status);
  return (
    <>
      {fault && (
        <Notice tone="held" title={fault.reason}>
          {fault.message}
        </Notice>
      )}
      {deployment.revision !== 'latest' && (
        <Notice tone="busy" title={`Pinned to Revision ${deployment.revision}`}>
          A new Revision serves only once you deploy it.
        </Notice>
      )}
      <Tabs
        value={(tabs.find(([tab]) => tab === chosen) ?? tabs[0])![0]}
        onChange={(tab) => choose(tab ?? '')}
        keepMounted={false}
      >
        <Tabs.List mb="md">
          {tabs.map(([tab]) => (
            <Tabs.Tab key={tab} value={tab}>
              {tab}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {tabs.map(([tab, content]) => (
          <Tabs.Panel key={tab} value={tab}>
            {content}
          </Tabs.Panel>
        ))}
      </Tabs>
    </>
  );
}

export default function AgentPage(): ReactNode {
  const { name } = useParams<{ name: string }>();
  const { client, can } = useSession();
  const [, navigate] = useLocation();
  const agent = useQuery({ queryKey: ['agent', name], queryFn: () => client.agents.get(name), gcTime: 0 });
  const deployment = useDeployment(name);
  return (
    <Page
      title={name}
      about={agent.data?.description}
      badge={deployment.data && <Status of={deployment.data.status.phase} />}
      actions={
        agent.data &&
        can('resources/write') && (
          <Opens label="Delete" look="secondary">
            {(close) => (
              <FormDialog
                title={`Delete ${name}?`}
                action="Delete"
                isDangerous
                onClose={close}
                submit={() => client.agents.delete(name).then(() => navigate('/agents'))}
              >
                <Text>It takes no more Runs. This cannot be undone.</Text>
              </FormDialog>
            )}
          </Opens>
        )
      }
    >
      <Loaded query={agent}>
        {(agent) => (
          <Loaded query={deployment}>
            {(deployment) => <AgentTabs agent={agent} deployment={deployment} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
