import { invalidField, messagesOf, type Run } from '@ambit/contracts';
import {
  Deleted,
  ItemList,
  ItemQuery,
  OpenAiResponse,
  ResponseEvent,
  ResponseQuery,
  ResponseRequest,
} from '@ambit/contracts/openai';
import { z } from 'zod';
import { workspaceRoute, type Reply, type Route } from '../http/route.ts';
import type { Requester } from '../runs/attend.ts';
import { decideAll, newAnswers } from './approvals.ts';
import { Exchange } from './exchange.ts';
import { stretchOfResponse } from './ids.ts';
import { itemList, itemsAfter, itemsOfTurn } from './messages.ts';
import { outputSoFar, runOf } from './reading.ts';
import { resolveReferences } from './references.ts';
import { responseObject } from './response-object.ts';
import { responseFrames } from './response-stream.ts';
import { RequestHeaders, RESPONSE_NAMES, submissionOfResponse } from './submission.ts';

const one = { tag: 'OpenAI', params: z.object({ id: z.string() }) };

async function begin(
  requester: Requester,
  request: ResponseRequest,
  idempotencyKey?: string,
): Promise<Exchange> {
  const terms = { foreground: !request.background, forget: request.store === false };
  if (terms.forget && (request.background || request.conversation))
    throw invalidField('store', 'cannot be false with background or a conversation');
  if (request.conversation && request.previous_response_id)
    throw invalidField('previous_response_id', 'cannot be combined with a conversation');

  const items = Array.isArray(request.input)
    ? await resolveReferences(requester, request.input, 'input')
    : [];
  const answers = newAnswers(items, request);
  if (answers.length === 0) {
    const options = { ...terms, idempotencyKey, names: RESPONSE_NAMES };
    return Exchange.begin(requester, submissionOfResponse(request, items), options);
  }
  const { run, start } = await decideAll(requester, answers);
  return new Exchange(requester, run, start, terms);
}

async function current(requester: Requester, run: Run, start: number): Promise<Reply<OpenAiResponse>> {
  return { body: responseObject(run, await outputSoFar(requester, run, start)) };
}

export const responseRoutes: Route[] = [
  workspaceRoute('runs/execute', {
    id: 'createResponse',
    method: 'post',
    path: '/v1/responses',
    tag: 'OpenAI',
    summary: 'Start a Run, or answer its requests for approval',
    headers: RequestHeaders,
    body: ResponseRequest,
    answer: { statuses: [200], schema: OpenAiResponse, events: ResponseEvent },
    async handle(call) {
      const { headers, body } = call;
      const background = body.background ?? false;
      const exchange = await begin(call, body, headers['idempotency-key']);
      if (body.stream) {
        // The AI SDK keeps the deltas of an abandoned message, whatever the final response says.
        const appendOnly = /\bai-sdk\b/.test(headers['user-agent'] ?? '');
        return exchange.stream(responseFrames(exchange, { background, appendOnly }));
      }
      if (!background) await exchange.complete();
      if (exchange.broken) return exchange.unanswered(exchange.broken);
      return { body: responseObject(exchange.run, exchange.output, background) };
    },
  }),
  workspaceRoute('runs/read', {
    ...one,
    id: 'getResponse',
    method: 'get',
    path: '/v1/responses/{id}',
    summary: 'Read a response, or stream it',
    query: ResponseQuery,
    answer: { statuses: [200], schema: OpenAiResponse, events: ResponseEvent },
    async handle(call) {
      const { params, query } = call;
      const { run, start } = await runOf(call, stretchOfResponse(params.id));
      if (!query.stream) return current(call, run, start);
      const exchange = new Exchange(call, run, start);
      return exchange.stream(responseFrames(exchange, { after: query.starting_after }));
    },
  }),
  workspaceRoute('runs/execute', {
    ...one,
    id: 'cancelResponse',
    method: 'post',
    path: '/v1/responses/{id}/cancel',
    summary: "Cancel a response's Run",
    answer: { statuses: [200], schema: OpenAiResponse },
    async handle(call) {
      const { run, start } = await runOf(call, stretchOfResponse(call.params.id));
      return current(call, await call.control.runs.cancel(call.scope, run.id), start);
    },
  }),
  workspaceRoute('runs/execute', {
    ...one,
    id: 'deleteResponse',
    method: 'delete',
    path: '/v1/responses/{id}',
    summary: "Delete a response's finished Run",
    answer: { statuses: [200], schema: Deleted },
    async handle(call) {
      const { id } = call.params;
      const { run } = await runOf(call, stretchOfResponse(id));
      await call.control.store.deletion.deleteRun(call.scope, run.id);
      return { body: { id, object: 'response', deleted: true as const } };
    },
  }),
  workspaceRoute('runs/read', {
    ...one,
    id: 'listResponseInputItems',
    method: 'get',
    path: '/v1/responses/{id}/input_items',
    summary: "List the input of a response's Run",
    query: ItemQuery,
    answer: { statuses: [200], schema: ItemList },
    async handle(call) {
      const { order, after, limit } = call.query;
      const { run } = await runOf(call, stretchOfResponse(call.params.id));
      const items = itemsOfTurn(0, messagesOf(run.input ?? []));
      if (order === 'desc') items.reverse();
      return { body: itemList(itemsAfter(items, after), limit) };
    },
  }),
];
