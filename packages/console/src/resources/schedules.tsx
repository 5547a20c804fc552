import type { Schedule } from '@ambit/client';
import { Modal, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Does, Opens } from '../forms/buttons.tsx';
import { When } from '../layout/format.tsx';
import { Empty } from '../layout/states.tsx';
import { PagedRows } from '../layout/table.tsx';
import { RunLink } from '../runs/run-rows.tsx';
import { useSession } from '../session/session.ts';
import { useNames } from './names.ts';
import { useOwnerColumns } from './ownership.tsx';
import { ResourcePage } from './resource-page.tsx';

const TIMINGS = [
  { value: 'cron', label: 'By a cron expression' },
  { value: 'every', label: 'At an interval' },
  { value: 'at', label: 'Once' },
] as const;

function Actions({ schedule: { name, status } }: { schedule: Schedule }): ReactNode {
  const {
    client: { schedules },
    can,
  } = useSession();
  const [, navigate] = useLocation();
  return (
    <>
      <Opens label="History">
        {(close) => (
          <Modal opened title={`Firings of ${name}`} onClose={close}>
            <Stack>
              {can('resources/write') && can('runs/execute') && (
                <div>
                  <Does
                    label="Run now, as me"
                    act={async () => navigate(`/runs/${(await schedules.run(name)).id}`)}
                  />
                </div>
              )}
              <PagedRows
                label="Firings"
                filter={{ name }}
                limit={10}
                read={(page) => schedules.firings(name, page)}
                keyOf={(firing) => `${firing.firedAt} ${firing.runId}`}
                columns={{
                  Fired: ({ firedAt }) => <When at={firedAt} />,
                  Run: ({ runId }) => runId && <RunLink id={runId} />,
                  'Skipped because': ({ reason }) => reason,
                }}
                empty={<Empty title="It has not fired yet">Each firing appears here, with its Run.</Empty>}
              />
            </Stack>
          </Modal>
        )}
      </Opens>
      {can('resources/write') && (
        <>
          {status === 'active' && <Does label="Pause" act={() => schedules.pause(name)} />}
          {status === 'paused' && <Does label="Resume" act={() => schedules.resume(name)} />}
          {status === 'suspended' && <Does label="Adopt" act={() => schedules.adopt(name)} />}
        </>
      )}
    </>
  );
}

export default function Schedules(): ReactNode {
  return (
    <ResourcePage
      title="Schedules"
      noun="schedule"
      about="Each starts Runs on its owner's authority, and is suspended when that goes."
      advice="Start an Agent by a cron expression, at an interval, or once."
      routes={useSession().client.schedules}
      columns={{
        Agent: ({ agent }) => agent,
        When: ({ cron, every, timeZone }) =>
          cron ? `${cron} (${timeZone})` : every ? `Every ${every}` : 'Once',
        Next: ({ nextAt }) => <When at={nextAt} />,
        ...useOwnerColumns(),
      }}
      actions={(schedule) => <Actions schedule={schedule} />}
      defaults={{
        timing: 'cron',
        timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
        missed: 'once',
        overlap: 'skip',
      }}
      fields={[
        { name: 'agent', label: 'Agent', required: true, options: useNames('agents') },
        {
          name: 'input',
          label: 'Input',
          kind: 'long',
          required: true,
          when: ({ messages }) => messages === '',
        },
        { name: 'messages', label: 'Input messages', kind: 'json', when: ({ messages }) => messages !== '' },
        { name: 'timing', label: 'Fires', required: true, options: TIMINGS },
        {
          name: 'cron',
          label: 'Cron expression',
          required: true,
          placeholder: '0 9 * * 1-5',
          when: ({ timing }) => timing === 'cron',
        },
        { name: 'timeZone', label: 'Time zone', when: ({ timing }) => timing === 'cron' },
        {
          name: 'every',
          label: 'Interval',
          required: true,
          placeholder: '15m',
          when: ({ timing }) => timing === 'every',
        },
        {
          name: 'at',
          label: 'Instant',
          required: true,
          placeholder: '2030-01-31T09:00:00Z',
          when: ({ timing }) => timing === 'at',
        },
        {
          name: 'missed',
          label: 'After missed firings',
          required: true,
          options: [
            { value: 'once', label: 'Run once' },
            { value: 'skip', label: 'Skip them' },
          ],
        },
        {
          name: 'overlap',
          label: 'While the last Run is unfinished',
          required: true,
          options: [
            { value: 'skip', label: 'Skip the firing' },
            { value: 'allow', label: 'Fire anyway' },
          ],
        },
        { name: 'timeoutSeconds', label: 'Timeout in seconds', kind: 'number' },
        { name: 'tokenBudget', label: 'Token budget', kind: 'number' },
        { name: 'metadata', label: 'Metadata', kind: 'json', placeholder: '{"team": "billing"}' },
      ]}
      toValues={({ input, ...schedule }) => ({
        ...schedule,
        [Array.isArray(input) ? 'messages' : 'input']: input,
        timing: TIMINGS.find(({ value }) => schedule[value])?.value,
      })}
      toSpec={({ timing: _timing, messages, ...spec }) => ({ input: messages, ...spec })}
    />
  );
}
