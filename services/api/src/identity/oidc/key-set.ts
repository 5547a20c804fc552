import { KeyObject } from 'node:crypto';
import { Problem } from '@ambit/contracts';
import type { IssuerSettings, Logger } from '@ambit/host';
import { createRemoteJWKSet, errors, type JWSHeaderParameters } from 'jose';
import { z } from 'zod';
import { quote, refuseToken } from './refusals.ts';

type RemoteKeys = ReturnType<typeof createRemoteJWKSet>;

const FETCH_TIMEOUT_MS = 5_000;
/** The least time between fetches. Anyone can send an unknown key id, and a new key waits this long at most. */
const REFETCH_MS = 2_000;
/** How long a key that the issuer has withdrawn is still accepted. */
const FRESH_MS = 5 * 60_000;
/** How long the last keys serve while the issuer cannot be reached. */
const USABLE_MS = 24 * 3_600_000;

const Discovery = z.object({ issuer: z.string(), jwks_uri: z.url({ protocol: /^https?$/ }) });

async function discoverKeys(issuer: string): Promise<string> {
  const response = await fetch(`${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`, {
    redirect: 'manual',
    signal: AbortSignal.timeout(FETCH_TIMEOUT_MS),
  });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`Discovery answered ${response.status}.`);
  }
  const found = Discovery.safeParse(await response.json()).data;
  if (!found) throw new Error('The discovery document lacks issuer or jwks_uri.');
  if (found.issuer !== issuer) throw new Error(`Discovery spells the issuer ${quote(found.issuer)}.`);
  if (new URL(issuer).protocol === 'https:' && new URL(found.jwks_uri).protocol !== 'https:') {
    throw new Error('Discovery gives a jwks_uri that is not https.');
  }
  return found.jwks_uri;
}

/**
 * One issuer's signing keys, fetched when a token first needs them. jose fetches and selects them.
 * When to fetch is decided here, because jose neither limits failed fetches nor outlasts an outage.
 */
export class KeySet {
  readonly #settings: IssuerSettings;
  readonly #log: Logger;
  readonly #keyObjects = new WeakMap<object, KeyObject>();
  #keys: RemoteKeys | undefined;
  #fetching: Promise<void> | undefined;
  #fetchedAtMs = -Infinity;
  #triedAtMs = -Infinity;
  #failing = false;

  constructor(settings: IssuerSettings, log: Logger) {
    this.#settings = settings;
    this.#log = log;
  }

  /** Rejects only with a Problem. */
  async keyFor({ alg, kid }: JWSHeaderParameters): Promise<KeyObject> {
    const { issuer, algorithms } = this.#settings;
    if (!algorithms.some((allowed) => allowed === alg)) {
      throw refuseToken(
        `The token's algorithm (alg) is ${quote(alg)}, but must be ${algorithms.join(', ')}.`,
      );
    }
    if (this.#ageMs > FRESH_MS) {
      const refreshed = this.#refresh();
      // During an outage the cached keys answer at once, rather than after each timeout.
      if (!this.#failing) await refreshed;
    }
    const key =
      (await this.#select({ alg, kid })) ?? (await this.#refresh().then(() => this.#select({ alg, kid })));
    if (key) return key;
    // The key may be a good one that could not be fetched, so the caller should keep the token.
    if (this.#failing) throw new Problem('unavailable', `The signing keys of ${issuer} cannot be fetched.`);
    throw refuseToken(`The token has an unknown signing key (kid): ${quote(kid)}.`);
  }

  get #ageMs(): number {
    return performance.now() - this.#fetchedAtMs;
  }

  async #select(header: JWSHeaderParameters): Promise<KeyObject | undefined> {
    if (!this.#keys || this.#ageMs > USABLE_MS) return undefined;
    try {
      const key = await this.#keys(header);
      return this.#keyObjects.getOrInsertComputed(key, () => KeyObject.from(key));
    } catch (error) {
      if (error instanceof errors.JWKSNoMatchingKey) return undefined;
      throw refuseToken(
        `The token's signing key (kid) is ${quote(header.kid)}, which is not one usable key.`,
      );
    }
  }

  /** Never rejects. Callers share a fetch that is under way. */
  async #refresh(): Promise<void> {
    if (performance.now() - this.#triedAtMs >= REFETCH_MS) {
      this.#fetching ??= this.#fetch().finally(() => {
        this.#triedAtMs = performance.now();
        this.#fetching = undefined;
      });
    }
    await this.#fetching;
  }

  async #fetch(): Promise<void> {
    const { issuer, jwksUri } = this.#settings;
    try {
      const keys = createRemoteJWKSet(new URL(jwksUri ?? (await discoverKeys(issuer))), {
        timeoutDuration: FETCH_TIMEOUT_MS,
        cacheMaxAge: Infinity,
        cooldownDuration: Infinity,
      });
      await keys.reload();
      this.#keys = keys;
      this.#fetchedAtMs = performance.now();
      this.#failing = false;
    } catch (error) {
      this.#failing = true;
      // The message can quote only the issuer's public documents.
      const reason = (error as Error).message;
      this.#log.warn('The signing keys of an issuer cannot be fetched', { issuer, reason, error });
    }
  }
}
