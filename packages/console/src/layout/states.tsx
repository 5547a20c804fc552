import { RefusalError } from '@ambit/client';
import { Button, Group, Paper, Skeleton, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';

type Tone = 'good' | 'bad' | 'busy' | 'held' | 'idle';

const TONES: Record<string, Tone> = {
  succeeded: 'good',
  ready: 'good',
  active: 'good',
  failed: 'bad',
  denied: 'bad',
  disabled: 'bad',
  revoked: 'bad',
  suspended: 'bad',
  rejected: 'bad',
  running: 'busy',
  pending: 'busy',
  waiting: 'held',
  degraded: 'held',
  paused: 'held',
};

export function Status({ of }: { of: string }): ReactNode {
  return (
    <span className="status" data-tone={TONES[of] ?? 'idle'}>
      {of.charAt(0).toUpperCase() + of.slice(1)}
    </span>
  );
}

export function StatusWithReason({
  of,
  reason,
}: {
  of: string;
  reason: string | null | undefined;
}): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap">
      <Status of={of} />
      {reason && (
        <Text size="xs" c="dimmed">
          {reason}
        </Text>
      )}
    </Group>
  );
}

export function Notice({
  tone,
  title,
  children,
}: {
  tone: Tone;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Failure({
  title = 'That did not work',
  error,
  retry,
}: {
  title?: string;
  error: Error | null | undefined;
  retry?: () => unknown;
}): ReactNode {
  if (!error) return null;
  const problem = error instanceof RefusalError ? error.problem : undefined;
  return (
    <Notice tone="bad" title={title}>
      {problem?.detail ?? error.message}
      {problem && problem.status >= 500 && ` Request ${problem.requestId}.`}
      {retry && (
        <Button display="block" mt="xs" size="xs" variant="default" onClick={() => retry()}>
          Try again
        </Button>
      )}
    </Notice>
  );
}

export function Empty({
  title,
  children,
  action,
}: {
  title: string;
  children: ReactNode;
  action?: ReactNode;
}): ReactNode {
  return (
    <Paper py={56} px="md">
      <Stack align="center" gap={6} ta="center">
        <Text fw={600} size="md">
          {title}
        </Text>
        <Text c="dimmed" maw={460} mb={action ? 'xs' : 0}>
          {children}
        </Text>
        {action}
      </Stack>
    </Paper>
  );
}

export function Loading(): ReactNode {
  return <Skeleton h={160} role="status" aria-label="Loading" />;
}

interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => unknown;
}

/** What was read stays in view, under the error, when reading it again fails. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  return (
    <>
      <Failure title="This could not be loaded" error={query.error} retry={query.refetch} />
      {query.data === undefined ? !query.error && <Loading /> : children(query.data)}
    </>
  );
}
