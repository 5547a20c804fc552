import {
  ApprovalDecision,
  Id,
  LIMITS,
  line,
  pageOf,
  Run,
  RunEvent,
  RunQuery,
  RunRequest,
} from '@ambit/contracts';
import type { SubmitOptions } from '@ambit/control';
import { addLogContext } from '@ambit/host';
import { z } from 'zod';
import { workspaceRoute, type Reply, type Route } from '../http/route.ts';
import { streamEvents } from './event-stream.ts';

const one = { tag: 'Runs', params: z.object({ id: Id }) };

const prefer = z
  .string()
  .optional()
  .describe(
    `\`wait=N\` answers once the Run ends or waits, or after N seconds (at most ${LIMITS.waitSeconds}).`,
  );

/** RFC 7240: a preference that is not understood is ignored, and a longer wait is cut to the limit. */
function waitMsOf(header: string | undefined): number {
  const seconds = /(?:^|[,;])\s*wait\s*=\s*"?(\d+(?:\.\d+)?)/i.exec(header ?? '')?.[1];
  return 1000 * Math.min(Number(seconds ?? 0), LIMITS.waitSeconds);
}

export const IdempotencyKey = line(255)
  .optional()
  .describe('Repeating a request with its key answers the same Run.');

const SubmitHeaders: z.ZodType<SubmitOptions> = z
  .object({
    prefer,
    'idempotency-key': IdempotencyKey,
  })
  .transform((headers) => ({ waitMs: waitMsOf(headers.prefer), idempotencyKey: headers['idempotency-key'] }));

const EventId = z
  .string()
  .regex(/^\d{0,9}$/, 'must be the id of an event')
  .optional();

function accepted(run: Run): Reply<Run> {
  addLogContext({ runId: run.id });
  return { body: run, headers: { location: `/v1/runs/${run.id}` } };
}

export const runRoutes: Route[] = [
  workspaceRoute('runs/execute', {
    id: 'submitRun',
    method: 'post',
    path: '/v1/runs',
    tag: 'Runs',
    summary: "Start a Run under the caller's authority",
    headers: SubmitHeaders,
    body: RunRequest,
    answer: { statuses: [202], schema: Run },
    handle: async ({ control, scope, headers, body }) =>
      accepted(await control.runs.submit(scope, body, headers)),
  }),
  workspaceRoute('runs/read', {
    ...one,
    id: 'getRun',
    method: 'get',
    path: '/v1/runs/{id}',
    summary: 'Read a Run, or wait for it',
    headers: z.object({ prefer }),
    answer: { statuses: [200], schema: Run },
    handle: async ({ control, scope, params, headers }) => ({
      body: await control.readers.read(scope, params.id, waitMsOf(headers.prefer)),
    }),
  }),
  workspaceRoute('runs/read', {
    ...one,
    id: 'followRun',
    method: 'get',
    path: '/v1/runs/{id}/events',
    summary: "Stream a Run's events",
    query: z.strictObject({ after: EventId.describe('As `Last-Event-ID`, which wins over it.') }),
    headers: z.object({ 'last-event-id': EventId.describe('Resume after this event.') }),
    answer: { statuses: [200, 204], schema: RunEvent, mediaType: 'text/event-stream' },
    async handle({ control, scope, params, query, headers }) {
      const pages = control.readers.follow(
        scope,
        params.id,
        Number(headers['last-event-id'] ?? query.after ?? 0),
      );
      return { stream: (response) => streamEvents(response, scope, pages) };
    },
  }),
  workspaceRoute('runs/read', {
    id: 'listRuns',
    method: 'get',
    path: '/v1/runs',
    tag: 'Runs',
    summary: 'List Runs, newest first',
    query: RunQuery,
    answer: { statuses: [200], schema: pageOf(Run) },
    handle: async ({ control, scope, query }) => ({ body: await control.store.runs.list(scope, query) }),
  }),
  workspaceRoute('runs/execute', {
    ...one,
    id: 'cancelRun',
    method: 'post',
    path: '/v1/runs/{id}/cancel',
    summary: 'Cancel a Run',
    answer: { statuses: [200], schema: Run },
    handle: async ({ control, scope, params }) => ({ body: await control.runs.cancel(scope, params.id) }),
  }),
  workspaceRoute('runs/execute', {
    ...one,
    id: 'retryRun',
    method: 'post',
    path: '/v1/runs/{id}/retry',
    summary: "Start a finished Run's request again, under the caller's own authority",
    headers: SubmitHeaders,
    answer: { statuses: [202], schema: Run },
    handle: async ({ control, scope, params, headers }) =>
      accepted(await control.runs.retry(scope, params.id, headers)),
  }),
  workspaceRoute('runs/approve', {
    id: 'decideApproval',
    method: 'post',
    path: '/v1/runs/{id}/approvals/{callId}',
    tag: 'Runs',
    summary: 'Approve or reject a tool call',
    params: z.object({ id: Id, callId: line(128) }),
    body: ApprovalDecision,
    answer: { statuses: [200], schema: Run },
    handle: async ({ control, scope, params, body }) => ({
      body: await control.runs.decide(scope, params.id, params.callId, body),
    }),
  }),
  workspaceRoute('runs/execute', {
    ...one,
    id: 'deleteRun',
    method: 'delete',
    path: '/v1/runs/{id}',
    summary: 'Delete a finished Run, with its events and the Runs that it started',
    answer: { statuses: [204] },
    async handle({ control, scope, params }) {
      await control.store.deletion.deleteRun(scope, params.id);
      return {};
    },
  }),
];
