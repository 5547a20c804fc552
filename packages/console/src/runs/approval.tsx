import type { PendingApproval, Run } from '@ambit/client';
import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Does, Opens } from '../forms/buttons.tsx';
import { FormDialog } from '../forms/form.tsx';
import { When } from '../layout/format.tsx';
import { Json, Panel } from '../layout/page.tsx';
import { useSession } from '../session/session.ts';
import { RunLink } from './run-rows.tsx';

export function Approval({ run, call }: { run: Run; call: PendingApproval }): ReactNode {
  const { client, can } = useSession();
  return (
    <Panel title={`${run.agent} wants to call ${call.tool}`} actions={<RunLink id={run.id} />}>
      <Text c="dimmed">
        On the authority of {run.initiator}, whose Run began <When at={run.createdAt} />. An approval covers
        exactly these arguments.
      </Text>
      <Json of={call.arguments} />
      {can('runs/approve') ? (
        <Group justify="end" gap="xs">
          <Opens label="Reject" look="secondary">
            {(close) => (
              <FormDialog
                title={`Reject ${call.tool}`}
                action="Reject"
                isDangerous
                onClose={close}
                fields={[
                  {
                    name: 'reason',
                    label: 'Reason',
                    kind: 'long',
                    hint: 'The model reads this, and goes on without the call.',
                  },
                ]}
                submit={({ reason }) =>
                  client.runs.decide(run.id, call.callId, {
                    approve: false,
                    reason: reason as string | undefined,
                  })
                }
              />
            )}
          </Opens>
          <Does
            label="Approve"
            look="primary"
            act={() => client.runs.decide(run.id, call.callId, { approve: true })}
          />
        </Group>
      ) : (
        <Text>Someone with runs/approve has to decide.</Text>
      )}
    </Panel>
  );
}
