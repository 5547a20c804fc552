import type { ReactNode } from 'react';
import { useSession } from '../session/session.ts';
import { ResourcePage } from './resource-page.tsx';

export default function Secrets(): ReactNode {
  return (
    <ResourcePage
      title="Secrets"
      noun="Secret"
      about="Sealed so that only workers can open them. Nobody can read one back."
      advice="Store an API key here, then name it in a Provider, a tool server or a webhook."
      routes={useSession().client.secrets}
      columns={{ Version: ({ version }) => version }}
      fields={[{ name: 'value', label: 'Value', kind: 'password', required: true }]}
    />
  );
}
