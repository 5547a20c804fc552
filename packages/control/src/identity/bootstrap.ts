import { createAdministrator, type Administrator } from '@ambit/store/bootstrap';
import { denialError } from '../access/access.ts';
import { generateKey, hashKey } from './keys.ts';

export type Bootstrapped = (Administrator & { apiKey: string }) | { outcome: 'exists' };

export async function bootstrap(options: { ownerUrl: string; recover?: boolean }): Promise<Bootstrapped> {
  const apiKey = generateKey();
  const administrator = await createAdministrator(
    options.ownerUrl,
    hashKey(apiKey),
    options.recover ?? false,
    denialError,
  );
  return administrator ? { ...administrator, apiKey } : { outcome: 'exists' };
}
