import { isIP, isIPv6 } from 'node:net';
import ipaddr from 'ipaddr.js';
import { type Address, classifyAddress } from './address.ts';

export interface Destination {
  /** The host as the URL names it. */
  host: string;
  port: number;
  /** The IP address about to be connected to. */
  address: string;
}

type Rule = { port: number | undefined } & ({ host: string } | { network: Address; bits: number });

/** The last label is not a number, so that a mistyped IP address is not taken for a name. */
const HOST_NAME = /^(?:[a-z0-9_-]+\.)*(?![0-9]+\.?$|0x)[a-z0-9_-]+\.?$/i;

/** Decides which destinations may be called: public addresses, and whatever the operator lists. */
export class EgressPolicy {
  readonly #rules: Rule[];

  constructor(allow: readonly string[]) {
    this.#rules = allow.map(parseRule);
  }

  permits({ host, port, address }: Destination): boolean {
    if (classifyAddress(address) === 'public') return true;
    const ip = ipaddr.process(address);
    return this.#rules.some((rule) => {
      if (rule.port !== undefined && rule.port !== port) return false;
      if ('host' in rule) return rule.host === canonicalHost(host);
      return ip.kind() === rule.network.kind() && ip.match(rule.network, rule.bits);
    });
  }
}

function parseRule(entry: string): Rule {
  const invalid = (why: string): Error => new Error(`Egress entry ${JSON.stringify(entry)} ${why}`);
  const [target, portText] = splitPort(entry.trim());
  const port = portText === undefined ? undefined : Number(portText);
  if (port !== undefined && (port < 1 || port > 65_535)) throw invalid('needs a port from 1 to 65535');
  if (HOST_NAME.test(target)) return { host: canonicalHost(target), port };

  const [, address = '', bitsText] = /^([^/]*)(?:\/(\d+))?$/.exec(target) ?? [];
  if (!isIP(address))
    throw invalid('is not a host name, an IP address or a CIDR range, with an optional :port');
  const width = isIPv6(address) ? 128 : 32;
  const bits = bitsText === undefined ? width : Number(bitsText);
  if (bits > width) throw invalid(`needs a prefix length from 0 to ${width}`);
  const network = ipaddr.parse(address);
  if (network.range() === 'ipv4Mapped') throw invalid('must be written as IPv4');
  return { network, bits, port };
}

/** An IPv6 address takes a port only in brackets or after a prefix length: `[::1]:80`, `fd00::/8:80`. */
function splitPort(entry: string): [target: string, port: string | undefined] {
  const match = /^\[(.+)\](?::(\d+))?$/.exec(entry) ?? /^([^:]+|.+\/\d+):(\d+)$/.exec(entry);
  return [match?.[1] ?? entry, match?.[2]];
}

function canonicalHost(host: string): string {
  return host.toLowerCase().replace(/\.$/, '');
}
