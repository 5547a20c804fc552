import type { ProviderSpec } from '@ambit/contracts';
import type { Database } from '../database/database.ts';
import { EndpointStore, toSealed, type Sealed } from './endpoints.ts';

export type SealedProvider = Sealed<ProviderSpec>;
export const toSealedProvider = toSealed<ProviderSpec>;

export class ProviderStore extends EndpointStore<ProviderSpec> {
  constructor(db: Database) {
    super(db, {
      noun: 'Provider',
      type: 'provider',
      table: (tx) => tx.provider,
      secretField: 'secret',
      secretOf: (spec) => ('secret' in spec ? spec.secret : undefined),
    });
  }
}
