import type { Deployment } from '@ambit/client';
import { Button, Checkbox, Group, Paper, Stack, Text, Textarea } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Does } from '../forms/buttons.tsx';
import { Failure, Loaded } from '../layout/states.tsx';
import { useRun } from '../runs/follow.ts';
import { Progress } from '../runs/progress.tsx';
import { RunLink } from '../runs/run-rows.tsx';
import { useSession } from '../session/session.ts';

function Trial({ id }: { id: string }): ReactNode {
  const { client } = useSession();
  return (
    <Loaded query={useRun(id)}>
      {(run) => (
        <>
          <Group justify="space-between" mih={26}>
            <Text c="dimmed">
              Run <RunLink id={id} /> of Revision {run.revision}
            </Text>
            {run.finishedAt === null && <Does label="Cancel Run" act={() => client.runs.cancel(id)} />}
          </Group>
          <Progress run={run} />
        </>
      )}
    </Loaded>
  );
}

export function Playground({ name, deployment }: { name: string; deployment: Deployment }): ReactNode {
  const { client } = useSession();
  const [input, setInput] = useState('');
  const [continues, setContinues] = useState(false);
  const [runId, setRunId] = useState<string>();
  const { mutate, error, isPending } = useMutation({
    mutationFn: () =>
      client.runs.submit({ agent: name, input, previousRunId: continues ? runId : undefined }),
    onSuccess: (run) => setRunId(run.id),
  });
  const isReady = input !== '' && deployment.status.activeRevision !== null && !isPending;
  const send = (): void => {
    if (isReady) mutate();
  };
  return (
    <Stack>
      <Paper p="lg">
        <Stack gap="sm">
          <Textarea
            label="Message"
            description="This starts a real Run, on your authority. Ctrl+Enter sends it."
            autosize
            minRows={3}
            maxRows={12}
            value={input}
            onChange={(event) => setInput(event.target.value)}
            onKeyDown={getHotkeyHandler([['mod+Enter', send]])}
          />
          <Failure error={error} />
          <Group justify="end">
            {runId && (
              <Checkbox
                label="Continue the last Run"
                checked={continues}
                onChange={(event) => setContinues(event.target.checked)}
              />
            )}
            <Button disabled={!isReady} onClick={send}>
              Run
            </Button>
          </Group>
        </Stack>
      </Paper>
      {runId && <Trial id={runId} />}
    </Stack>
  );
}
