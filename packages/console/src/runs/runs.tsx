import type { RunStatus } from '@ambit/client';
import { Group } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { Filter, useFilter } from '../layout/filters.tsx';
import { Page } from '../layout/page.tsx';
import { useNames } from '../resources/names.ts';
import { useMemberNames } from '../session/session.ts';
import { RunRows } from './run-rows.tsx';

const STATUSES: Record<RunStatus, string> = {
  queued: 'Queued',
  running: 'Running',
  waiting: 'Waiting',
  succeeded: 'Succeeded',
  failed: 'Failed',
  cancelled: 'Cancelled',
};

export default function Runs(): ReactNode {
  const [status] = useFilter('status');
  const [agent] = useFilter('agent');
  const [principalId] = useFilter('principalId');
  const [parentId] = useFilter('parentId');
  const [threadId] = useFilter('threadId');
  const [hours] = useFilter('hours');
  const createdAfter = useMemo(
    () => new Date(Date.now() - Number(hours) * 3_600_000).toJSON() ?? undefined,
    [hours],
  );
  return (
    <Page title="Runs" about="Newest first. The list keeps itself up to date.">
      <Group gap="xs">
        <Filter name="status" label="Status" any="Any status" options={Object.entries(STATUSES)} />
        <Filter
          name="agent"
          label="Agent"
          any="Any Agent"
          options={useNames('agents').map((name) => [name, name])}
        />
        <Filter name="principalId" label="Started by" any="Anyone" options={useMemberNames()} />
        <Filter
          name="hours"
          label="Created"
          any="Any time"
          options={[
            ['1', 'Last hour'],
            ['24', 'Last 24 hours'],
            ['168', 'Last 7 days'],
          ]}
        />
        {parentId && (
          <Filter
            name="parentId"
            label="Parent"
            any="Any parent"
            options={[[parentId, 'Children of one Run']]}
          />
        )}
        {threadId && (
          <Filter name="threadId" label="Thread" any="Any Thread" options={[[threadId, 'One Thread']]} />
        )}
      </Group>
      <RunRows
        label="Runs"
        filter={{
          status: status as RunStatus | undefined,
          agent,
          principalId,
          parentId,
          threadId,
          createdAfter,
        }}
      />
    </Page>
  );
}
