import { inWorkspace, type StoreCases } from './case.ts';

const execute = inWorkspace.bind(null, 'runs/execute');

export const cases: StoreCases = {
  'deletion.deleteRun': execute(
    (store, scope, at) => store.deletion.deleteRun(scope, at.spareRunId),
    ['runs/read'],
  ),
  'deletion.deleteThread': execute(
    (store, scope, at) => store.deletion.deleteThread(scope, at.spareThreadId),
    ['runs/read'],
  ),
};
