import type { ApiKey, IssuedApiKey, Permission } from '@ambit/client';
import { Button, CopyButton, Modal, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Opens } from '../forms/buttons.tsx';
import type { Values } from '../forms/fields.tsx';
import { FormDialog } from '../forms/form.tsx';
import { shortId, When } from '../layout/format.tsx';
import { Page } from '../layout/page.tsx';
import { Empty, Status } from '../layout/states.tsx';
import { PagedRows } from '../layout/table.tsx';
import { useMemberNames, useMembers, useSession } from '../session/session.ts';
import { Impact } from './impact.tsx';

function statusOf({ revokedAt, expiresAt }: ApiKey): string {
  if (revokedAt) return 'revoked';
  return expiresAt && Date.parse(expiresAt) <= Date.now() ? 'expired' : 'active';
}

function NewKey({
  onIssued,
  onClose,
}: {
  onIssued: (key: IssuedApiKey) => void;
  onClose: () => void;
}): ReactNode {
  const { client, workspaceId, me, can } = useSession();
  const services = useMembers().filter(
    ({ kind, principalId }) => can('keys/manage') && kind === 'service' && principalId !== me.principal.id,
  );
  async function issue(values: Values): Promise<void> {
    const { name, principalId, days, permissions } = values as {
      name: string;
      principalId: string;
      days?: number;
      permissions: Permission[];
    };
    const expiresAt = days === undefined ? undefined : new Date(Date.now() + days * 86_400_000).toISOString();
    onIssued(
      await client.apiKeys.create({
        name,
        principalId,
        workspaceId,
        expiresAt,
        permissions: permissions.length > 0 ? permissions : undefined,
      }),
    );
  }
  return (
    <FormDialog
      title="New API key"
      action="Create"
      onClose={onClose}
      submit={issue}
      initial={{ principalId: me.principal.id, days: 90 }}
      fields={[
        { name: 'name', label: 'Name', required: true },
        {
          name: 'principalId',
          label: 'Acts as',
          required: true,
          options: [
            { value: me.principal.id, label: 'Me' },
            ...services.map((one) => ({ value: one.principalId, label: one.displayName })),
          ],
        },
        { name: 'days', label: 'Days until it expires', kind: 'number', hint: 'Leave it empty for never.' },
        {
          name: 'permissions',
          label: 'Narrow it to',
          kind: 'several',
          hint: 'With none chosen, it can do all that its Principal can.',
          options: me.permissions,
        },
      ]}
    />
  );
}

export default function Keys(): ReactNode {
  const { client, workspaceId, me } = useSession();
  const names = useMemberNames();
  const [issued, setIssued] = useState<IssuedApiKey>();
  return (
    <Page
      title="API keys"
      about="Each acts as one Principal in this Workspace. Revoking it stops the Runs that it started."
      actions={
        <Opens label="New API key" look="primary">
          {(close) => <NewKey onIssued={setIssued} onClose={close} />}
        </Opens>
      }
    >
      <PagedRows
        label="API keys"
        read={(page) => client.apiKeys.list({ workspaceId, ...page })}
        keyOf={({ id }) => id}
        columns={{
          Name: ({ name }) => <Text fw={600}>{name}</Text>,
          'Acts as': ({ principalId }) => names.get(principalId) ?? shortId(principalId),
          Permissions: ({ permissions }) => (
            <Text maw={260} style={{ whiteSpace: 'normal' }}>
              {permissions?.join(', ') ?? "All of its Principal's"}
            </Text>
          ),
          Status: (key) => <Status of={statusOf(key)} />,
          Expires: ({ expiresAt }) => (expiresAt ? <When at={expiresAt} /> : 'Never'),
        }}
        actions={({ id, name, principalId, revokedAt }) =>
          !revokedAt && (
            <Opens label="Revoke">
              {(close) => (
                <FormDialog
                  title={`Revoke ${name}?`}
                  action="Revoke"
                  isDangerous
                  onClose={close}
                  submit={() => client.apiKeys.delete(id)}
                >
                  <Text>
                    This cannot be undone.{id === me.apiKey?.id && ' You are signed in with this key.'}
                  </Text>
                  <Impact principalId={principalId} apiKeyId={id} />
                </FormDialog>
              )}
            </Opens>
          )
        }
        empty={<Empty title="No keys yet">Make one to call the API from a program.</Empty>}
      />
      {issued && (
        <Modal
          opened
          title={`Copy ${issued.name} now`}
          closeOnClickOutside={false}
          onClose={() => setIssued(undefined)}
        >
          <Stack>
            <Text>It is shown only this once.</Text>
            <pre className="code">{issued.key}</pre>
            <CopyButton value={issued.key}>
              {({ copied, copy }) => <Button onClick={copy}>{copied ? 'Copied' : 'Copy'}</Button>}
            </CopyButton>
          </Stack>
        </Modal>
      )}
    </Page>
  );
}
