import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Page } from '../layout/page.tsx';
import { Empty, Loaded } from '../layout/states.tsx';
import { useSession } from '../session/session.ts';
import { Approval } from './approval.tsx';
import { INBOX_RUNS, useWaitingRuns } from './waiting.ts';

export default function Inbox(): ReactNode {
  const query = useWaitingRuns();
  if (!useSession().can('runs/read'))
    return <Empty title="Approvals cannot be listed">That also needs the runs/read permission.</Empty>;
  return (
    <Page title="Approvals" about="Tool calls that wait for a decision.">
      <Loaded query={query}>
        {(runs) => (
          <>
            {runs.length === 0 && (
              <Empty title="Nothing is waiting">
                When an Agent calls a tool that needs approval, its Run pauses and the call appears here.
              </Empty>
            )}
            {/* Oldest first, so that a new call never moves under a pointer that is about to approve another. */}
            {runs
              .toReversed()
              .flatMap((run) =>
                run.pendingApprovals.map((call) => (
                  <Approval key={run.id + call.callId} run={run} call={call} />
                )),
              )}
            {runs.length === INBOX_RUNS && <Text c="dimmed">Older calls appear as these are decided.</Text>}
          </>
        )}
      </Loaded>
    </Page>
  );
}
