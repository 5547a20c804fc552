import { asSystem, inWorkspace, type StoreCases } from './case.ts';

const execute = inWorkspace.bind(null, 'runs/execute');

export const cases: StoreCases = {
  'deletion.deleteRun': execute((store, scope, at) => store.deletion.deleteRun(scope, at.spareRunId)),
  'deletion.deleteThread': execute(
    (store, scope, at) => store.deletion.deleteThread(scope, at.spareThreadId),
    ['runs/read'],
  ),

  'retention.clear': asSystem('retain', async (store, scope) => {
    const batches: unknown[] = [];
    do batches.push(await store.retention.clear(scope));
    while (batches.at(-1));
    return batches;
  }),
};
