export default {
  roots: ['packages', 'services', 'tests'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { target: 'esnext', parser: { syntax: 'typescript' } } }],
  },
  globalSetup: './tests/harness/global-setup.js',
  globalTeardown: './tests/harness/global-teardown.js',
  testTimeout: 60_000,
  // The suites mostly wait on other processes, so they can outnumber the cores.
  maxWorkers: 3,
};
