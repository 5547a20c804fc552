import type { AuditEvent, AuditFilter, AuditQuery, UsageQuery, UsageRow } from '@ambit/contracts';
import { Routes } from './collection.ts';
import { readLines } from './streams.ts';
import type { CallOptions, Listing } from './transport.ts';

export class Audit extends Routes {
  list(query?: Partial<AuditQuery>, options?: CallOptions): Listing<AuditEvent> {
    return this.http.list(this.base, query, options);
  }

  /** Every matching event, in one request. */
  export(filter?: AuditFilter, options?: CallOptions): AsyncGenerator<AuditEvent> {
    return readLines(this.http, `${this.base}/export`, { ...options, query: filter });
  }
}

export class UsageReport extends Routes {
  list(query?: Partial<UsageQuery>, options?: CallOptions): Listing<UsageRow> {
    return this.http.list(this.base, query, options);
  }
}
