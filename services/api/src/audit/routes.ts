import { pipeline } from 'node:stream/promises';
import { AuditEvent, AuditFilter, AuditQuery, pageOf } from '@ambit/contracts';
import { auditPages } from '@ambit/control';
import { PRIVATE } from '../http/json.ts';
import { administrationRoute, type Route } from '../http/route.ts';

const JSON_LINES = 'application/x-ndjson';

function lines(events: AuditEvent[]): string {
  return events.map((event) => `${JSON.stringify(event)}\n`).join('');
}

export const auditRoutes: Route[] = [
  administrationRoute('audit/read', {
    id: 'listAuditEvents',
    method: 'get',
    path: '/v1/audit-events',
    tag: 'Audit',
    summary: 'List the audit events within reach, newest first',
    query: AuditQuery,
    answer: { statuses: [200], schema: pageOf(AuditEvent) },
    handle: async ({ control, scope, query }) => ({ body: await control.store.audit.list(scope, query) }),
  }),
  administrationRoute('audit/read', {
    id: 'exportAuditEvents',
    method: 'get',
    path: '/v1/audit-events/export',
    tag: 'Audit',
    summary: 'Export the audit events within reach as JSON Lines, newest first',
    query: AuditFilter,
    answer: { statuses: [200], schema: AuditEvent, mediaType: JSON_LINES },
    async handle({ control, caller, scope, query }) {
      const pages = auditPages(control.store, scope, caller, query);
      // The first page comes before the headers, so that a refusal can still be a problem document.
      const first = await pages.next();
      return {
        stream(response) {
          response.writeHead(200, { 'content-type': `${JSON_LINES}; charset=utf-8`, ...PRIVATE });
          // A later failure breaks the connection, so a part cannot be taken for the whole.
          return pipeline(async function* () {
            if (!first.done) yield lines(first.value);
            for await (const events of pages) yield lines(events);
          }, response);
        },
      };
    },
  }),
];
