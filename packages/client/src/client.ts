import type * as Api from '@ambit/contracts';
import { Agents } from './agents.ts';
import { Identified, Named, type Input } from './collection.ts';
import { Audit, UsageReport } from './reports.ts';
import { Runs, Threads } from './runs.ts';
import { Schedules } from './schedules.ts';
import { path, Transport, type CallOptions, type ClientOptions } from './transport.ts';
import { Webhooks } from './webhooks.ts';

/** Every native route of the API. It loads no schema, so the server alone validates what is sent. */
export class AmbitClient {
  readonly runs: Runs;
  readonly threads: Threads;
  readonly agents: Agents;
  readonly secrets: Named<Api.Secret, Api.SecretBody>;
  readonly providers: Named<Api.Provider, Input<typeof Api.ProviderSpec>>;
  readonly toolServers: Named<Api.ToolServer, Input<typeof Api.ToolServerSpec>>;
  readonly schedules: Schedules;
  readonly webhooks: Webhooks;
  readonly tenants: Identified<Api.Tenant, Api.NewTenant, Api.TenantPatch, Api.TenantQuery>;
  readonly workspaces: Identified<Api.Workspace, Api.NewWorkspace, Api.WorkspacePatch, Api.WorkspaceQuery>;
  readonly principals: Identified<Api.Principal, Api.NewPrincipal, Api.PrincipalPatch, Api.PrincipalQuery>;
  /** `delete` revokes a key. */
  readonly apiKeys: Identified<
    Api.ApiKey,
    Api.NewApiKey,
    Input<typeof Api.ApiKeyPatch>,
    Api.ApiKeyQuery,
    Api.IssuedApiKey
  >;
  readonly audit: Audit;
  readonly usage: UsageReport;
  readonly #http: Transport;

  constructor(options: ClientOptions) {
    const http = new Transport(options);
    this.#http = http;
    this.runs = new Runs(http, '/v1/runs');
    this.threads = new Threads(http, '/v1/threads');
    this.agents = new Agents(http, '/v1/agents');
    this.secrets = new Named(http, '/v1/secrets');
    this.providers = new Named(http, '/v1/providers');
    this.toolServers = new Named(http, '/v1/tool-servers');
    this.schedules = new Schedules(http, '/v1/schedules');
    this.webhooks = new Webhooks(http, '/v1/webhooks');
    this.tenants = new Identified(http, '/v1/tenants');
    this.workspaces = new Identified(http, '/v1/workspaces');
    this.principals = new Identified(http, '/v1/principals');
    this.apiKeys = new Identified(http, '/v1/api-keys');
    this.audit = new Audit(http, '/v1/audit-events');
    this.usage = new UsageReport(http, '/v1/usage');
  }

  /** A Workspace's members, by the ids of their Principals. */
  members(workspaceId: string): Named<Api.Membership, Input<typeof Api.MembershipBody>> {
    return new Named(this.#http, path`/v1/workspaces/${workspaceId}/members`);
  }

  /** A Workspace's custom roles. */
  roles(workspaceId: string): Named<Api.Role, Api.RoleSpec> {
    return new Named(this.#http, path`/v1/workspaces/${workspaceId}/roles`);
  }

  me(options?: CallOptions): Promise<Api.Me> {
    return this.#http.json('GET', '/v1/me', options);
  }

  /** Runs, failures and waiting time by minute, hour or day. */
  activity(query?: Partial<Api.ActivityQuery>, options?: CallOptions): Promise<Api.Activity> {
    return this.#http.json('GET', '/v1/activity', { ...options, query });
  }

  /** May this Principal do this here, and why. */
  explainAccess(question: Api.AccessQuestion, options?: CallOptions): Promise<Api.Explanation> {
    return this.#http.json('GET', '/v1/access/explain', { ...options, query: question });
  }
}
