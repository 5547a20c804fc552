import type { ModelChoice } from '@ambit/contracts';
import type { DeploymentCheck } from '@ambit/store';
import pLimit, { type LimitFunction } from 'p-limit';
import { openProvider, type OpenProvider } from '../agents/open-provider.ts';
import { Catalog, type ListedTool } from '../tools/catalog.ts';
import { openToolServer, type OpenToolServer, type WorkerKeys } from '../tools/open-tool-server.ts';
import type { Finding, Findings } from './observe.ts';
import { toolFindings, type Fault } from './tool-findings.ts';

type Unanswered = { answered: false } & Fault;
export type ProviderProbe = { answered: true; serves(model: string): boolean } | Unanswered;
export type ToolServerProbe = { answered: true; tools: ListedTool[] } | Unanswered;

/** How the reconciler reaches the outside. A probe never rejects. */
export interface Probes {
  provider(provider: OpenProvider, signal: AbortSignal): Promise<ProviderProbe>;
  toolServer(server: OpenToolServer, signal: AbortSignal): Promise<ToolServerProbe>;
}

const PROBE_TIMEOUT_MS = 5_000;
/** How long a Deployment that an iteration has taken is left to it. */
export const HOLD_MS = 4 * PROBE_TIMEOUT_MS;
/** Counted per Tenant, so that one Tenant's silent servers use up none of another's turns. */
const PROBES_PER_TENANT = 32;

/** A probe's turn came too late to end within the hold. Its Deployments come due again. */
export class Overdue extends Error {}

/** The probes of one iteration. Deployments of one Provider or tool server share one. */
export class Inspection {
  readonly #probes: Probes;
  readonly #keys: WorkerKeys;
  readonly #signal: AbortSignal;
  readonly #providers = new Map<string, Promise<ProviderProbe>>();
  readonly #toolServers = new Map<string, Promise<Catalog | Fault>>();
  readonly #turns = new Map<string, LimitFunction>();

  constructor(probes: Probes, keys: WorkerKeys, signal: AbortSignal) {
    this.#probes = probes;
    this.#keys = keys;
    this.#signal = signal;
  }

  async findings(check: DeploymentCheck): Promise<Findings> {
    if (check.state === 'stopped') return { findings: [], sightings: [] };
    const { model, fallback, tools = [] } = check.needs;
    const names = new Set(tools.flatMap((tool) => ('server' in tool ? [tool.server] : [])));
    const [ofModel, ofFallback, servers] = await Promise.all([
      this.#modelFindings(check, model, ''),
      fallback ? this.#modelFindings(check, fallback, 'Fallback') : [],
      Promise.all(
        names.values().map(async (name) => [name, await this.#probeToolServer(check, name)] as const),
      ),
    ]);
    const { findings, sightings } = await toolFindings(check, new Map(servers));
    return { findings: [...ofModel, ...ofFallback, ...findings], sightings };
  }

  async #modelFindings(
    check: DeploymentCheck,
    { provider, name }: ModelChoice,
    role: '' | 'Fallback',
  ): Promise<Finding[]> {
    const probe = await this.#probeProvider(check, provider);
    const type = `${role}ProviderReady`;
    if (!probe.answered) return [{ type, status: false, reason: probe.reason, message: probe.message }];
    const served = probe.serves(name);
    return [
      { type, status: true, reason: 'Answered', message: `The Provider "${provider}" answers.` },
      {
        type: `${role}ModelServed`,
        status: served,
        reason: served ? 'Served' : 'ModelNotServed',
        message: `The Provider "${provider}" ${served ? 'serves' : 'does not list'} the model "${name}".`,
      },
    ];
  }

  #probeProvider(
    { tenantId, workspaceId, providers }: DeploymentCheck,
    name: string,
  ): Promise<ProviderProbe> {
    return this.#once(this.#providers, tenantId, probeKey(workspaceId, providers, name), async (signal) => {
      const provider = await openProvider(this.#keys.opener, workspaceId, providers, name);
      return 'reason' in provider
        ? { answered: false, ...provider }
        : this.#probes.provider(provider, signal);
    });
  }

  #probeToolServer(
    { tenantId, workspaceId, toolServers }: DeploymentCheck,
    name: string,
  ): Promise<Catalog | Fault> {
    return this.#once(
      this.#toolServers,
      tenantId,
      probeKey(workspaceId, toolServers, name),
      async (signal) => {
        const server = await openToolServer(this.#keys, { tenantId, workspaceId }, toolServers, name);
        if ('reason' in server) return server;
        const probe = await this.#probes.toolServer(server, signal);
        return probe.answered
          ? new Catalog(name, probe.tools)
          : { reason: probe.reason, message: `The tools of "${name}" could not be listed. ${probe.message}` };
      },
    );
  }

  #once<Result>(
    all: Map<string, Promise<Result>>,
    tenantId: string,
    key: string,
    probe: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const turn = this.#turns.getOrInsertComputed(tenantId, () => pLimit(PROBES_PER_TENANT));
    const lastStartMs = performance.now() + HOLD_MS - PROBE_TIMEOUT_MS;
    return all.getOrInsertComputed(key, () =>
      turn(() => {
        if (performance.now() > lastStartMs) throw new Overdue();
        return probe(AbortSignal.any([this.#signal, AbortSignal.timeout(PROBE_TIMEOUT_MS)]));
      }),
    );
  }
}

/** The content is part of the key: it may have changed since an earlier page was read. */
function probeKey(workspaceId: string, endpoints: readonly { name: string }[], name: string): string {
  return JSON.stringify([workspaceId, name, endpoints.find((endpoint) => endpoint.name === name)]);
}
