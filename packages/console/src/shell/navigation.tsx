import { Stack, Text, UnstyledButton } from '@mantine/core';
import { ExternalLink, Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useWaitingRuns } from '../runs/waiting.ts';
import { QUEUES_PATH, setQueuesCookie } from '../session/credentials.ts';
import { useSession, type Session } from '../session/session.ts';
import { PLACES } from './places.ts';

const QUEUES_KEY_SECONDS = 30 * 60;

/** The cookie never holds the caller's own credential. If no key can be made, Bull Board asks for one. */
async function openQueues({ client, me, workspaceId }: Session): Promise<void> {
  // Opened before any wait, or the browser would take it for a pop-up.
  const tab = open() ?? window;
  const endsAtMs = Math.min(
    Date.now() + QUEUES_KEY_SECONDS * 1000,
    Date.parse(me.apiKey?.expiresAt ?? '') || Infinity,
  );
  await client.apiKeys
    .create({
      principalId: me.principal.id,
      workspaceId,
      name: 'Bull Board',
      permissions: ['instance/manage'],
      expiresAt: new Date(endsAtMs).toISOString(),
    })
    .then(
      ({ key }) => setQueuesCookie(key, Math.floor((endsAtMs - Date.now()) / 1000)),
      () => {},
    );
  tab.opener = null;
  tab.location.assign(location.origin + QUEUES_PATH);
}

function Section({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <Text size="xs" fw={600} c="dimmed" px="sm" mb={4}>
        {name}
      </Text>
      {children}
    </div>
  );
}

export function Navigation({ onLeave }: { onLeave: () => void }): ReactNode {
  const session = useSession();
  const [here] = useLocation();
  const approvals = useWaitingRuns().data?.flatMap((run) => run.pendingApprovals).length ?? 0;
  const entries = PLACES.flatMap(({ path, needs, entry }) =>
    entry && session.can(needs) ? [{ path, ...entry }] : [],
  );
  return (
    <Stack gap="md">
      {[...Map.groupBy(entries, (entry) => entry.section)].map(([name, group]) => (
        <Section key={name} name={name}>
          {group.map(({ path, label, Icon }) => (
            <UnstyledButton
              key={path}
              component={Link}
              href={path}
              className="place"
              onClick={onLeave}
              aria-current={here === path || here.startsWith(`${path}/`) ? 'page' : undefined}
            >
              <Icon size={17} />
              {label}
              {path === '/approvals' && approvals > 0 && (
                <span className="status" data-tone="held">
                  {approvals}
                </span>
              )}
            </UnstyledButton>
          ))}
        </Section>
      ))}
      {session.can('instance/manage') && (
        <Section name="Instance">
          <UnstyledButton className="place" onClick={() => void openQueues(session)}>
            <Layers size={17} /> Bull Board <ExternalLink size={13} />
          </UnstyledButton>
        </Section>
      )}
    </Stack>
  );
}
