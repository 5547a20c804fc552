import { StartupError } from './service.ts';
import { apiSettings, workerSettings } from './settings.ts';

const DATABASE_URL = 'postgres://ambit_api:hunter2@db/ambit';
const AMBIT_SECRET_KEY = Buffer.alloc(32, 0xfb).toString('base64');

test('the defaults are private: loopback, no issuer, no private egress, no health port', () => {
  expect(apiSettings({ DATABASE_URL })).toMatchObject({ host: '127.0.0.1', port: 8420, oidc: [] });
  expect(workerSettings({ DATABASE_URL, AMBIT_SECRET_KEY })).toMatchObject({
    port: undefined,
    egressAllow: [],
    concurrency: 256,
    leaseMs: 15_000,
    shutdownGraceMs: 25_000,
  });
});

test('an empty variable is unset, seconds take fractions, and lists take commas or spaces', () => {
  const env = {
    REDIS_URL: '',
    AMBIT_LEASE_SECONDS: '0.75',
    AMBIT_WORKER_PORT: '0',
    AMBIT_EGRESS_ALLOW: 'a, b c,',
  };
  expect(workerSettings({ DATABASE_URL, AMBIT_SECRET_KEY, ...env })).toMatchObject({
    redisUrl: undefined,
    leaseMs: 750,
    port: 0,
    egressAllow: ['a', 'b', 'c'],
  });
});

test.each([
  ['x', ['x', 'x']],
  ['x,y', ['x', 'y']],
])('audience %s pairs with two issuers', (AMBIT_OIDC_AUDIENCE, audiences) => {
  const { oidc } = apiSettings({
    DATABASE_URL,
    AMBIT_OIDC_ISSUER: 'https://a.test,https://b.test/',
    AMBIT_OIDC_AUDIENCE,
  });
  expect(oidc).toMatchObject([
    { issuer: 'https://a.test', audience: audiences[0] },
    { issuer: 'https://b.test/', audience: audiences[1] },
  ]);
});

test.each([
  ['DATABASE_URL is not set', apiSettings, { DATABASE_URL: undefined }],
  ['DATABASE_URL must be a URL', apiSettings, { DATABASE_URL: 'mysql://root:hunter2@db' }],
  ['REDIS_URL must be a URL', apiSettings, { REDIS_URL: 'hunter2' }],
  ['AMBIT_PORT must be a whole number', apiSettings, { AMBIT_PORT: '65536' }],
  ['AMBIT_LOG_LEVEL must be', apiSettings, { AMBIT_LOG_LEVEL: 'hunter2' }],
  ['AMBIT_SECRET_KEY must not be given to the API', apiSettings, { AMBIT_SECRET_KEY: 'hunter2' }],
  ['AMBIT_OIDC_AUDIENCE must name', apiSettings, { AMBIT_OIDC_ISSUER: 'https://a.test' }],
  ['AMBIT_OIDC_ISSUER must be too', apiSettings, { AMBIT_OIDC_AUDIENCE: 'x' }],
  ['AMBIT_SECRET_KEY is not set', workerSettings, {}],
  ['AMBIT_SECRET_KEY must be 32 bytes', workerSettings, { AMBIT_SECRET_KEY: 'hunter2' }],
  ['AMBIT_WORKER_CONCURRENCY must be', workerSettings, { AMBIT_WORKER_CONCURRENCY: '0' }],
  ['AMBIT_LEASE_SECONDS must be', workerSettings, { AMBIT_LEASE_SECONDS: '15s' }],
])('refuses with "%s" and echoes no value', (message, settings, env) => {
  const read = () => settings({ DATABASE_URL, ...env });
  expect(read).toThrow(StartupError);
  expect(read).toThrow(message);
  expect(read).not.toThrow('hunter2');
});
