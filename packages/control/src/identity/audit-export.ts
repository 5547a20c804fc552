import type { AuditEvent, AuditFilter } from '@ambit/contracts';
import type { AdministrationScope, Store, Subject } from '@ambit/store';
import { confirmReach } from './guard.ts';

const EVENTS_AT_ONCE = 1_000;

/** Every matching event, newest first. The reader sets the pace, so each page is decided afresh. */
export async function* auditPages(
  store: Store,
  scope: AdministrationScope,
  caller: Subject,
  filter: AuditFilter,
): AsyncGenerator<AuditEvent[]> {
  let cursor: string | undefined;
  do {
    const facts = await store.lookups.factsOf(caller);
    confirmReach(scope, facts?.apiKeyId === caller.apiKeyId ? facts : undefined);
    const page = await store.audit.list(scope, { ...filter, limit: EVENTS_AT_ONCE, cursor });
    yield page.data;
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
}
