import type { Place } from '../place.ts';
import { MEMBERS, needs, VIEWERS, type RouteCases } from './case.ts';

const readResources = needs('resources/read', VIEWERS);
const read = needs('runs/read', VIEWERS);
const execute = needs('runs/execute', MEMBERS);

const response = (runId: string) => `/v1/responses/resp_${runId.replaceAll('-', '')}`;
const conversation = (at: Place) => `/v1/conversations/conv_${at.threadId.replaceAll('-', '')}`;
const messages = [{ role: 'user', content: 'Hello' }];

export const cases: RouteCases = {
  createResponse: execute((as, at) =>
    as.post('/v1/responses', { model: at.agent, input: 'Hello', background: true }),
  ),
  getResponse: read((as, at) => as.get(response(at.finishedRunId))),
  cancelResponse: execute((as, at) => as.post(`${response(at.runId)}/cancel`)),
  deleteResponse: execute((as, at) => as.delete(response(at.spareRunId))),
  listResponseInputItems: read((as, at) => as.get(`${response(at.finishedRunId)}/input_items`)),

  // No worker runs here, so a stream is served once its headers arrive.
  createChatCompletion: execute((as, at) =>
    as.post('/v1/chat/completions', { model: at.agent, messages, stream: true }).parse((answer, done) => {
      answer.once('data', (first) => {
        done(null, answer.statusCode === 200 ? {} : JSON.parse(String(first)));
        answer.on('error', () => {}).destroy();
      });
    }),
  ),

  createConversation: execute((as) => as.post('/v1/conversations', { items: messages })),
  getConversation: read((as, at) => as.get(conversation(at))),
  updateConversation: execute((as, at) => as.post(conversation(at), { metadata: { topic: 'new' } })),
  deleteConversation: execute((as, at) =>
    as.delete(`/v1/conversations/conv_${at.spareThreadId.replaceAll('-', '')}`),
  ),
  listConversationItems: read((as, at) => as.get(`${conversation(at)}/items`)),
  addConversationItems: execute((as, at) => as.post(`${conversation(at)}/items`, { items: messages })),
  getConversationItem: read((as, at) => as.get(`${conversation(at)}/items/item_4_0`)),
  deleteConversationItem: execute((as, at) => as.delete(`${conversation(at)}/items/item_4_0`)),

  listModels: readResources((as) => as.get('/v1/models')),
  getModel: readResources((as, at) => as.get(`/v1/models/${at.agent}`)),

  mcp: execute((as) =>
    as
      .post('/mcp', { jsonrpc: '2.0', id: 1, method: 'tools/list' })
      .accept('application/json, text/event-stream'),
  ),
};
