import { EgressPolicy } from './policy.ts';

test.each([
  ['10.0.0.0/8', '10.9.8.7', 80, true],
  ['10.0.0.0/8', '::ffff:10.9.8.7', 80, true],
  ['10.0.0.0/8', '64:ff9b::a09:807', 80, false],
  ['10.0.0.0/8', '192.168.0.1', 80, false],
  ['10.0.0.0/8', '1.1.1.1', 80, true],
  ['10.0.0.0/8:11434', '10.0.0.1', 11434, true],
  ['10.0.0.0/8:11434', '10.0.0.1', 5432, false],
  [' 10.0.0.1 ', '10.0.0.1', 80, true],
  ['10.0.0.1', '10.0.0.2', 80, false],
  ['::1', '::1', 80, true],
  ['::1', '127.0.0.1', 80, false],
  ['[::1]:8000', '::1', 8000, true],
  ['[::1]:8000', '::1', 8001, false],
  ['fd00::/8:443', 'fd12::1', 443, true],
  ['[fd00::/8]:443', 'fd12::1', 80, false],
  ['Models.Internal.', '10.0.0.1', 80, true],
  ['models.internal:8000', '10.0.0.1', 80, false],
  ['internal', '10.0.0.1', 80, false],
])('with %j allowed, models.internal at %s port %d is permitted: %s', (entry, address, port, expected) => {
  expect(new EgressPolicy([entry]).permits({ host: 'models.internal', address, port })).toBe(expected);
});

test.each([
  '',
  '*',
  '*.internal',
  'http://models',
  'a b',
  'models/8',
  'models:0',
  'models:65536',
  'models:http',
  '10.0.0',
  '10.0.0.256',
  '0x7f000001',
  '10.0.0.0/33',
  '10.0.0.0/',
  '::1/129',
  '::ffff:10.0.0.1',
])('the entry %j is refused by name', (entry) => {
  expect(() => new EgressPolicy(['localhost', entry])).toThrow(`Egress entry ${JSON.stringify(entry)}`);
});
