import type { Owned } from '@ambit/client';
import type { ReactNode } from 'react';
import { shortId } from '../layout/format.tsx';
import { StatusWithReason } from '../layout/states.tsx';
import { useMemberNames } from '../session/session.ts';

/** The columns of whatever acts unattended on someone's authority. */
export function useOwnerColumns(): Record<string, (item: Owned & { status: string }) => ReactNode> {
  const names = useMemberNames();
  return {
    Status: ({ status, suspension }) => <StatusWithReason of={status} reason={suspension?.reason} />,
    Owner: ({ owner }) => names.get(owner.principalId) ?? shortId(owner.principalId),
  };
}
