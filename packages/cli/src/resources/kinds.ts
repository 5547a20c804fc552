import type { AmbitClient, Named } from '@ambit/client';
import {
  AgentSpec,
  ProviderSpec,
  ScheduleSpec,
  SecretBody,
  ToolServerSpec,
  WebhookSpec,
  type Agent,
  type FieldError,
  type Secret,
} from '@ambit/contracts';
import type { z } from 'zod';
import { CommandError } from '../failure.ts';
import type { Columns } from '../output.ts';
import { agentState } from './deployments.ts';

/** What every named resource has. */
export type Resource = Secret;

export interface Reference {
  field: string;
  kind: string;
  name: string | undefined;
}

export interface Kind<Spec extends object = object, Item extends Resource = Resource> {
  name: string;
  /** The body of its PUT. */
  spec: z.ZodType<Spec>;
  collection(client: AmbitClient): Pick<Named<Item, Spec>, 'list' | 'get' | 'put' | 'delete'>;
  /** For `get`, besides the name and the time of the last change. */
  columns: Columns<Item>;
  /** The resources that it names. One without a name is left out. */
  references?(spec: Spec): Reference[];
  /** What the API refuses beyond `spec`. */
  faults?(spec: Spec): Promise<FieldError[]>;
  /** What `describe` adds. */
  state?(client: AmbitClient, name: string): Promise<{ value: object; text: string }>;
  /** Its spec is a credential, which is never read back or shown. */
  isWriteOnly?: boolean;
  /** It has a Deployment to wait for. */
  isDeployed?: boolean;
}

function kind<Spec extends object, Item extends Resource>(entry: Kind<Spec, Item>): Kind {
  return entry as unknown as Kind;
}

/** In the order of applying: a kind comes after those that it needs. */
export const KINDS: readonly Kind[] = [
  kind({
    name: 'Secret',
    spec: SecretBody,
    collection: (client) => client.secrets,
    columns: { VERSION: (secret) => secret.version },
    isWriteOnly: true,
  }),
  kind({
    name: 'Provider',
    spec: ProviderSpec,
    collection: (client) => client.providers,
    columns: {
      TYPE: (provider) => provider.kind,
      URL: (provider) => ('baseUrl' in provider ? provider.baseUrl : null),
    },
    references: (spec) => [
      { field: 'secret', kind: 'Secret', name: 'secret' in spec ? spec.secret : undefined },
    ],
  }),
  kind({
    name: 'ToolServer',
    spec: ToolServerSpec,
    collection: (client) => client.toolServers,
    columns: { URL: (server) => server.url, AUTH: (server) => Object.keys(server.auth ?? {})[0] },
    references: ({ auth }) => [
      { field: 'auth.secret', kind: 'Secret', name: auth && 'secret' in auth ? auth.secret : undefined },
    ],
  }),
  kind<AgentSpec, Agent>({
    name: 'Agent',
    spec: AgentSpec,
    collection: (client) => client.agents,
    columns: {
      REVISION: (agent) => agent.revision,
      MODEL: ({ model }) => `${model.provider}/${model.name}`,
      TOOLS: (agent) => agent.tools?.length ?? 0,
    },
    references: ({ model, fallback, tools = [] }) => [
      { field: 'model.provider', kind: 'Provider', name: model.provider },
      { field: 'fallback.provider', kind: 'Provider', name: fallback?.provider },
      ...tools.map((tool, index) =>
        'agent' in tool
          ? { field: `tools[${index}].agent`, kind: 'Agent', name: tool.agent }
          : { field: `tools[${index}].server`, kind: 'ToolServer', name: tool.server },
      ),
    ],
    async faults({ outputSchema }) {
      const message = outputSchema && (await import('@ambit/json-schema')).schemaFault(outputSchema);
      return message === undefined ? [] : [{ field: 'outputSchema', message }];
    },
    state: agentState,
    isDeployed: true,
  }),
  kind({
    name: 'Schedule',
    spec: ScheduleSpec,
    collection: (client) => client.schedules,
    columns: {
      AGENT: (schedule) => schedule.agent,
      WHEN: ({ cron, timeZone, every, at }) => (cron ? `${cron} ${timeZone}` : (at ?? `every ${every}`)),
      STATUS: (schedule) => schedule.status,
      NEXT: (schedule) => schedule.nextAt,
    },
    references: ({ agent }) => [{ field: 'agent', kind: 'Agent', name: agent }],
  }),
  kind({
    name: 'Webhook',
    spec: WebhookSpec,
    collection: (client) => client.webhooks,
    columns: {
      URL: (webhook) => webhook.url,
      EVENTS: ({ events }) => events.join(),
      STATUS: (webhook) => webhook.status,
    },
    references: ({ secret }) => [{ field: 'secret', kind: 'Secret', name: secret }],
  }),
];

export const KIND_NAMES: string = KINDS.map(({ name }) => name).join(', ');

/** Takes `ToolServer`, `toolserver` and `tool-servers` alike. */
export function findKind(word: string): Kind | undefined {
  const plain = word.toLowerCase().replaceAll(/[-_]|s$/g, '');
  return KINDS.find(({ name }) => name.toLowerCase() === plain);
}

export function kindNamed(word: string): Kind {
  const found = findKind(word);
  if (!found) throw new CommandError(`"${word}" is not a kind. The kinds are ${KIND_NAMES}.`);
  return found;
}

export function labelOf({ kind: { name: noun }, name }: { kind: Pick<Kind, 'name'>; name: string }): string {
  return `${noun} ${name}`;
}
