// What only a worker does. Nothing that the API imports may import this module.
export { openProvider } from './agents/open-provider.ts';
export { publicKeyOf, SecretOpener } from './agents/sealing.ts';
export { sweepRetention } from './deletion/retention.ts';
export { Reconciler } from './deployments/reconciler.ts';
export { RECONCILE_QUEUE, RUNS_QUEUE } from './dispatch/dispatcher.ts';
export { RunJournal } from './runs/journal.ts';
export { Leases, type Lease } from './runs/leases.ts';
export { AuthoritySweep, RunSweep } from './runs/sweep.ts';
export { Admission } from './dispatch/admission.ts';
export { Loop } from './dispatch/loop.ts';
export { Slots } from './dispatch/slots.ts';
export { isLimited, spentBudget } from './runs/budgets.ts';
export { DelegationSigner } from './tools/delegation.ts';
export { openToolServer, type WorkerKeys } from './tools/open-tool-server.ts';
export { Scheduler } from './schedules/scheduler.ts';
export { Courier, type Post } from './webhooks/courier.ts';
export { sweepOwners } from './access/owners.ts';
