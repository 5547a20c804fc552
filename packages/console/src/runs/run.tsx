import type { Run } from '@ambit/client';
import { Anchor, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { Does } from '../forms/buttons.tsx';
import { between, count, shortId, When } from '../layout/format.tsx';
import { Facts, Json, Page, Panel } from '../layout/page.tsx';
import { Loaded, Status } from '../layout/states.tsx';
import { useSession } from '../session/session.ts';
import { useRun } from './follow.ts';
import { Progress } from './progress.tsx';
import { RunLink } from './run-rows.tsx';

function Authority({ run }: { run: Run }): ReactNode {
  const { client, can } = useSession();
  const { principalId, workspaceId } = run.scope;
  const { data: now } = useQuery({
    queryKey: ['explanation', principalId, run.status],
    queryFn: () => client.explainAccess({ principalId, workspaceId, permission: 'runs/execute' }),
    enabled: can('members/read'),
  });
  return (
    <Panel title="Authority">
      <Facts
        of={{
          'Runs as': (
            <Anchor component={Link} href={`/runs?principalId=${principalId}`}>
              {run.initiator}
            </Anchor>
          ),
          Principal: (
            <Text size="xs" ff="monospace" lh="1.35rem">
              {principalId}
            </Text>
          ),
          Now: now?.detail,
        }}
      />
    </Panel>
  );
}

function Details({ run }: { run: Run }): ReactNode {
  return (
    <Panel title="Details">
      <Facts
        of={{
          Agent: (
            <Anchor component={Link} href={`/agents/${run.agent}`}>
              {run.agent}
            </Anchor>
          ),
          Revision: run.revision,
          Created: <When at={run.createdAt} />,
          Waited: between(run.createdAt, run.startedAt),
          Took: between(run.startedAt, run.finishedAt),
          Tokens: `${count(run.usage.inputTokens)} in, ${count(run.usage.outputTokens)} out`,
          'Retry of': run.retryOf && <RunLink id={run.retryOf} />,
          Parent: run.parentId && <RunLink id={run.parentId} />,
          Thread: run.threadId && (
            <Anchor component={Link} href={`/runs?threadId=${run.threadId}`}>
              {shortId(run.threadId)}
            </Anchor>
          ),
          Children: (
            <Anchor component={Link} href={`/runs?parentId=${run.id}`}>
              Runs that it started
            </Anchor>
          ),
        }}
      />
      {run.metadata && <Json of={run.metadata} />}
    </Panel>
  );
}

export default function RunPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const { client, can, me } = useSession();
  const [, navigate] = useLocation();
  const query = useRun(id);
  const run = query.data;
  const isOwn = run?.scope.principalId === me.principal.id;
  return (
    <Page
      title={`Run ${shortId(id)}`}
      about={id}
      badge={run && <Status of={run.status} />}
      actions={
        run &&
        can('runs/execute') &&
        (run.finishedAt === null
          ? (isOwn || can('runs/cancel-all')) && (
              <Does label="Cancel Run" look="secondary" act={() => client.runs.cancel(id)} />
            )
          : (isOwn || can('runs/read-all')) && (
              <Does
                label="Run again as me"
                look="secondary"
                act={async () => navigate(`/runs/${(await client.runs.retry(id)).id}`)}
              />
            ))
      }
    >
      <Loaded query={query}>
        {(run) => (
          <div className="with-aside">
            <Progress run={run} />
            <Stack>
              <Authority run={run} />
              <Details run={run} />
            </Stack>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
