import type { RunQuery } from '@ambit/client';
import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { between, count, shortId, When } from '../layout/format.tsx';
import { Empty, StatusWithReason } from '../layout/states.tsx';
import { PagedRows } from '../layout/table.tsx';
import { useSession } from '../session/session.ts';

export function RunLink({ id }: { id: string }): ReactNode {
  return (
    <Anchor component={Link} href={`/runs/${id}`} ff="monospace">
      {shortId(id)}
    </Anchor>
  );
}

export function RunRows({
  label,
  filter,
  limit,
}: {
  label: string;
  filter: Partial<RunQuery>;
  limit?: number;
}): ReactNode {
  const { client } = useSession();
  const isFiltered = Object.values(filter).some(Boolean);
  return (
    <PagedRows
      label={label}
      filter={filter}
      limit={limit}
      refreshMs={2000}
      read={(page) => client.runs.list({ ...filter, ...page })}
      keyOf={(run) => run.id}
      columns={{
        Run: (run) => <RunLink id={run.id} />,
        Status: (run) => (
          <StatusWithReason of={run.status} reason={run.status === 'failed' ? run.error?.code : null} />
        ),
        Agent: (run) => run.agent,
        'Started by': (run) => run.initiator,
        Created: (run) => <When at={run.createdAt} />,
        Took: (run) => between(run.startedAt, run.finishedAt),
        Tokens: ({ usage }) => count(usage.inputTokens + usage.outputTokens),
      }}
      empty={
        isFiltered ? (
          <Empty title="No Run matches">Runs appear here as soon as one does.</Empty>
        ) : (
          <Empty title="No Runs yet">
            Open an Agent's playground, or send POST /v1/runs. Runs appear here as they start.
          </Empty>
        )
      }
    />
  );
}
