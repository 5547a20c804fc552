import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';

interface Framed {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({
  title,
  badge,
  about,
  actions,
  children,
}: Framed & { badge?: ReactNode; about?: ReactNode }): ReactNode {
  return (
    <Stack>
      <title>{`${title} · Ambit`}</title>
      <Group justify="space-between" mb={4}>
        <div style={{ overflowWrap: 'anywhere' }}>
          <Group gap="sm">
            <Title>{title}</Title>
            {badge}
          </Group>
          <Text c="dimmed">{about}</Text>
        </div>
        <Group gap="xs">{actions}</Group>
      </Group>
      {children}
    </Stack>
  );
}

export function Panel({ title, actions, children }: Framed): ReactNode {
  return (
    <Paper component="section" aria-label={title} p="lg">
      <Stack gap="sm">
        <Group justify="space-between">
          <Title order={2}>{title}</Title>
          {actions}
        </Group>
        {children}
      </Stack>
    </Paper>
  );
}

/** Leaves out what has no value. */
export function Facts({ of }: { of: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(of).map(
        ([name, value]) =>
          value != null && (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}

const ONE_LINE_CHARS = 60;

/** Invisible characters are spelled out, since they could hide or reorder what someone is about to approve. */
export function Json({ of }: { of: unknown }): ReactNode {
  const lines = JSON.stringify(of, null, 2);
  const text = lines.length > ONE_LINE_CHARS ? lines : lines.replaceAll(/\n */g, ' ');
  const spell = (character: string): string => `\\u{${character.codePointAt(0)!.toString(16)}}`;
  return (
    <pre className="code">
      {text.replaceAll(/[\x7f-\x9f\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, spell)}
    </pre>
  );
}
