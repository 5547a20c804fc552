import type { WorkspaceChoice } from '@ambit/contracts';
import type { IssuerSettings } from '@ambit/host';
import type { Facts, Mapped, MappingChange, MappingOutcome, SignedIn, Store } from '@ambit/store';
import { lockedOut } from '../access/decide.ts';
import type { Revocation } from '../access/revocation.ts';
import { followGroups, type TokenGroups } from './sign-in-groups.ts';

/** Who a verified token says its bearer is. */
export interface Bearer extends Pick<Facts, 'kind' | 'displayName'> {
  subject: string;
  /** Given when the issuer has a group mapping. */
  groups?: TokenGroups;
}

export type SignInOutcome =
  | { outcome: 'identified' | 'workspace_refused'; facts: Facts }
  | { outcome: 'workspace_required'; workspaces: WorkspaceChoice[] }
  | { outcome: 'unlinked' };

const NEVER_MAPPED: Mapped = { asOf: null, roles: {} };

/** From a verified identity to the facts of its Principal. It keeps nothing between requests. */
export class SignIn {
  readonly #store: Store;
  readonly #revocation: Revocation;

  constructor(store: Store, revocation: Revocation) {
    this.#store = store;
    this.#revocation = revocation;
  }

  /** `selected` chooses among the Workspaces where the Principal has a role, and grants nothing. */
  async identify(issuer: IssuerSettings, bearer: Bearer, selected: string | null): Promise<SignInOutcome> {
    const found = await this.#findFollowingGroups(issuer, bearer, selected);
    if (!found) return { outcome: 'unlinked' };

    const { facts, choices } = found;
    // Whoever is locked out is refused for that, and learns nothing of Workspaces.
    if (lockedOut(facts)) return { outcome: 'identified', facts };
    if (choices) return { outcome: 'workspace_required', workspaces: choices };
    if (selected === null) return { outcome: 'identified', facts };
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

      const change = { issuer, subject, tenantId, kind, displayName, seen, next };
      const outcome = await (found ? this.#remap(found.facts, change) : lookups.mapMemberships(change));
      if (outcome === 'unlinked') return undefined;
      applied = outcome !== 'raced';
    }
  }

  /** Reaches the Principal's Runs as a change of membership by hand does. */
  async #remap(facts: Facts, change: MappingChange): Promise<MappingOutcome> {
    const affected = { tenantId: facts.tenantId, principalId: facts.principalId };
    using scope = this.#revocation.enterFor(facts);
    if (Object.entries(change.next.roles).some(([id, role]) => change.seen.roles[id] !== role))
      await this.#revocation.beforeRestoring(scope, affected);
    const outcome = await this.#store.lookups.mapMemberships(change);
    if (outcome === 'withdrawn') await this.#revocation.enforce(scope, affected);
    return outcome;
  }
}
