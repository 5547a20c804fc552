import { ADMINS, MEMBERS, needs, type RouteCases } from './case.ts';

const execute = needs('runs/execute', MEMBERS);
const read = needs('runs/read', MEMBERS);

export const cases: RouteCases = {
  deleteRun: [
    execute((as, at) => as.delete(`/v1/runs/${at.spareRunId}`)),
    needs('runs/delete-all', ADMINS)((as, at) => as.delete(`/v1/runs/${at.colleagueRunId}`)),
  ],
  deleteThread: [execute, read].map((needing) =>
    needing((as, at) => as.delete(`/v1/threads/${at.spareThreadId}`)),
  ),
};
