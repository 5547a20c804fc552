import type { DeploymentCheck } from '@ambit/store';
import pLimit, { type LimitFunction } from 'p-limit';
import { openProvider, type OpenProvider } from '../agents/open-provider.ts';
import type { SecretOpener } from '../agents/sealing.ts';
import type { Finding } from './observe.ts';

export type ProviderProbe =
  { answered: true; serves(model: string): boolean } | { answered: false; reason: string; message: string };

/** How the reconciler reaches the outside. A probe never rejects. */
export interface Probes {
  provider(provider: OpenProvider, signal: AbortSignal): Promise<ProviderProbe>;
}

export const PROBE_TIMEOUT_MS = 5_000;
/** Counted per Tenant, so that one Tenant's silent Providers use up none of another's turns. */
const PROBES_PER_TENANT = 32;

/** The probes of one iteration. Deployments of one Provider share one. */
export class Inspection {
  readonly #probes: Probes;
  readonly #opener: SecretOpener;
  readonly #signal: AbortSignal;
  readonly #started = new Map<string, Promise<ProviderProbe>>();
  readonly #turns = new Map<string, LimitFunction>();

  constructor(probes: Probes, opener: SecretOpener, signal: AbortSignal) {
    this.#probes = probes;
    this.#opener = opener;
    this.#signal = signal;
  }

  async findings(check: DeploymentCheck): Promise<Finding[]> {
    if (check.state === 'stopped') return [];
    const { provider, name } = check.needs.model;
    const probe = await this.#probeProvider(check, provider);
    if (!probe.answered) {
      return [{ type: 'ProviderReady', status: false, reason: probe.reason, message: probe.message }];
    }
    const served = probe.serves(name);
    return [
      {
        type: 'ProviderReady',
        status: true,
        reason: 'Answered',
        message: `The Provider "${provider}" answers.`,
      },
      {
        type: 'ModelServed',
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
    // The Provider's content is part of the key: it may have changed since an earlier page was read.
    const key = JSON.stringify([workspaceId, name, providers.find((provider) => provider.name === name)]);
    return this.#once(tenantId, key, async (signal) => {
      const provider = await openProvider(this.#opener, workspaceId, providers, name);
      return 'reason' in provider
        ? { answered: false, ...provider }
        : this.#probes.provider(provider, signal);
    });
  }

  #once(
    tenantId: string,
    key: string,
    probe: (signal: AbortSignal) => Promise<ProviderProbe>,
  ): Promise<ProviderProbe> {
    const turn = this.#turns.get(tenantId) ?? pLimit(PROBES_PER_TENANT);
    this.#turns.set(tenantId, turn);
    const started =
      this.#started.get(key) ??
      turn(() => probe(AbortSignal.any([this.#signal, AbortSignal.timeout(PROBE_TIMEOUT_MS)])));
    this.#started.set(key, started);
    return started;
  }
}
