import { ADMINS, MEMBERS, needs, VIEWERS, type RouteCases } from './case.ts';

const read = needs('resources/read', VIEWERS);
const write = needs('resources/write', ADMINS);
const readRuns = needs('runs/read', VIEWERS);
const execute = needs('runs/execute', MEMBERS);

export const cases: RouteCases = {
  listToolServers: read((as) => as.get('/v1/tool-servers')),
  getToolServer: read((as, at) => as.get(`/v1/tool-servers/${at.toolServer}`)),
  putToolServer: write((as, at) =>
    as.put(`/v1/tool-servers/${at.toolServer}`, { url: 'http://127.0.0.1:2/mcp' }),
  ),
  deleteToolServer: write((as, at) => as.delete(`/v1/tool-servers/${at.toolServer}`)),
  listToolPins: read((as, at) => as.get(`/v1/agents/${at.agent}/tools`)),
  acceptTool: write((as, at) => as.post(`/v1/agents/${at.agent}/tools/accept`, { digest: at.toolDigest })),

  decideApproval: needs(
    'runs/approve',
    ADMINS,
  )((as, at) => as.post(`/v1/runs/${at.waitingRunId}/approvals/${at.call}`, { approve: true })),

  createThread: execute((as) => as.post('/v1/threads', {})),
  listThreads: readRuns((as) => as.get('/v1/threads')),
  getThread: readRuns((as, at) => as.get(`/v1/threads/${at.threadId}`)),
  changeThread: execute((as, at) => as.patch(`/v1/threads/${at.threadId}`, { shared: true })),
  listThreadMessages: readRuns((as, at) => as.get(`/v1/threads/${at.threadId}/messages`)),

  listUsage: readRuns((as) => as.get('/v1/usage')),
};
