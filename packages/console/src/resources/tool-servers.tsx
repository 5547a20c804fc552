import type { ToolServer } from '@ambit/client';
import type { ReactNode } from 'react';
import { useSession } from '../session/session.ts';
import { useNames } from './names.ts';
import { ResourcePage } from './resource-page.tsx';

/** No Secret can have this name. */
const DELEGATED = 'A delegated token';

function credentialOf({ auth }: ToolServer): string | undefined {
  return auth && ('secret' in auth ? auth.secret : DELEGATED);
}

export default function ToolServers(): ReactNode {
  return (
    <ResourcePage
      title="Tool servers"
      noun="tool server"
      about="MCP servers whose tools your Agents can call."
      advice="Add an MCP endpoint, then list its tools in an Agent."
      routes={useSession().client.toolServers}
      columns={{ URL: ({ url }) => url, Credential: credentialOf }}
      fields={[
        { name: 'url', label: 'URL', required: true, hint: 'An MCP endpoint that speaks Streamable HTTP.' },
        {
          name: 'auth',
          label: 'Credential',
          hint: "A Secret, or a token that names each Run's Principal.",
          options: [DELEGATED, ...useNames('secrets')],
        },
      ]}
      toValues={(server) => ({ url: server.url, auth: credentialOf(server) })}
      toSpec={({ url, auth }) => ({
        url,
        auth: auth && (auth === DELEGATED ? { delegated: true } : { secret: auth }),
      })}
    />
  );
}
