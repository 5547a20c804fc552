import { ADMINS, MEMBERS, needs, VIEWERS, type RouteCases } from './case.ts';

const read = needs('runs/read', VIEWERS);
const execute = needs('runs/execute', MEMBERS);
const readAll = needs('runs/read-all', ADMINS);

export const cases: RouteCases = {
  submitRun: execute((as, { agent }) => as.post('/v1/runs', { agent, input: 'Hello' })),
  listRuns: read((as) => as.get('/v1/runs')),
  getActivity: read((as) => as.get('/v1/activity')),
  getRun: read((as, at) => as.get(`/v1/runs/${at.colleagueRunId}`)),
  followRun: [
    read((as, at) => as.get(`/v1/runs/${at.finishedRunId}/events`)),
    readAll((as, at) => as.get(`/v1/runs/${at.colleagueRunId}/events`)),
  ],
  cancelRun: [
    execute((as, at) => as.post(`/v1/runs/${at.runId}/cancel`)),
    needs('runs/cancel-all', ADMINS)((as, at) => as.post(`/v1/runs/${at.colleagueRunId}/cancel`)),
  ],
  retryRun: [
    execute((as, at) => as.post(`/v1/runs/${at.finishedRunId}/retry`)),
    needs('runs/read', MEMBERS)((as, at) => as.post(`/v1/runs/${at.finishedRunId}/retry`)),
    readAll((as, at) => as.post(`/v1/runs/${at.colleagueRunId}/retry`)),
  ],
};
