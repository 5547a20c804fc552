import * as fc from 'fast-check';
import { classifyAddress } from './address.ts';

test.each(
  Object.entries({
    public: ['1.1.1.1', '172.15.255.255', '172.32.0.0', '100.128.0.0', '2606:4700::1111', '64:ff9b::101:101'],
    private: ['10.0.0.1', '172.16.0.0', '172.31.255.255', '192.168.1.1', 'fc00::1', 'fd00:ec2::254'],
    loopback: ['127.0.0.1', '127.255.255.254', '::1', '::ffff:7f00:1'],
    'link-local': ['169.254.169.254', 'fe80::1', 'fe80::1%eth0'],
    'carrier-grade NAT': ['100.64.0.0', '100.100.100.200'],
    unspecified: ['0.0.0.0', '0.1.2.3', '::'],
    multicast: ['224.0.0.1', 'ff02::1'],
    reserved: [
      '255.255.255.255',
      '240.0.0.1',
      '192.0.0.192',
      '198.18.0.1',
      '168.63.129.16',
      '::7f00:1',
      '::ffff:0:7f00:1',
      '64:ff9b:1::1',
      '2001::1',
      '2001:db8::1',
      'fec0::1',
      '4000::1',
    ],
  }).flatMap(([expected, addresses]) => addresses.map((address) => [address, expected])),
)('%s is %s', (address, expected) => {
  expect(classifyAddress(address)).toBe(expected);
});

test('an IPv4 address keeps its class in every IPv6 form that carries it', async () => {
  const octet = fc.nat(255);
  const first = fc.oneof(octet, fc.constantFrom(0, 10, 100, 127, 172, 192));
  await fc.assert(
    fc.asyncProperty(first, octet, octet, octet, async (a, b, c, d) => {
      const hex = `${((a << 8) | b).toString(16)}:${((c << 8) | d).toString(16)}`;
      for (const form of [`::ffff:${hex}`, `64:ff9b::${hex}`, `2002:${hex}::1`]) {
        expect(classifyAddress(form)).toBe(classifyAddress(`${a}.${b}.${c}.${d}`));
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
