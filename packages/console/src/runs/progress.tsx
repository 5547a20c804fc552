import type { DenialReason, Run } from '@ambit/client';
import { Group, Loader, Stack, Text, Timeline } from '@mantine/core';
import { useDocumentVisibility } from '@mantine/hooks';
import { Flag, Inbox, MessageSquare, Play, User, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { Json, Panel } from '../layout/page.tsx';
import { Empty, Failure, Notice, Status } from '../layout/states.tsx';
import { useSession } from '../session/session.ts';
import { Approval } from './approval.tsx';
import { useSteps } from './follow.ts';
import type { Step } from './steps.ts';

const DENIALS: Partial<Record<string, string>> = {
  scope_missing: 'The Run does not say whose authority it uses.',
  tenant_disabled: 'Its Tenant was disabled.',
  workspace_disabled: 'Its Workspace was disabled.',
  principal_disabled: 'The Principal who started it was disabled.',
  credential_revoked: 'The API key that started it was revoked.',
  permission_revoked: 'The Principal who started it lost runs/execute in this Workspace.',
} satisfies Record<DenialReason, string>;

function Ending({ run: { error, status, output } }: { run: Run }): ReactNode {
  if (output && output.finishReason !== 'stop')
    return <Notice tone="held" title={`The model cut its answer short: ${output.finishReason}`} />;
  if (!error || status === 'cancelled') return null;
  const denial = DENIALS[error.code];
  return (
    <Notice tone="bad" title={`${denial ? 'Denied' : 'Failed'}: ${error.code}`}>
      {denial
        ? `${denial} A denial is final: restoring the authority does not revive this Run.`
        : error.message}
    </Notice>
  );
}

/** Images are named and never loaded. */
function inputText({ input }: Run): string {
  if (input === null || typeof input === 'string') return input ?? '';
  return input
    .map(
      ({ role, content }) =>
        `${role}: ${typeof content === 'string' ? content : content.map((part) => (part.type === 'text' ? part.text : '[image]')).join('\n')}`,
    )
    .join('\n\n');
}

function item(step: Step, key: number): ReactNode {
  if (step.kind === 'attempt')
    return (
      <Timeline.Item
        key={key}
        bullet={<Play size={13} />}
        title={
          step.attempt === 1
            ? 'Authorized and started'
            : `Authorized again and resumed (attempt ${step.attempt})`
        }
      />
    );
  if (step.kind === 'asked')
    return (
      <Timeline.Item key={key} bullet={<Inbox size={13} />} title={`Asked for approval of ${step.tool}`} />
    );
  if (step.kind === 'text')
    return (
      <Timeline.Item key={key} bullet={<MessageSquare size={13} />} title="Model">
        <p className="prose">{step.text}</p>
      </Timeline.Item>
    );
  return (
    <Timeline.Item
      key={key}
      bullet={<Wrench size={13} />}
      title={
        <Group gap="xs">
          Tool {step.tool} <Status of={step.state} />
        </Group>
      }
    >
      <Stack gap={6} mt={6}>
        {step.arguments && <Json of={step.arguments} />}
        {step.result !== undefined && (
          <>
            <Text size="xs" c="dimmed">
              Result
            </Text>
            <pre className="code">{step.result}</pre>
          </>
        )}
      </Stack>
    </Timeline.Item>
  );
}

function Steps({ run }: { run: Run }): ReactNode {
  const { steps, error, retry } = useSteps(run.id, useDocumentVisibility() === 'visible');
  return (
    <Panel title="Timeline">
      <Timeline
        bulletSize={26}
        lineWidth={2}
        fz="sm"
        styles={{ itemTitle: { lineHeight: '26px', marginBottom: 0 } }}
      >
        <Timeline.Item bullet={<User size={13} />} title="Input">
          <p className="prose">{inputText(run)}</p>
        </Timeline.Item>
        {steps.map(item)}
        <Timeline.Item
          bullet={run.finishedAt ? <Flag size={13} /> : <Loader size={13} />}
          title={
            <span role="status">
              <Status of={run.status} />
            </span>
          }
        />
      </Timeline>
      <Failure title="The stream stopped" error={error} retry={retry} />
    </Panel>
  );
}

/** A Run as it unfolds. All that a model or a tool wrote is shown as plain text. */
export function Progress({ run }: { run: Run }): ReactNode {
  const { me, can } = useSession();
  const seesContent = run.scope.principalId === me.principal.id || can('runs/read-all');
  return (
    <Stack>
      <Ending run={run} />
      {run.pendingApprovals.map((call) => (
        <Approval key={call.callId} run={run} call={call} />
      ))}
      {seesContent ? (
        <Steps key={run.id} run={run} />
      ) : (
        <Empty title="The content is private">
          Only {run.initiator}, and those with runs/read-all, see this Run's input and output.
        </Empty>
      )}
    </Stack>
  );
}
