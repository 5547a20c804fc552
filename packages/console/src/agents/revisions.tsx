import type { Deployment, Revision } from '@ambit/client';
import { Group, NativeSelect, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Does } from '../forms/buttons.tsx';
import { shortId, When } from '../layout/format.tsx';
import { Panel } from '../layout/page.tsx';
import { Loaded } from '../layout/states.tsx';
import { Rows } from '../layout/table.tsx';
import { useMemberNames, useSession } from '../session/session.ts';
import { Difference } from './difference.tsx';
import { specOf } from './spec.ts';

function Comparison({ revisions }: { revisions: Revision[] }): ReactNode {
  const [chosen, setChosen] = useState({ From: Math.min(1, revisions.length - 1), To: 0 });
  const data = revisions.map(({ revision }, index) => ({
    value: String(index),
    label: `Revision ${revision}`,
  }));
  return (
    <Panel
      title="Compare"
      actions={
        <Group gap="xs">
          {(['From', 'To'] as const).map((side) => (
            <NativeSelect
              key={side}
              label={side}
              size="xs"
              data={data}
              value={chosen[side]}
              onChange={(event) => setChosen({ ...chosen, [side]: Number(event.target.value) })}
            />
          ))}
        </Group>
      }
    >
      <Difference before={specOf(revisions[chosen.From]!)} after={specOf(revisions[chosen.To]!)} />
    </Panel>
  );
}

export function Revisions({ name, deployment }: { name: string; deployment: Deployment }): ReactNode {
  const { client, can } = useSession();
  const names = useMemberNames();
  const active = deployment.status.activeRevision;
  const query = useQuery({
    queryKey: ['revisions', name],
    queryFn: () => Array.fromAsync(client.agents.revisions(name)),
  });
  return (
    <Loaded query={query}>
      {(revisions) => (
        <Stack>
          <Comparison revisions={revisions} />
          <Rows
            label="Revisions"
            items={revisions}
            keyOf={({ revision }) => String(revision)}
            columns={{
              Revision: ({ revision }) => (
                <Group gap="xs" wrap="nowrap">
                  {revision}
                  {revision === active && (
                    <span className="status" data-tone="good">
                      Serving
                    </span>
                  )}
                </Group>
              ),
              Model: ({ model }) => `${model.provider} / ${model.name}`,
              By: ({ createdBy }) => names.get(createdBy) ?? shortId(createdBy),
              Made: ({ createdAt }) => <When at={createdAt} />,
            }}
            actions={
              can('resources/write') &&
              (({ revision }) =>
                revision !== active && (
                  <Does
                    label={revision < (active ?? 0) ? 'Roll back' : 'Deploy'}
                    act={() =>
                      client.agents.updateDeployment(name, {
                        revision: revision === revisions[0]?.revision ? 'latest' : revision,
                      })
                    }
                  />
                ))
            }
          />
        </Stack>
      )}
    </Loaded>
  );
}
