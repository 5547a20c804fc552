import { notFound, type Message, type Thread, type ThreadMessage } from '@ambit/contracts';
import {
  Conversation,
  ConversationRequest,
  ConversationUpdate,
  Deleted,
  IncludeQuery,
  ItemList,
  ItemQuery,
  ListedItem,
  NewItems,
  type InputItem,
} from '@ambit/contracts/openai';
import { z } from 'zod';
import { workspaceRoute, type Route } from '../http/route.ts';
import type { Requester } from '../runs/attend.ts';
import { conversationId, epochSeconds, threadOfConversation } from './ids.ts';
import { itemList, itemsAfter, itemsOfTurn, messagesOfItems, turnOfItem } from './messages.ts';
import { resolveReferences } from './references.ts';

const one = { tag: 'OpenAI', path: '/v1/conversations/{id}', params: z.object({ id: z.string() }) };
const items = { ...one, path: '/v1/conversations/{id}/items' };
const item = {
  ...one,
  path: '/v1/conversations/{id}/items/{itemId}',
  params: z.object({ id: z.string(), itemId: z.string() }),
};

function threadOf({ id }: { id: string }): string {
  const threadId = threadOfConversation(id);
  if (!threadId) throw notFound('Thread');
  return threadId;
}

function conversationOf({ id, createdAt, metadata }: Thread): Conversation {
  return {
    id: conversationId(id),
    object: 'conversation',
    created_at: epochSeconds(createdAt),
    metadata: metadata ?? {},
  };
}

async function messagesFor(requester: Requester, given: InputItem[]): Promise<Message[]> {
  return messagesOfItems(await resolveReferences(requester, given, 'items'), 'items');
}

function turnsOf(messages: ThreadMessage[]): ListedItem[][] {
  return [...Map.groupBy(messages, ({ turn }) => turn)].map(([turn, said]) => itemsOfTurn(turn, said));
}

async function listItems(
  { control, scope }: Requester,
  threadId: string,
  { order, after, limit }: ItemQuery,
): Promise<ItemList> {
  const from = after === undefined ? undefined : turnOfItem(after);
  const newestFirst = order === 'desc';
  let found: ListedItem[] = [];
  let cursor: string | undefined;
  // A page of turns can end early, and the turn of `after` may have nothing left.
  do {
    const page = await control.store.threads.messages(scope, threadId, {
      limit: limit + 2,
      from,
      newestFirst,
      cursor,
    });
    const listed = turnsOf(page.data).flatMap((turn) => (newestFirst ? turn.reverse() : turn));
    found = cursor === undefined ? itemsAfter(listed, after) : listed;
    cursor = page.nextCursor ?? undefined;
  } while (found.length === 0 && cursor !== undefined);
  return { ...itemList(found, limit), has_more: found.length > limit || cursor !== undefined };
}

export const conversationRoutes: Route[] = [
  workspaceRoute('runs/execute', {
    id: 'createConversation',
    method: 'post',
    path: '/v1/conversations',
    tag: 'OpenAI',
    summary: 'Start a Thread',
    body: ConversationRequest,
    answer: { statuses: [200], schema: Conversation },
    async handle(call) {
      const { control, scope, body } = call;
      const messages = await messagesFor(call, body.items ?? []);
      const thread = await control.store.threads.create(scope, {
        shared: false,
        metadata: body.metadata ?? undefined,
      });
      if (messages.length > 0) await control.store.threads.append(scope, thread.id, messages);
      return { body: conversationOf(thread) };
    },
  }),
  workspaceRoute('runs/read', {
    ...one,
    id: 'getConversation',
    method: 'get',
    summary: 'Read a Thread',
    answer: { statuses: [200], schema: Conversation },
    handle: async ({ control, scope, params }) => ({
      body: conversationOf(await control.store.threads.get(scope, threadOf(params))),
    }),
  }),
  workspaceRoute('runs/execute', {
    ...one,
    id: 'updateConversation',
    method: 'post',
    summary: "Replace a Thread's metadata",
    body: ConversationUpdate,
    answer: { statuses: [200], schema: Conversation },
    handle: async ({ control, scope, params, body }) => ({
      body: conversationOf(
        await control.runs.changeThread(scope, threadOf(params), { metadata: body.metadata ?? {} }),
      ),
    }),
  }),
  workspaceRoute('runs/execute', {
    ...one,
    id: 'deleteConversation',
    method: 'delete',
    summary: 'Delete a Thread and its Runs',
    answer: { statuses: [200], schema: Deleted },
    async handle({ control, scope, params }) {
      await control.store.deletion.deleteThread(scope, threadOf(params));
      return { body: { id: params.id, object: 'conversation.deleted', deleted: true as const } };
    },
  }),
  workspaceRoute('runs/read', {
    ...items,
    id: 'listConversationItems',
    method: 'get',
    summary: "List a Thread's messages",
    query: ItemQuery,
    answer: { statuses: [200], schema: ItemList },
    handle: async (call) => ({ body: await listItems(call, threadOf(call.params), call.query) }),
  }),
  workspaceRoute('runs/execute', {
    ...items,
    id: 'addConversationItems',
    method: 'post',
    summary: 'Add messages to a Thread without a Run',
    query: IncludeQuery,
    body: NewItems,
    answer: { statuses: [200], schema: ItemList },
    async handle(call) {
      const { control, scope, params, body } = call;
      const added = await control.store.threads.append(
        scope,
        threadOf(params),
        await messagesFor(call, body.items),
      );
      return { body: itemList(turnsOf(added).flat()) };
    },
  }),
  workspaceRoute('runs/read', {
    ...item,
    id: 'getConversationItem',
    method: 'get',
    summary: "Read one of a Thread's messages",
    query: IncludeQuery,
    answer: { statuses: [200], schema: ListedItem },
    async handle({ control, scope, params }) {
      const { data } = await control.store.threads.messages(scope, threadOf(params), {
        limit: 1,
        from: turnOfItem(params.itemId),
      });
      const body = turnsOf(data)[0]?.find(({ id }) => id === params.itemId);
      if (!body) throw notFound('item');
      return { body };
    },
  }),
  workspaceRoute('runs/execute', {
    ...item,
    id: 'deleteConversationItem',
    method: 'delete',
    summary: 'Take back a message that was added without a Run',
    answer: { statuses: [200], schema: Conversation },
    async handle({ control, scope, params }) {
      // Such a message is the only item of its turn.
      const turn = params.itemId.endsWith('_0') ? turnOfItem(params.itemId) : undefined;
      if (turn === undefined) throw notFound('message among those that the caller added without a Run');
      return { body: conversationOf(await control.store.threads.retract(scope, threadOf(params), turn)) };
    },
  }),
];
