import type { ToolServerSpec } from '@ambit/contracts';
import type { Database, Transaction } from '../database/database.ts';
import { EndpointStore, type Sealed } from './endpoints.ts';

export type SealedToolServer = Sealed<ToolServerSpec>;

export class ToolServerStore extends EndpointStore<ToolServerSpec> {
  constructor(db: Database) {
    super(db, {
      noun: 'tool server',
      type: 'tool-server',
      table: (tx) => tx.toolServer as unknown as Transaction['provider'],
      secretField: 'auth.secret',
      secretOf: ({ auth }) => (auth && 'secret' in auth ? auth.secret : undefined),
    });
  }
}
