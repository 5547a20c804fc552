import type { AuditFilter } from '@ambit/client';
import { Group, Modal, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Opens } from '../forms/buttons.tsx';
import { Filter, useFilter } from '../layout/filters.tsx';
import { shortId, When } from '../layout/format.tsx';
import { Json, Page } from '../layout/page.tsx';
import { Empty, StatusWithReason } from '../layout/states.tsx';
import { PagedRows } from '../layout/table.tsx';
import { RunLink } from '../runs/run-rows.tsx';
import { useMemberNames, useSession } from '../session/session.ts';

export default function Audit(): ReactNode {
  const { client, workspaceId, can } = useSession();
  const names = useMemberNames();
  const [typed, setTyped] = useFilter('action');
  const [action] = useDebouncedValue(typed, 300);
  const [outcome] = useFilter('outcome');
  const [actorId] = useFilter('actorId');
  const [reach] = useFilter('reach');
  const filter = { action, outcome, actorId, workspaceId: reach ? undefined : workspaceId } as AuditFilter;
  return (
    <Page title="Audit log" about="Every change and every denial. Nobody can edit it.">
      <Group gap="xs">
        <TextInput
          aria-label="Action"
          placeholder="Action, such as agent.put"
          w={240}
          value={typed ?? ''}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Filter
          name="outcome"
          label="Outcome"
          any="Any outcome"
          options={[
            ['succeeded', 'Succeeded'],
            ['denied', 'Denied'],
          ]}
        />
        <Filter name="actorId" label="Actor" any="Anyone" options={names} />
        {can('tenant/manage') && (
          <Filter
            name="reach"
            label="Reach"
            any="This Workspace"
            options={[['all', 'All that I administer']]}
          />
        )}
      </Group>
      <PagedRows
        label="Audit log"
        filter={filter}
        read={(page) => client.audit.list({ ...filter, ...page })}
        keyOf={({ id }) => id}
        columns={{
          When: ({ at }) => <When at={at} />,
          Actor: ({ actor }) => actor.name ?? actor.id ?? actor.type,
          Action: (event) => (
            <Text ff="monospace" fz={13}>
              {event.action}
            </Text>
          ),
          Target: ({ target: { type, id } }) => (
            <Text truncate maw={260}>
              <Text span c="dimmed">
                {type}
              </Text>{' '}
              {id &&
                (type === 'run' ? (
                  <RunLink id={id} />
                ) : (
                  (names.get(id) ?? (/^[\da-f-]{36}$/.test(id) ? shortId(id) : id))
                ))}
            </Text>
          ),
          Outcome: (event) => <StatusWithReason of={event.outcome} reason={event.reason} />,
        }}
        actions={(event) => (
          <Opens label="Details">
            {(close) => (
              <Modal opened title={event.action} onClose={close}>
                <Json of={event} />
              </Modal>
            )}
          </Opens>
        )}
        empty={<Empty title="No event matches">An action has to be spelled in full.</Empty>}
      />
    </Page>
  );
}
