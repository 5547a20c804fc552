import type { AmbitClient, Owned } from '@ambit/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded, Notice } from '../layout/states.tsx';
import { useSession } from '../session/session.ts';

const COUNTED = 100;

interface Loser {
  principalId: string;
  /** Set when only this key is revoked. */
  apiKeyId?: string;
}

async function liveRuns(client: AmbitClient, { principalId, apiKeyId }: Loser): Promise<string[]> {
  const lines = (['running', 'waiting', 'queued'] as const).map(async (status) => {
    const { data, nextCursor } = await client.runs.list({ principalId, status, limit: COUNTED });
    if (data.length === 0) return [];
    const agents = [...new Set(data.map((run) => run.agent))].join(', ');
    // A Run does not show which key started it.
    const amount = `${data.length}${nextCursor ? '+' : ''} ${status} ${data.length === 1 ? 'Run' : 'Runs'} of ${agents}`;
    return [apiKeyId ? `${amount}, as far as this key started them` : amount];
  });
  return (await Promise.all(lines)).flat();
}

async function owned(
  noun: string,
  all: AsyncIterable<Owned & { name: string; status: string }>,
  { principalId, apiKeyId }: Loser,
): Promise<string[]> {
  return (await Array.fromAsync(all))
    .filter(
      ({ owner, suspension, status }) =>
        !suspension &&
        status !== 'completed' &&
        owner.principalId === principalId &&
        (!apiKeyId || owner.apiKeyId === apiKeyId),
    )
    .map(({ name }) => `The ${noun} ${name}, until someone adopts it`);
}

/** What stops in this Workspace when a Principal, or one of its keys, loses its authority. */
export function Impact({ title = 'This will stop', ...loser }: Loser & { title?: string }): ReactNode {
  const { client, can } = useSession();
  const unseen = (what: string): string[] => [`Any of their ${what}, which you may not list`];
  const query = useQuery({
    queryKey: ['impact', loser],
    gcTime: 0,
    queryFn: async () =>
      (
        await Promise.all([
          can('runs/read') ? liveRuns(client, loser) : Promise.resolve(unseen('Runs')),
          ...(can('resources/read')
            ? [
                owned('schedule', client.schedules.list({ limit: 100 }), loser),
                owned('webhook', client.webhooks.list({ limit: 100 }), loser),
              ]
            : [Promise.resolve(unseen('schedules and webhooks'))]),
        ])
      ).flat(),
  });
  return (
    <Loaded query={query}>
      {(lines) =>
        lines.length === 0 ? (
          <Notice tone="idle" title="Nothing will stop in this Workspace">
            No Run, schedule or webhook here depends on this authority now.
          </Notice>
        ) : (
          <Notice tone="held" title={title}>
            <ul style={{ margin: 0, paddingLeft: '1.2rem' }}>
              {lines.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </Notice>
        )
      }
    </Loaded>
  );
}
