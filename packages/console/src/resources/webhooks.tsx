import type { Webhook } from '@ambit/client';
import { WebhookEventType } from '@ambit/contracts';
import { Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Does, Opens } from '../forms/buttons.tsx';
import { When } from '../layout/format.tsx';
import { Empty, Status } from '../layout/states.tsx';
import { PagedRows } from '../layout/table.tsx';
import { useSession } from '../session/session.ts';
import { useNames } from './names.ts';
import { useOwnerColumns } from './ownership.tsx';
import { ResourcePage } from './resource-page.tsx';

function Actions({ webhook: { name, status } }: { webhook: Webhook }): ReactNode {
  const {
    client: { webhooks },
    can,
  } = useSession();
  return (
    <>
      <Opens label="Deliveries">
        {(close) => (
          <Modal opened size="xl" title={`Deliveries of ${name}`} onClose={close}>
            <Stack>
              <PagedRows
                label="Deliveries"
                filter={{ name }}
                limit={10}
                refreshMs={3000}
                read={(page) => webhooks.deliveries(name, page)}
                keyOf={({ id }) => id}
                columns={{
                  Event: ({ event }) => event.type,
                  Status: (delivery) => <Status of={delivery.status} />,
                  Attempts: ({ attempts }) => attempts,
                  Answer: ({ responseStatus, error }) => responseStatus ?? error,
                  Tried: ({ attemptedAt }) => <When at={attemptedAt} />,
                }}
                actions={
                  can('resources/write') &&
                  (({ id }) => <Does label="Send again" act={() => webhooks.redeliver(name, id)} />)
                }
                empty={
                  <Empty title="Nothing has been sent">
                    Each event appears here, with its receiver's answer.
                  </Empty>
                }
              />
            </Stack>
          </Modal>
        )}
      </Opens>
      {can('resources/write') && status === 'suspended' && (
        <Does label="Adopt" act={() => webhooks.adopt(name)} />
      )}
    </>
  );
}

export default function Webhooks(): ReactNode {
  return (
    <ResourcePage
      title="Webhooks"
      noun="webhook"
      about="Signed notifications, sent on their owner's authority."
      advice="Have Ambit call your server when a Run ends or needs an approval."
      routes={useSession().client.webhooks}
      columns={{
        Receiver: ({ url, events }) => (
          <>
            {url}
            <Text size="xs" c="dimmed">
              {events.join(', ')}
            </Text>
          </>
        ),
        ...useOwnerColumns(),
      }}
      actions={(webhook) => <Actions webhook={webhook} />}
      fields={[
        { name: 'url', label: 'URL', required: true },
        { name: 'events', label: 'Events', kind: 'several', options: WebhookEventType.options },
        {
          name: 'secret',
          label: 'Secret',
          required: true,
          hint: 'It signs each delivery.',
          options: useNames('secrets'),
        },
      ]}
    />
  );
}
