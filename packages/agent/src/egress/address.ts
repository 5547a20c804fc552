import ipaddr from 'ipaddr.js';

export type Address = ipaddr.IPv4 | ipaddr.IPv6;

export type AddressClass =
  | 'public'
  | 'private'
  | 'loopback'
  | 'link-local'
  | 'carrier-grade NAT'
  | 'unspecified'
  | 'multicast'
  | 'reserved';

/** A range that ipaddr.js names and this table does not is reserved, so a new one fails closed. */
const CLASS_OF_RANGE: Partial<Record<string, AddressClass>> = {
  unicast: 'public',
  private: 'private',
  uniqueLocal: 'private',
  loopback: 'loopback',
  linkLocal: 'link-local',
  carrierGradeNat: 'carrier-grade NAT',
  unspecified: 'unspecified',
  multicast: 'multicast',
};

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');
/** Azure serves host configuration to every machine from this address, outside the special ranges. */
const AZURE_PLATFORM = ipaddr.IPv4.parseCIDR('168.63.129.16/32');

/** Says where a packet for this IP address ends up. Mapped, NAT64 and 6to4 forms count as the IPv4 inside. */
export function classifyAddress(text: string): AddressClass {
  const address = embeddedIPv4(ipaddr.process(text));
  const named = CLASS_OF_RANGE[address.range()] ?? 'reserved';
  if (named !== 'public') return named;
  const routable =
    address instanceof ipaddr.IPv6 ? address.match(GLOBAL_UNICAST) : !address.match(AZURE_PLATFORM);
  return routable ? 'public' : 'reserved';
}

function embeddedIPv4(address: Address): Address {
  if (!(address instanceof ipaddr.IPv6)) return address;
  if (address.match(NAT64)) return new ipaddr.IPv4(address.toByteArray().slice(12));
  if (address.range() === '6to4') return new ipaddr.IPv4(address.toByteArray().slice(2, 6));
  return address;
}
