import type { IssuerSettings } from '@ambit/host';
import type { Facts, Mapped, SignedIn, Store } from '@ambit/store';
import { lockedOut } from '../access/decide.ts';
import type { Signals } from '../dispatch/signals.ts';
import { followGroups, type TokenGroups } from './sign-in-groups.ts';

/** Who a verified token says its bearer is. */
export interface Bearer extends Pick<Facts, 'kind' | 'displayName'> {
  subject: string;
  /** Given when the issuer has a group mapping. */
  groups?: TokenGroups;
}

export type SignInOutcome =
  | { outcome: 'identified' | 'workspace_refused'; facts: Facts }
  | { outcome: 'workspace_required'; workspaceIds: string[] }
  | { outcome: 'unlinked' };

const NEVER_MAPPED: Mapped = { asOf: null, roles: {} };

/** From a verified identity to the facts of its Principal. It keeps nothing between requests. */
export class SignIn {
  readonly #store: Store;
  readonly #signals: Signals;

  constructor(store: Store, signals: Signals) {
    this.#store = store;
    this.#signals = signals;
  }

  /** `selected` chooses among the Workspaces where the Principal has a role, and grants nothing. */
  async identify(issuer: IssuerSettings, bearer: Bearer, selected: string | null): Promise<SignInOutcome> {
    const found = await this.#findFollowingGroups(issuer, bearer, selected);
    if (!found) return { outcome: 'unlinked' };

    const { facts, workspaceIds } = found;
    // Whoever is locked out is refused for that, and learns nothing of Workspaces.
    if (lockedOut(facts)) return { outcome: 'identified', facts };
    if (selected === null) {
      return workspaceIds.length > 1
        ? { outcome: 'workspace_required', workspaceIds }
        : { outcome: 'identified', facts };
    }
    const belongs = facts.workspaceId !== null && (facts.role !== null || facts.tenantRole !== null);
    return { outcome: belongs ? 'identified' : 'workspace_refused', facts };
  }

  async #findFollowingGroups(
    { issuer, tenantId, groups: mapping }: IssuerSettings,
    { subject, groups, kind, displayName }: Bearer,
    selected: string | null,
  ): Promise<SignedIn | undefined> {
    const { lookups } = this.#store;
    // The second pass only reads the result. A lost race means that another request made progress.
    for (let applied = false; ;) {
      const found = await lookups.signIn({ issuer, subject }, selected);
      if (found && tenantId !== undefined && found.facts.tenantId !== tenantId) return undefined;
      if (applied || !tenantId || !mapping || !groups) return found;

      const seen = found?.mapped ?? NEVER_MAPPED;
      const next = followGroups(mapping.roles, seen, groups);
      if (!next || (!found && Object.keys(next.roles).length === 0)) return found;

      const outcome = await lookups.mapMemberships({
        issuer,
        subject,
        tenantId,
        kind,
        displayName,
        seen,
        next,
      });
      if (outcome === 'unlinked') return undefined;
      if (outcome === 'withdrawn') this.#signals.publish('authority', tenantId);
      applied = outcome !== 'raced';
    }
  }
}
