import { childEnvironments, databaseAccess } from './environment.ts';

const ownerUrl = 'postgres://owner:owner-password@db/ambit';
const saved = { databasePassword: 'saved-password', secretKey: 'k'.repeat(43) };

test('no child gets a credential that is not its own', () => {
  const env = {
    DATABASE_URL: ownerUrl,
    PGPASSWORD: 'owner-password',
    AMBIT_API_KEY: 'admin-key',
    AMBIT_API_DATABASE_PASSWORD: 'api-password',
    AMBIT_WORKER_DATABASE_PASSWORD: 'worker-password',
    AMBIT_SECRET_KEY: 's'.repeat(43),
  };
  const { api, worker } = childEnvironments(env, databaseAccess(env, ownerUrl, saved), 0);
  expect(api.DATABASE_URL).toBe('postgres://ambit_api:api-password@db/ambit');
  expect(worker.AMBIT_SECRET_KEY).toBe(env.AMBIT_SECRET_KEY);
  expect(JSON.stringify(api)).not.toMatch(/owner-password|admin-key|worker-password|sssss/);
  expect(JSON.stringify(worker)).not.toMatch(/owner-password|admin-key|api-password/);
});

test("two data directories on one server agree on the roles' passwords, unless the owner has none", () => {
  const other = { ...saved, databasePassword: 'other' };
  expect(databaseAccess({}, ownerUrl, other)).toEqual(databaseAccess({}, ownerUrl, saved));
  const trusting = 'postgres://owner@db/ambit';
  expect(databaseAccess({}, trusting, other).apiPassword).not.toBe(
    databaseAccess({}, trusting, saved).apiPassword,
  );
});
