import type { Owned } from '@ambit/client';
import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { shortId } from '../layout/format.tsx';
import { Status } from '../layout/states.tsx';
import { useMemberNames } from '../session/session.ts';

/** The columns of whatever acts unattended on someone's authority. */
export function useOwnerColumns(): Record<string, (item: Owned & { status: string }) => ReactNode> {
  const names = useMemberNames();
  return {
    Status: ({ status, suspension }) => (
      <Group gap="xs" wrap="nowrap">
        <Status of={status} />
        <Text size="xs" c="dimmed">
          {suspension?.reason}
        </Text>
      </Group>
    ),
    Owner: ({ owner }) => names.get(owner.principalId) ?? shortId(owner.principalId),
  };
}
