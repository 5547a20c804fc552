import type { ProviderSpec } from '@ambit/client';
import type { ReactNode } from 'react';
import type { Values } from '../forms/fields.tsx';
import { useSession } from '../session/session.ts';
import { useNames } from './names.ts';
import { ResourcePage } from './resource-page.tsx';

const KINDS: Record<ProviderSpec['kind'], string> = {
  'openai-compatible': 'OpenAI-compatible',
  anthropic: 'Anthropic',
  google: 'Google',
  'azure-openai': 'Azure OpenAI',
  bedrock: 'Amazon Bedrock',
  echo: 'Echo (offline)',
};
const isRemote = ({ kind }: Values): boolean => kind !== 'echo';

export default function Providers(): ReactNode {
  return (
    <ResourcePage
      title="Providers"
      noun="Provider"
      about="The servers that your Agents' models run on."
      advice="Add a vendor or any OpenAI-compatible server. To try things offline, choose Echo."
      routes={useSession().client.providers}
      defaults={{ kind: 'openai-compatible' }}
      columns={{
        Kind: ({ kind }) => KINDS[kind],
        Address: (provider) => (provider.kind === 'echo' ? null : (provider.baseUrl ?? "The vendor's own")),
        Secret: (provider) => (provider.kind === 'echo' ? null : provider.secret),
      }}
      fields={[
        {
          name: 'kind',
          label: 'Kind',
          required: true,
          options: Object.entries(KINDS).map(([value, label]) => ({ value, label })),
        },
        {
          name: 'resourceName',
          label: 'Resource name',
          hint: 'Give this or a base URL.',
          when: ({ kind }) => kind === 'azure-openai',
        },
        {
          name: 'region',
          label: 'Region',
          required: true,
          placeholder: 'us-east-1',
          when: ({ kind }) => kind === 'bedrock',
        },
        {
          name: 'baseUrl',
          label: 'Base URL',
          hint: "Leave it empty for the vendor's own.",
          placeholder: 'http://localhost:11434/v1',
          when: isRemote,
        },
        {
          name: 'secret',
          label: 'Secret',
          hint: 'The Secret that holds the API key.',
          options: useNames('secrets'),
          when: isRemote,
        },
        {
          name: 'idleTimeoutSeconds',
          label: 'Seconds that the server may stay silent',
          kind: 'number',
          placeholder: '120',
          when: isRemote,
        },
      ]}
    />
  );
}
