import type { LookupAddress, LookupOptions } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import { Agent, buildConnector, type Dispatcher, fetch, Pool } from 'undici';
import { classifyAddress } from './address.ts';
import { EgressPolicy } from './policy.ts';

const CONNECT_TIMEOUT_MS = 10_000;

/** It gives the class of the address and not the address, so that Tenants cannot map internal names. */
export class EgressRefused extends Error {
  override readonly name = 'EgressRefused';

  constructor(host: string, port: number, address: string) {
    super(
      `Calls to ${host} on port ${port} are refused: its address is ${classifyAddress(address)}. ` +
        'An operator can allow it in AMBIT_EGRESS_ALLOW.',
    );
  }
}

/**
 * The one way out to URLs that Tenants choose. The check sits in the connector, on the very addresses
 * that the socket is given, so a name cannot resolve one way for the check and another for the call.
 */
export class Egress {
  /** Pools connections by origin. It follows no redirect and reads no proxy variable. */
  readonly dispatcher: Dispatcher;
  readonly #allow: readonly string[];

  /** @param allow Host names, IP addresses and CIDR ranges that may be called though not public. */
  constructor(allow: readonly string[]) {
    this.#allow = allow;
    const policy = new EgressPolicy(allow);
    this.dispatcher = new Agent({
      factory: (origin) => new Pool(origin, { connect: guardedConnector(policy, new URL(origin)) }),
    });
  }

  /**
   * The standard `fetch`, for libraries that take one. A redirect is returned as it is, never followed,
   * and a refused destination rejects with `EgressRefused` itself.
   */
  readonly fetch = async (url: string | URL, init?: RequestInit): Promise<Response> => {
    try {
      // Node's own fetch belongs to another version of undici, whose types and dispatchers differ.
      const options = { ...init, redirect: 'manual', dispatcher: this.dispatcher };
      return (await fetch(url, options as Parameters<typeof fetch>[1])) as unknown as Response;
    } catch (error) {
      throw error instanceof TypeError && error.cause instanceof EgressRefused ? error.cause : error;
    }
  };

  /** The same guard, with connections of its own. Whoever asks for it closes it. */
  separate(): Egress {
    return new Egress(this.#allow);
  }

  /** Drops every connection, including those in use. */
  close(): Promise<void> {
    return this.dispatcher.destroy();
  }
}

function guardedConnector(policy: EgressPolicy, origin: URL): buildConnector.connector {
  const port = Number(origin.port || (origin.protocol === 'https:' ? 443 : 80));
  // HTTP/1.1 gives each call its own connection, and closing it is what stops a model generating.
  const connect = buildConnector({
    allowH2: false,
    timeout: CONNECT_TIMEOUT_MS,
    lookup: guardedLookup(policy, port),
  });
  return (options, callback) => {
    const host = options.hostname;
    // A socket looks up names only, so an IP address has to be checked here.
    if (isIP(host) && !policy.permits({ host, port, address: host })) {
      queueMicrotask(() => callback(new EgressRefused(host, port, host), null));
      return undefined;
    }
    return connect(options, callback);
  };
}

const lookupsInFlight = new Map<string, Promise<LookupAddress[]>>();

/** A lookup holds one of the process's few threads until it ends, so a name that hangs must hold only one. */
function sharedLookup(host: string, { family, hints }: LookupOptions): Promise<LookupAddress[]> {
  const key = `${family} ${hints} ${host}`;
  return lookupsInFlight.getOrInsertComputed(key, () =>
    lookup(host, { family, hints, all: true }).finally(() => lookupsInFlight.delete(key)),
  );
}

function guardedLookup(policy: EgressPolicy, port: number): LookupFunction {
  return (host, options, callback) => {
    sharedLookup(host, options).then(
      (found) => {
        const permitted = found.filter(({ address }) => policy.permits({ host, port, address }));
        const [first] = permitted;
        if (!first) return callback(new EgressRefused(host, port, found[0]?.address ?? '::'), []);
        return options.all ? callback(null, permitted) : callback(null, first.address, first.family);
      },
      (error: NodeJS.ErrnoException) => callback(error, []),
    );
  };
}
