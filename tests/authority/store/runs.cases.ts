import type { AdministrationScope, Store, SystemScope } from '@ambit/store';
import type { Place } from '../place.ts';
import { administering, asSystem, inWorker, inWorkspace, PAGE, type StoreCases } from './case.ts';

type Revoker = AdministrationScope | SystemScope<'recover'>;

const read = inWorkspace.bind(null, 'runs/read');
const execute = inWorkspace.bind(null, 'runs/execute');
const fence = (at: Place) => ({ id: at.runId, attempt: 1 });
const progress = {
  events: [],
  steps: [],
  chars: 0,
  looseEnds: { text: false, calls: [] },
  usage: { inputTokens: 1, outputTokens: 1 },
};

const liveSubjects = (store: Store, scope: Revoker, { workspaceId }: Place) =>
  store.revocation.liveSubjects(scope, { workspaceId });
const deny = (store: Store, scope: Revoker, at: Place) =>
  store.revocation.deny(
    scope,
    { ...at, lastRunId: at.runId },
    { code: 'permission_revoked', message: '' },
    9,
  );

export const cases: StoreCases = {
  'submissions.submit': execute((store, scope, { agent }) =>
    store.submissions.submit(scope, { agent, input: 'Hello', timeoutSeconds: 60 }),
  ),

  'runs.get': read((store, scope, at) => store.runs.get(scope, at.runId)),
  'runs.getUnlessBusy': read((store, scope, at) => store.runs.getUnlessBusy(scope, at.finishedRunId)),
  'runs.getOwn': execute((store, scope, at) => store.runs.getOwn(scope, at.runId)),
  'runs.list': read((store, scope) => store.runs.list(scope, PAGE)),
  'runs.events': read((store, scope, at) => store.runs.events(scope, at.finishedRunId, 0)),
  'runs.ownEvents': execute((store, scope, at) => store.runs.ownEvents(scope, at.finishedRunId, 0)),
  'runs.cancel': execute((store, scope, at) => store.runs.cancel(scope, at.runId)),
  'runs.cancelEarlierTurns': execute((store, scope, at) => store.runs.cancelEarlierTurns(scope, at.runId)),
  'approvals.decide': inWorkspace('runs/approve', (store, scope, at) =>
    store.approvals.decide(scope, at.waitingRunId, at.call, { approve: true }),
  ),

  'threads.create': execute((store, scope) => store.threads.create(scope, { shared: false })),
  'threads.get': read((store, scope, at) => store.threads.get(scope, at.threadId)),
  'threads.list': read((store, scope) => store.threads.list(scope, PAGE)),
  'threads.change': execute((store, scope, at) => store.threads.change(scope, at.threadId, { shared: true })),
  'threads.append': execute((store, scope, at) =>
    store.threads.append(scope, at.threadId, [{ role: 'user', content: 'Hello' }]),
  ),
  'threads.retract': execute((store, scope, at) => store.threads.retract(scope, at.threadId, 4)),
  'threads.messages': read((store, scope, at) => store.threads.messages(scope, at.threadId, PAGE)),

  'usage.report': read((store, scope) => store.usage.report(scope, { ...PAGE, groupBy: ['agent'] })),
  // Counts name nothing, so having found a Run stands for showing the Workspace.
  'usage.activity': read(async (store, scope) => {
    const { buckets } = await store.usage.activity(scope, { bucket: 'hour', count: 24 });
    return buckets.some(({ runs }) => runs > 0) && scope.workspaceId;
  }),
  'usage.budgets': inWorker('runs/execute', (store, scope, at) => store.usage.budgets(scope, at.runId)),

  'admission.advance': asSystem('dispatch', (store, scope, at) =>
    store.admission.advance(scope, [at.finishedRunId]),
  ),
  'admission.admit': asSystem('dispatch', (store, scope, at) =>
    store.admission.admit(scope, 10_000, { workerId: at.runId, slots: 10_000, forMs: 1000 }),
  ),
  'admission.overflow': asSystem('dispatch', (store, scope) => store.admission.overflow(scope, 10_000, 10)),

  'execution.history': inWorker('runs/execute', (store, scope, at) =>
    store.execution.history(scope, at.runId, 1000),
  ),
  'execution.unsettled': inWorker('runs/execute', (store, scope, at) =>
    store.execution.unsettled(scope, at.runId),
  ),
  'execution.resolve': inWorker('runs/execute', (store, scope, at) =>
    store.execution.resolve(scope, fence(at)),
  ),
  'execution.write': inWorker('runs/execute', (store, scope, at) =>
    store.execution.write(scope, fence(at), progress),
  ),

  'recovery.requeue': asSystem('recover', (store, scope) => store.recovery.requeue(scope, 60_000, 10_000)),

  'revocation.liveSubjects': [
    administering('workspace', 'any', liveSubjects),
    asSystem('recover', liveSubjects),
  ],
  'revocation.deny': [administering('workspace', 'any', deny), asSystem('recover', deny)],
};
